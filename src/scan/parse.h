// Text to integers, a block at a time. A block holds whole tokens, and has TEXT_MARGIN spaces on
// either side, so that the parsers may read past its ends.
#ifndef SCAN_PARSE_H
#define SCAN_PARSE_H

#include "base/cpu.h"
#include "text/token.h"

enum { TEXT_MARGIN = 192 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

// The room that parsing needs: a value for every other byte, and a last vector that is not full.
#define VALUE_ROOM(text_bytes) ((text_bytes) / 2 + 9)

typedef struct {
    size_t count;
    size_t stop; // where the first token that was not taken starts, or the length of the text
} parsed;

// Takes values until the text ends or a token is bad. The result is the same on every path. Parsing
// leaves memory idle, so meanwhile it may prefetch from `soon` on, for whoever stores the values.
parsed parse_text(cpu_path path, span text, uint64_t *values, const void *soon);

// The same, but stops after `limit` values. It is the judge of everything unusual.
parsed parse_portable(span text, uint64_t *values, size_t limit);

// These take only ASCII white space and values of up to 23 digits, and return false on all else.
bool parse_256_bits(span text, uint64_t *values, size_t *count, const char *soon);
bool parse_512_bits(span text, uint64_t *values, size_t *count, const char *soon);

#endif
