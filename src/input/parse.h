// Text to integers, a block at a time. A block holds whole tokens, and has TEXT_MARGIN spaces on
// either side, so that the parsers may read past its ends.
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "lib/base/cpu.h"
#include "lib/text/token.h"

enum { TEXT_MARGIN = 128 }; // two of the largest vectors

// The capacity that parsing needs: a value for every other byte, and two last vectors that are not
// full.
#define VALUE_CAPACITY(text_bytes) ((text_bytes) / 2 + 17)

typedef struct {
    size_t count;
    size_t stop; // where the first token that was not taken starts, or the length of the text
} parsed;

// Takes values until the text ends or a token is bad. The result is the same on every path.
parsed parse_text(cpu_path path, span text, uint64_t *values);

// The same, but stops after `limit` values. It is the judge of everything unusual.
parsed parse_scalar(span text, uint64_t *values, size_t limit);

// Takes only digits and ASCII white space, where no value with the space before it is over 32
// bytes. False on all else. The build gives each compilation of vector_parse.c one of these names.
typedef bool vector_parser(span text, uint64_t *values, size_t *count);
vector_parser parse_with_128, parse_with_avx2, parse_with_avx512;

extern vector_parser *const vector_parsers[CPU_PATH_COUNT]; // NULL for a path that has none

#endif
