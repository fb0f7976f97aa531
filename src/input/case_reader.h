// Reads the contest's input format: the number of cases, followed by the cases. Each case is its
// size n, followed by n values.
//
// This is the entry point of the folder. The case reader takes blocks of values from
// block_reader.h, which reads the text and converts it with parse.h. Use it in this order:
//
//     cases_open()
//     for each case:
//         cases_next()
//         cases_borrow_values(), cases_stream_values() or cases_copy_values()
//     cases_close()
//
// A function that returns false has described the error in self->error. The reader must not be used
// after an error.
#ifndef INPUT_CASE_READER_H
#define INPUT_CASE_READER_H

#include "input/block_reader.h"
#include "lib/base/value_list.h"

enum { MAX_VALUES_PER_CASE = 1000000000 };

typedef struct {
    uint64_t case_count;  // the number of cases that the input announces
    uint64_t case_number; // the current case, counted from 1; or 0 outside any case
    uint64_t n;           // the number of values in the current case
    size_t next_index;    // the first unread value in the current block
    input_error error;
    block_reader blocks;
} case_reader;

// Reads the number of cases into self->case_count. The caller still owns `fd`.
bool cases_open(case_reader *self, int fd, read_callback *before_read, void *context);

// The slow path of cases_next(), for the end of a block and for errors.
bool cases_next_slow_path(case_reader *self);

// Starts the next case, and reads its size into self->n. This function is inline because an input
// may consist of millions of tiny cases.
static inline bool cases_next(case_reader *self) {
    const input_block *block = &self->blocks.block;
    if (self->next_index == block->parsed.count ||
        block->values[self->next_index] > MAX_VALUES_PER_CASE)
        return cases_next_slow_path(self);
    self->case_number++;
    self->n = block->values[self->next_index++];
    return true;
}

// Returns the values of the case without copying them. They stay valid until the next call on the
// reader. If the case continues in a later block, this function consumes nothing and returns NULL,
// and the caller must stream or copy the values instead.
static inline const uint64_t *cases_borrow_values(case_reader *self) {
    const input_block *block = &self->blocks.block;
    if (self->n > block->parsed.count - self->next_index)
        return NULL;
    const uint64_t *values = block->values + self->next_index;
    self->next_index += (size_t)self->n;
    return values;
}

// Passes the values of the case to `sink`, a block at a time. If the sink allows several threads,
// the blocks may arrive in any order.
bool cases_stream_values(case_reader *self, const value_sink *sink);

// Replaces the contents of `list` with the values of the case, in input order.
bool cases_copy_values(case_reader *self, value_list *list);

// Checks that only white space follows the last case.
bool cases_close(case_reader *self);

#endif
