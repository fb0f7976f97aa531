// Converts a block of text to integers.
//
// The text must consist of whole tokens. It must also have TEXT_MARGIN spaces before and after it,
// because the parsers read past both ends instead of checking bounds.
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "lib/base/cpu.h"
#include "lib/text/token.h"

enum { TEXT_MARGIN = 128 }; // two AVX-512 vectors

// The number of elements that the `values` array needs. A value and its separator take at least two
// bytes. A vector parser may also write two AVX-512 vectors (16 values) past the last value that it
// found.
#define VALUE_CAPACITY(text_bytes) ((text_bytes) / 2 + 17)

typedef struct {
    size_t count;       // the number of values stored
    size_t stop_offset; // the start of the first token that was not parsed, or the text's length
} parse_result;

// Parses values up to the first bad token or the end of the text. Every code path gives the same
// result.
parse_result parse_text(cpu_path path, span text, uint64_t *values);

// Like parse_text(), but uses no vector instructions and stops after `max_count` values. Only this
// parser decides that a token is bad, so error messages do not depend on the code path.
parse_result parse_scalar(span text, uint64_t *values, size_t max_count);

// A vector parser handles only the common case: digits and ASCII white space, where each value fits
// in 32 bytes together with the white space before it. It returns false for any other text.
typedef bool vector_parser(span text, uint64_t *values, size_t *count);

// The build compiles vector_parse.c once under each of these names.
vector_parser parse_with_128, parse_with_avx2, parse_with_avx512;

// Indexed by cpu_path. The entry is NULL for a code path without a vector parser.
extern vector_parser *const vector_parsers[CPU_PATH_COUNT];

#endif
