// One input file. Its room is set when it is opened, so nothing after that fails.
#ifndef CASES_BATCH_H
#define CASES_BATCH_H

#include "base/sort.h"
#include "cases/contest.h"
#include "game/steer.h"
#include "text/token.h"

typedef struct {
    size_t cases;
    size_t *start; // of each case's values, and then their end
    uint64_t *values;
    uint64_t *sorted; // spare room for one case
    char *text;
} batch;

// With room for that much, or for the largest input of the contest. False if memory runs out.
bool batch_open(batch *self, size_t cases, size_t values);

static inline size_t batch_size(const batch *self, size_t index) {
    return self->start[index + 1] - self->start[index];
}

static inline size_t batch_total(const batch *self) {
    return self->start[self->cases];
}

// Appends a case, and returns the place for its values.
uint64_t *batch_add(batch *self, size_t n);

// Appends cases `first` to `end` - 1 of another batch.
void batch_add_cases(batch *self, const batch *from, size_t first, size_t end);

// A case as a position, which lasts until the next.
position batch_position(const batch *self, size_t index, game_rules rules);

// The one writer of contest input: a line of it, or a part of one. Returns the end of the text.
char *write_values(char *out, const uint64_t *values, size_t count, bool ends_line);

span batch_text(const batch *self);

// For a file of our own, not the user's. Returns 0 or an errno.
int write_file(const char *path, span text);

#endif
