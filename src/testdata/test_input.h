// A contest input in memory: a list of cases, each of which is an array of values.
#ifndef TESTDATA_TEST_INPUT_H
#define TESTDATA_TEST_INPUT_H

#include "input/location.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"
#include "testdata/contest.h"
#include "util/arena.h"

// A zeroed test_input has no cases.
typedef struct {
    value_list values; // the values of all the cases, one case after another
    value_list ends;   // for each case, the index in `values` just past its last value
} test_input;

void test_input_free(test_input *self);

static inline size_t case_count(const test_input *self) {
    return self->ends.count;
}

static inline size_t value_count(const test_input *self) {
    return self->values.count;
}

typedef struct {
    uint64_t *values;
    size_t n;
} test_case;

// The result points into the input, and is valid until a case is added.
test_case case_at(const test_input *self, size_t index);

// Appends a case of size n, and returns the array that the caller must fill with its values.
uint64_t *test_input_add_case(test_input *self, size_t n);

// Appends cases `first` to `end` - 1 of `other`.
void test_input_add_cases(test_input *self, const test_input *other, size_t first, size_t end);

// Returns a new input with copies of cases `first` to `end` - 1.
test_input test_input_slice(const test_input *other, size_t first, size_t end);

static inline test_input test_input_copy(const test_input *other) {
    return test_input_slice(other, 0, case_count(other));
}

// Reads a contest input in any format that `solve` accepts, and appends its cases. If the input is
// invalid, this returns false and fills in `error`. It is not thread-safe.
bool test_input_read(test_input *self, int fd, input_error *error);

// Returns the expected answer: true for YES. The values need not be sorted.
bool first_player_wins(test_case array, game_rules rules);

// Returns the Grundy value under normal play, even if the rules say misere.
uint64_t case_grundy(test_case array, game_rules rules);

// Writes the values in decimal, each followed by a space. If `ends_line` is true, the last one is
// followed by a newline instead. Returns the end of the text, which is not null-terminated.
char *write_values(char *out, const uint64_t *values, size_t count, bool ends_line);

// Returns the input as null-terminated text in the contest's format.
span test_input_text(arena *memory, const test_input *self);

#endif
