#include "input/block_reader.h"

#include "os/os.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

void source_open(source *self, int fd, read_listener *on_read, void *context) {
    // The block's arrays are left alone: pages that are never touched cost no time.
    memset(self, 0, offsetof(source, current.values));
    self->fd = fd;
    self->on_read = on_read;
    self->context = context;
    self->here = START_OF_TEXT;

    // A regular file of size 0 may be one that the system makes up as it is read.
    struct stat about;
    off_t start = lseek(fd, 0, SEEK_CUR);
    self->is_stream =
        start < 0 || fstat(fd, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size == 0;
    if (self->is_stream)
        return;
    self->size = (uint64_t)about.st_size;
    self->origin = (uint64_t)start;
    self->offset = self->origin;
    self->ahead = self->origin;
}

// How much of the text is surely whole tokens. A tail too long to be good is judged at once.
static size_t whole_part(span text) {
    size_t lowest = text.length - MIN(text.length, TAIL_BYTES + 2);
    for (size_t at = text.length; at-- > lowest;) {
        size_t end = at + separator_at(text, at);
        if (end > at)
            return text.length - end <= TAIL_BYTES ? end : text.length;
    }
    return text.length <= TAIL_BYTES ? 0 : text.length;
}

static ssize_t read_despite_signals(int fd, char *bytes) {
    for (;;) {
        ssize_t got = read(fd, bytes, READ_BYTES);
        if (got >= 0 || errno != EINTR)
            return got;
    }
}

// Returns the length of a byte-order mark that the input starts with, the first time that it shows.
static size_t skip_mark(source *self, span text) {
    if (self->ahead != self->origin || self->skipped_mark)
        return 0;
    size_t mark = byte_order_mark_length(text);
    self->skipped_mark = mark > 0;
    self->origin += mark;
    self->ahead += mark;
    return mark;
}

bool source_advance(source *self) {
    if (self->ended)
        return false;
    if (self->is_stream)
        location_advance(&self->here, self->current.text);
    self->on_read(self->context, self->ahead);

    char *fresh = self->current.buffer + TEXT_MARGIN + TAIL_BYTES;
    char *text = fresh - self->tail_length;
    memcpy(text, self->tail, self->tail_length);
    ssize_t got = read_despite_signals(self->fd, fresh);
    self->ended = got <= 0;
    if (got < 0) {
        self->error = errno;
        return false;
    }

    size_t length = self->tail_length + (size_t)got;
    size_t mark = skip_mark(self, (span){text, length});
    text += mark;
    length -= mark;

    size_t whole = self->ended ? length : whole_part((span){text, length});
    self->tail_length = length - whole;
    memcpy(self->tail, text + whole, self->tail_length);
    self->offset = self->ahead;
    self->ahead += whole;
    block_parse(&self->current, text, whole);
    return true;
}

// Counting lines would slow every good file down, so a bad one is read again instead.
static text_location place_of_block_in_file(const source *self) {
    text_location place = START_OF_TEXT;
    char text[READ_BYTES];
    uint64_t offset = self->origin;
    while (offset < self->offset) {
        size_t wanted = (size_t)MIN(self->offset - offset, sizeof text);
        ssize_t got = read_at(self->fd, text, wanted, offset);
        if (got <= 0)
            break;
        location_advance(&place, (span){text, (size_t)got});
        offset += (size_t)got;
    }
    return place;
}

text_location source_location(const source *self, size_t at) {
    text_location place = self->is_stream ? self->here : place_of_block_in_file(self);
    location_advance(&place, (span){self->current.text.text, at});
    return place;
}
