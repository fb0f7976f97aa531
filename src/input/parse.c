// The plain parser, and the choice among parsers.
#include "input/parse.h"

enum { SAFE_DIGITS = 19 }; // any more may overflow

// The length of a token that is a few digits and then a space; 0 for any other.
static size_t read_usual_token(const char *text, uint64_t *value) {
    uint64_t sum = 0;
    size_t length = 0;
    for (; length < SAFE_DIGITS && is_digit(text[length]); length++)
        sum = 10 * sum + (unsigned)(text[length] - '0');
    *value = sum;
    return is_ascii_space(text[length]) ? length : 0;
}

parsed parse_scalar(span text, uint64_t *values, size_t limit) {
    parsed done = {.count = 0, .stop = skip_separators(text, 0)};
    while (done.stop < text.length && done.count < limit) {
        size_t length = read_usual_token(text.text + done.stop, &values[done.count]);
        if (length == 0) {
            span token = enig_token_at(text, done.stop);
            if (enig_token_value(token, &values[done.count]) != NULL)
                break;
            length = token.length;
        }
        done.count++;
        done.stop = skip_separators(text, done.stop + length);
    }
    return done;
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

parsed parse_text(cpu_path path, span text, uint64_t *values) {
    size_t count;
    if (vector_parsers[path] && vector_parsers[path](text, values, &count))
        return (parsed){count, text.length};
    return parse_scalar(text, values, SIZE_MAX);
}
