// The scalar parser, and the dispatch that tries a vector parser first.
#include "input/parse.h"

enum { MAX_SAFE_DIGITS = 19 }; // A number with more digits may overflow 64 bits.

// The fast path, for at most MAX_SAFE_DIGITS digits followed by ASCII white space. Returns the
// length of such a token, or 0 for any other token.
static size_t parse_simple_token(const char *text, uint64_t *value) {
    uint64_t result = 0;
    size_t length = 0;
    for (; length < MAX_SAFE_DIGITS && is_digit(text[length]); length++)
        result = 10 * result + (unsigned)(text[length] - '0');
    *value = result;
    return is_ascii_space(text[length]) ? length : 0;
}

parse_result parse_scalar(span text, uint64_t *values, size_t max_count) {
    parse_result result = {.count = 0, .stop_offset = skip_separators(text, 0)};
    while (result.stop_offset < text.length && result.count < max_count) {
        size_t length = parse_simple_token(text.text + result.stop_offset, &values[result.count]);
        if (length == 0) {
            span token = enig_token_at(text, result.stop_offset);
            if (enig_parse_token(token, &values[result.count]) != NULL)
                break;
            length = token.length;
        }
        result.count++;
        result.stop_offset = skip_separators(text, result.stop_offset + length);
    }
    return result;
}

vector_parser *const vector_parsers[CPU_PATH_COUNT] = {
    [CPU_PLAIN] = NULL,
#ifdef HAVE_128_PATH
    [CPU_128] = parse_with_128,
#endif
#ifdef HAVE_AVX_PATHS
    [CPU_AVX2] = parse_with_avx2,
    [CPU_AVX512] = parse_with_avx512,
#endif
};

parse_result parse_text(cpu_path path, span text, uint64_t *values) {
    size_t count;
    if (vector_parsers[path] && vector_parsers[path](text, values, &count))
        return (parse_result){.count = count, .stop_offset = text.length};
    return parse_scalar(text, values, SIZE_MAX);
}
