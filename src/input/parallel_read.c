// Reads the middle of one large case from a regular file with several threads.
//
// The rest of the file is divided into blocks of READ_BYTES, which the threads claim in order and
// read with pread(). A token that crosses the boundary of two blocks belongs to the earlier block.
//
// No thread may read into the next case, but the number of values in a block is unknown until the
// block is parsed. So a thread first reserves the largest possible number of values, and afterwards
// returns what it did not use. When too few values remain for a reservation, the threads stop, and
// the caller reads the end of the case alone.
#include "input/block_reader.h"

#include "lib/base/threads.h"
#include "os/os.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_BLOCK_VALUES = VALUE_CAPACITY(MAX_BLOCK_BYTES) };

typedef struct {
    block_reader *reader;
    const value_sink *sink;
    uint64_t block_count;
    atomic_ptrdiff_t unreserved_values; // values of the case that are neither read nor reserved
    atomic_size_t next_block;
    atomic_bool failed;
    uint64_t end_offsets[MAX_THREADS]; // the file offset at which each thread's last block ends
} parallel_read;

// Returns false if no block is left that certainly belongs to the current case.
static bool claim_block(parallel_read *job, uint64_t *block_index) {
    ptrdiff_t available = atomic_fetch_sub(&job->unreserved_values, MAX_BLOCK_VALUES);
    if (available >= MAX_BLOCK_VALUES) {
        *block_index = job->next_block++;
        if (*block_index < job->block_count)
            return true;
    }
    job->unreserved_values += MAX_BLOCK_VALUES;
    return false;
}

static uint64_t offset_of_block(const block_reader *reader, uint64_t block_index) {
    return reader->next_block_offset + block_index * READ_BYTES;
}

// Reads and parses one block, and stores the file offset of its end. Returns false if the block
// cannot be read or contains a bad token.
static bool read_block(const block_reader *reader, uint64_t block_index, input_block *block,
                       uint64_t *end_offset) {
    uint64_t offset = offset_of_block(reader, block_index);
    char *buffer = block->buffer + TEXT_MARGIN;
    span text = {buffer, MAX_BLOCK_BYTES};
    if (read_at(reader->fd, buffer, text.length, offset) != (ssize_t)text.length)
        return false;
    size_t start = block_index == 0 ? 0 : enig_token_at(text, 0).length;
    size_t end = READ_BYTES + enig_token_at(text, READ_BYTES).length;
    if (separator_length_at(text, end) == 0) // The last token is too long.
        return false;
    block_parse(block, buffer + start, end - start);
    *end_offset = offset + end;
    return !block_has_bad_token(block);
}

// The main function of each thread.
static void read_blocks(void *context, unsigned thread_index) {
    parallel_read *job = context;
    block_reader *reader = job->reader;
    const value_sink *sink = job->sink;
    input_block *block = malloc(sizeof *block);
    if (!block)
        return; // The other threads, or the caller, will read the blocks instead.
    uint64_t block_index;
    while (!job->failed && claim_block(job, &block_index)) {
        if (thread_index == 0)
            reader->before_read(reader->context, offset_of_block(reader, block_index));
        if (read_block(reader, block_index, block, &job->end_offsets[thread_index]) &&
            sink->consume(sink->context, thread_index, block->values, block->parsed.count))
            job->unreserved_values += MAX_BLOCK_VALUES - (ptrdiff_t)block->parsed.count;
        else
            job->failed = true;
    }
    free(block);
}

bool block_reader_read_parallel(block_reader *self, uint64_t *remaining, const value_sink *sink) {
    if (sink->thread_count < 2 || self->is_stream ||
        self->file_size < self->next_block_offset + MAX_BLOCK_BYTES ||
        block_has_bad_token(&self->block))
        return true;
    parallel_read job = {.reader = self, .sink = sink, .unreserved_values = (ptrdiff_t)*remaining};
    job.block_count =
        1 + (self->file_size - self->next_block_offset - MAX_BLOCK_BYTES) / READ_BYTES;

    // On Windows, read_at() moves the file position, which must be restored after a failure.
    off_t saved_position = lseek(self->fd, 0, SEEK_CUR);
    enig_threads_run(sink->thread_count, read_blocks, &job);
    if (job.failed) {
        lseek(self->fd, saved_position, SEEK_SET);
        return false;
    }

    // Sequential reading continues after the last block that any thread read.
    uint64_t end_offset = self->next_block_offset;
    for (unsigned i = 0; i < sink->thread_count; i++)
        end_offset = MAX(end_offset, job.end_offsets[i]);
    if (lseek(self->fd, (off_t)end_offset, SEEK_SET) < 0)
        return false;
    *remaining = (uint64_t)job.unreserved_values;
    self->next_block_offset = end_offset;
    self->partial_token_length = 0;
    return true;
}
