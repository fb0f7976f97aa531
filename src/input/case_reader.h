// The input format: t, then t times n and n values. Each function returns false with self->fault
// filled in, and then the reader is finished.
#ifndef INPUT_CASE_READER_H
#define INPUT_CASE_READER_H

#include "input/block_reader.h"
#include "lib/base/value_list.h"

enum { MAX_VALUES_PER_CASE = 1000000000 };

typedef struct {
    uint64_t cases, case_number, n;
    size_t next; // the first value of the current block that is not yet taken
    input_error fault;
    source from;
} case_reader;

// Reads self->cases.
bool cases_open(case_reader *self, int fd, read_listener *on_read, void *context);

// The rest of cases_next(), whose usual way is inlined for the sake of tiny cases.
bool cases_next_slowly(case_reader *self);

// Reads the next case's self->n. Borrow, pour or collect must then take its values.
static inline bool cases_next(case_reader *self) {
    const block *current = &self->from.current;
    if (self->next == current->result.count || current->values[self->next] > MAX_VALUES_PER_CASE)
        return cases_next_slowly(self);
    self->case_number++;
    self->n = current->values[self->next++];
    return true;
}

// The values where they lie, if one block holds them all. Otherwise NULL, and nothing is taken.
static inline const uint64_t *cases_borrow_values(case_reader *self) {
    if (self->n > self->from.current.result.count - self->next)
        return NULL;
    const uint64_t *values = self->from.current.values + self->next;
    self->next += (size_t)self->n;
    return values;
}

bool cases_stream_values(case_reader *self, const value_sink *sink);
bool cases_copy_values(case_reader *self, value_list *list);

// Checks that nothing follows the last case.
bool cases_close(case_reader *self);

#endif
