// A piece of the input, as text and as values.
#ifndef INPUT_BLOCK_H
#define INPUT_BLOCK_H

#include "input/parse.h"
#include "lib/base/compiler.h"

#include <string.h>

enum {
    // What a pipe holds on Linux. Larger reads of a file are no faster.
    READ_BYTES = 1 << 16,
    // An unfinished token that could still be good, with the first half of a no-break space.
    TAIL_BYTES = MAX_TOKEN_BYTES + 1,
    // One read, and the most that a token across its end can add: such a tail and its separator.
    BLOCK_BYTES = READ_BYTES + TAIL_BYTES + 2,
    // Whoever borrows values may read so many past them.
    SPARE_VALUES = 128
};

typedef struct {
    span text;
    parsed result;
    uint64_t values[VALUE_CAPACITY(BLOCK_BYTES) + SPARE_VALUES];
    char buffer[TEXT_MARGIN + BLOCK_BYTES + TEXT_MARGIN];
} block;

// Parses whole tokens that lie in the block's buffer, and overwrites a margin on either side.
static inline void block_parse(block *self, char *text, size_t length) {
    memset(text - TEXT_MARGIN, ' ', TEXT_MARGIN);
    memset(text + length, ' ', TEXT_MARGIN);
    self->text = (span){text, length};
    self->result = parse_text(enig_cpu_path(), self->text, self->values);
}

static inline bool block_has_bad_token(const block *self) {
    return self->result.stop < self->text.length;
}

// Where values go. Threads call `take` at once, each as its own member of the team. It returns
// false when memory runs out.
typedef struct {
    bool (*take)(void *context, unsigned thread_index, const uint64_t *values, size_t count);
    void *context;
    unsigned thread_count;
} value_sink;

#endif
