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

// It lasts until a case is added.
test_case case_at(const test_input *self, size_t index);

// Appends a case, and returns the place for its values.
uint64_t *test_input_add_case(test_input *self, size_t n);

// Appends cases `first` to `end` - 1 of another batch.
void test_input_add_cases(test_input *self, const test_input *from, size_t first, size_t end);

// A new batch of just those cases.
test_input test_input_slice(const test_input *from, size_t first, size_t end);

static inline test_input test_input_copy(const test_input *from) {
    return test_input_slice(from, 0, case_count(from));
}

// Appends the cases of a contest input, in any spelling that `solve` takes. False with its fault.
bool test_input_read(test_input *self, int fd, input_error *fault);

// Does the first player win?
bool first_player_wins(test_case which, game_rules rules);

// In normal play, whatever the rules' convention.
uint64_t case_grundy(test_case which, game_rules rules);

// The one writer of contest input: a line of it, or a part of one. Returns the end of the text.
char *write_values(char *out, const uint64_t *values, size_t count, bool ends_line);

// With a terminator.
span test_input_text(arena *memory, const test_input *self);

#endif
