// A block is the unit in which input is read and parsed: about 64 KiB of text that ends between two
// tokens, together with the values parsed from that text.
#ifndef INPUT_INPUT_BLOCK_H
#define INPUT_INPUT_BLOCK_H

#include "input/parse.h"
#include "lib/base/compiler.h"

#include <string.h>

enum {
    // The size of one read(). It is the default capacity of a pipe on Linux, and larger reads of a
    // regular file are no faster.
    READ_BYTES = 1 << 16,
    // A read can end in the middle of a token. This is the longest such partial token that can
    // still be valid: a token of the maximum length, and the first byte of a no-break space.
    MAX_PARTIAL_TOKEN_BYTES = MAX_TOKEN_BYTES + 1,
    // One read, plus a token that crosses its end and a separator of two bytes.
    MAX_BLOCK_BYTES = READ_BYTES + MAX_PARTIAL_TOKEN_BYTES + 2,
    // The caller of cases_borrow_values() may read this many values past the end of the case.
    VALUE_PADDING = 128
};

typedef struct {
    span text; // points into `buffer`
    parse_result parsed;
    uint64_t values[VALUE_CAPACITY(MAX_BLOCK_BYTES) + VALUE_PADDING];
    char buffer[TEXT_MARGIN + MAX_BLOCK_BYTES + TEXT_MARGIN];
} input_block;

// Parses `text`, which must lie in the block's buffer and consist of whole tokens. It overwrites
// TEXT_MARGIN bytes on each side of the text with spaces.
static inline void block_parse(input_block *self, char *text, size_t length) {
    memset(text - TEXT_MARGIN, ' ', TEXT_MARGIN);
    memset(text + length, ' ', TEXT_MARGIN);
    self->text = (span){text, length};
    self->parsed = parse_text(enig_cpu_path(), self->text, self->values);
}

static inline bool block_has_bad_token(const input_block *self) {
    return self->parsed.stop_offset < self->text.length;
}

// A consumer of parsed values. Up to `thread_count` threads call `consume` at the same time, each
// with its own `thread_index`. `consume` returns false if memory runs out.
typedef struct {
    bool (*consume)(void *context, unsigned thread_index, const uint64_t *values, size_t count);
    void *context;
    unsigned thread_count;
} value_sink;

#endif
