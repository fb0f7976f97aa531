// The cases of one input file.
#ifndef TESTDATA_TEST_INPUT_H
#define TESTDATA_TEST_INPUT_H

#include "input/location.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"
#include "testdata/contest.h"
#include "util/arena.h"

// All zeros is an empty batch.
typedef struct {
    value_list values; // of all the cases
    value_list ends;   // of each case among those
} batch;

void batch_free(batch *self);

static inline size_t batch_cases(const batch *self) {
    return self->ends.count;
}

static inline size_t batch_total(const batch *self) {
    return self->values.count;
}

typedef struct {
    uint64_t *values;
    size_t n;
} batch_case;

// It lasts until a case is added.
batch_case batch_at(const batch *self, size_t index);

// Appends a case, and returns the place for its values.
uint64_t *batch_add(batch *self, size_t n);

// Appends cases `first` to `end` - 1 of another batch.
void batch_add_cases(batch *self, const batch *from, size_t first, size_t end);

// A new batch of just those cases.
batch batch_part(const batch *from, size_t first, size_t end);

static inline batch batch_copy(const batch *from) {
    return batch_part(from, 0, batch_cases(from));
}

// Appends the cases of a contest input, in any spelling that `solve` takes. False with its fault.
bool batch_read(batch *self, int fd, input_fault *fault);

// Does the first player win?
bool case_is_won(batch_case which, game_rules rules);

// In normal play, whatever the rules' convention.
uint64_t case_grundy(batch_case which, game_rules rules);

// The one writer of contest input: a line of it, or a part of one. Returns the end of the text.
char *write_values(char *out, const uint64_t *values, size_t count, bool ends_line);

// With a terminator.
span batch_text(arena *memory, const batch *self);

#endif
