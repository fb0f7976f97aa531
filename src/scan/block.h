// A piece of the input, as text and as values.
#ifndef SCAN_BLOCK_H
#define SCAN_BLOCK_H

#include "scan/parse.h"

#include <string.h>

enum {
    READ_BYTES = 1 << 16,
    // An unfinished token that could still be good, with the first half of a no-break space.
    TAIL_BYTES = TOKEN_LIMIT + 1,
    BLOCK_BYTES = READ_BYTES + 2 * TEXT_MARGIN
};

typedef struct {
    span text;
    parsed result;
    const void *soon; // what a sink returned last, if any
    uint64_t values[VALUE_ROOM(BLOCK_BYTES)];
    char room[TEXT_MARGIN + BLOCK_BYTES + TEXT_MARGIN];
} block;

// Parses whole tokens that lie in the block's room, and overwrites a margin on either side.
static inline void block_parse(block *self, char *text, size_t length) {
    memset(text - TEXT_MARGIN, ' ', TEXT_MARGIN);
    memset(text + length, ' ', TEXT_MARGIN);
    self->text = (span){text, length};
    self->result =
        parse_text(enig_cpu_path(), self->text, self->values, self->soon ? self->soon : text);
}

static inline bool block_has_bad_token(const block *self) {
    return self->result.stop < self->text.length;
}

// Where values go. Threads call `take` at once, each as its own member. It returns the memory that
// it will write to next, or any that is in the cache already; NULL if memory runs out.
typedef struct {
    const void *(*take)(void *context, unsigned member, const uint64_t *values, size_t count);
    void *context;
    unsigned team;
} value_sink;

#endif
