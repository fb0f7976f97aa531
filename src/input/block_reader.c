// Reads blocks one after another with read(). parallel_read.c has the multi-threaded reader.
#include "input/block_reader.h"

#include "os/os.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

void block_reader_open(block_reader *self, int fd, read_callback *before_read, void *context) {
    // Do not clear the block's large arrays: a small input then never faults in most of their
    // pages.
    memset(self, 0, offsetof(block_reader, block.values));
    self->fd = fd;
    self->before_read = before_read;
    self->context = context;
    self->block_location = START_OF_TEXT;

    // A regular file that reports a size of 0 may still have contents, as the files in /proc do.
    struct stat info;
    off_t start = lseek(fd, 0, SEEK_CUR);
    self->is_stream =
        start < 0 || fstat(fd, &info) != 0 || !S_ISREG(info.st_mode) || info.st_size == 0;
    if (self->is_stream)
        return;
    self->file_size = (uint64_t)info.st_size;
    self->start_offset = (uint64_t)start;
    self->block_offset = self->start_offset;
    self->next_block_offset = self->start_offset;
}

// Returns the length of the text without its last token, which may continue in the next read. A
// last token that is already too long is included, so that the parser rejects it without waiting.
static size_t length_of_whole_tokens(span text) {
    size_t min_offset = text.length - MIN(text.length, MAX_PARTIAL_TOKEN_BYTES + 2);
    for (size_t offset = text.length; offset-- > min_offset;) {
        size_t separator_end = offset + separator_length_at(text, offset);
        if (separator_end == offset)
            continue;
        size_t partial_length = text.length - separator_end;
        return partial_length <= MAX_PARTIAL_TOKEN_BYTES ? separator_end : text.length;
    }
    return text.length <= MAX_PARTIAL_TOKEN_BYTES ? 0 : text.length;
}

static ssize_t read_retrying_on_eintr(int fd, char *buffer) {
    for (;;) {
        ssize_t bytes_read = read(fd, buffer, READ_BYTES);
        if (bytes_read >= 0 || errno != EINTR)
            return bytes_read;
    }
}

// Returns the number of bytes to skip at the start of `text`. Only one byte-order mark is skipped,
// and only at the start of the input. A pipe may deliver the mark in several reads.
static size_t skip_byte_order_mark(block_reader *self, span text) {
    if (self->next_block_offset != self->start_offset || self->skipped_byte_order_mark)
        return 0;
    size_t mark_length = byte_order_mark_length(text);
    self->skipped_byte_order_mark = mark_length > 0;
    self->start_offset += mark_length;
    self->next_block_offset += mark_length;
    return mark_length;
}

bool block_reader_next(block_reader *self) {
    if (self->at_end)
        return false;
    if (self->is_stream)
        location_advance(&self->block_location, self->block.text);
    self->before_read(self->context, self->next_block_offset);

    // The partial token from the last read goes directly in front of the new bytes.
    char *new_bytes = self->block.buffer + TEXT_MARGIN + MAX_PARTIAL_TOKEN_BYTES;
    char *text = new_bytes - self->partial_token_length;
    memcpy(text, self->partial_token, self->partial_token_length);
    ssize_t bytes_read = read_retrying_on_eintr(self->fd, new_bytes);
    self->at_end = bytes_read <= 0;
    if (bytes_read < 0) {
        self->read_errno = errno;
        return false;
    }

    size_t length = self->partial_token_length + (size_t)bytes_read;
    size_t mark_length = skip_byte_order_mark(self, (span){text, length});
    text += mark_length;
    length -= mark_length;

    size_t block_length = self->at_end ? length : length_of_whole_tokens((span){text, length});
    self->partial_token_length = length - block_length;
    memcpy(self->partial_token, text + block_length, self->partial_token_length);
    self->block_offset = self->next_block_offset;
    self->next_block_offset += block_length;
    block_parse(&self->block, text, block_length);
    return true;
}

// Finds where the current block starts by reading the file again. A location is needed only for an
// error message, and counting lines during the first read would slow down every valid file.
static text_location locate_block_in_file(const block_reader *self) {
    text_location location = START_OF_TEXT;
    char text[READ_BYTES];
    uint64_t offset = self->start_offset;
    while (offset < self->block_offset) {
        size_t length = (size_t)MIN(self->block_offset - offset, sizeof text);
        ssize_t bytes_read = read_at(self->fd, text, length, offset);
        if (bytes_read <= 0)
            break;
        location_advance(&location, (span){text, (size_t)bytes_read});
        offset += (size_t)bytes_read;
    }
    return location;
}

text_location block_reader_location(const block_reader *self, size_t offset) {
    text_location location = self->is_stream ? self->block_location : locate_block_in_file(self);
    location_advance(&location, subspan(self->block.text, 0, offset));
    return location;
}
