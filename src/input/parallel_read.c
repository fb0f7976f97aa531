
#include "input/block_reader.h"

#include "lib/base/threads.h"
#include "os/os.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_BLOCK_VALUES = VALUE_CAPACITY(BLOCK_BYTES) };

typedef struct {
    source *from;
    const value_sink *sink;
    uint64_t blocks;
    // Values still wanted, less the most that the blocks in hand could hold. So no thread ever
    // strays into the next case.
    atomic_ptrdiff_t unclaimed;
    atomic_size_t next_block;
    atomic_bool error;
    uint64_t reached[MAX_THREADS]; // the end of each member's last block
} parallel_read;

// False if no block is left that surely belongs to this case.
static bool claim_block(parallel_read *job, uint64_t *number) {
    if (atomic_fetch_sub(&job->unclaimed, MOST_BLOCK_VALUES) >= MOST_BLOCK_VALUES) {
        *number = job->next_block++;
        if (*number < job->blocks)
            return true;
    }
    job->unclaimed += MOST_BLOCK_VALUES;
    return false;
}

// Sets *reached to the offset at which it ends. False if it cannot be read, or has a bad token.
static bool read_block(const source *from, uint64_t number, block *into, uint64_t *reached) {
    uint64_t offset = from->ahead + number * READ_BYTES;
    char *buffer = into->buffer + TEXT_MARGIN;
    span text = {buffer, BLOCK_BYTES};
    if (read_at(from->fd, buffer, text.length, offset) != (ssize_t)text.length)
        return false;
    size_t start = number == 0 ? 0 : enig_token_at(text, 0).length;
    size_t end = READ_BYTES + enig_token_at(text, READ_BYTES).length;
    if (separator_at(text, end) == 0)
        return false;
    block_parse(into, buffer + start, end - start);
    *reached = offset + end;
    return !block_has_bad_token(into);
}

static void read_blocks(void *context, unsigned thread_index) {
    parallel_read *job = context;
    block *mine = malloc(sizeof *mine);
    if (!mine)
        return; // others read its share
    uint64_t number;
    while (!job->error && claim_block(job, &number)) {
        if (thread_index == 0)
            job->from->on_read(job->from->context, job->from->ahead + number * READ_BYTES);
        if (read_block(job->from, number, mine, &job->reached[thread_index]) &&
            job->sink->take(job->sink->context, thread_index, mine->values, mine->result.count))
            job->unclaimed += MOST_BLOCK_VALUES - (ptrdiff_t)mine->result.count;
        else
            job->error = true;
    }
    free(mine);
}

bool source_read_in_parallel(source *self, uint64_t *wanted, const value_sink *sink) {
    if (sink->thread_count < 2 || self->is_stream || self->size < self->ahead + BLOCK_BYTES ||
        block_has_bad_token(&self->current))
        return true;
    parallel_read job = {.from = self, .sink = sink, .unclaimed = (ptrdiff_t)*wanted};
    job.blocks = 1 + (self->size - self->ahead - BLOCK_BYTES) / READ_BYTES;
    off_t before = lseek(self->fd, 0, SEEK_CUR); // on Windows, read_at() moves it
    enig_threads_run(sink->thread_count, read_blocks, &job);
    if (job.error) {
        lseek(self->fd, before, SEEK_SET);
        return false;
    }

    uint64_t reached = self->ahead;
    for (unsigned i = 0; i < sink->thread_count; i++)
        reached = MAX(reached, job.reached[i]);
    if (lseek(self->fd, (off_t)reached, SEEK_SET) < 0)
        return false;
    *wanted = (uint64_t)job.unclaimed;
    self->ahead = reached;
    self->tail_length = 0;
    return true;
}
