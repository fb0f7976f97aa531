// Holds each vector parser that this processor has to the plain one, and that to the definition
// of a token: the same values, and the same place of the first error.
#include "fuzz.h"

#include "input/parse.h"

#include <string.h>

static parsed parse_by_definition(span text, uint64_t *values) {
    parsed result = {0, skip_separators(text, 0)};
    while (result.stop < text.length) {
        span token = enig_token_at(text, result.stop);
        if (enig_token_value(token, &values[result.count]))
            break;
        result.count++;
        result.stop = skip_separators(text, result.stop + token.length);
    }
    return result;
}

// Everything has its exact size, so that AddressSanitizer sees a step too far.
static void compare_parsers(const uint8_t *data, size_t size, bool clean) {
    char *buffer = malloc(size + (size_t)2 * TEXT_MARGIN);
    uint64_t *expected = malloc(VALUE_CAPACITY(size) * sizeof *expected),
             *values = malloc(VALUE_CAPACITY(size) * sizeof *values);
    REQUIRE(buffer && expected && values);
    memset(buffer, ' ', size + (size_t)2 * TEXT_MARGIN);
    memcpy(buffer + TEXT_MARGIN, data, size);
    for (size_t i = 0; clean && i < size; i++)
        buffer[TEXT_MARGIN + i] = "0123456789 \n\r\t09"[data[i] % 16];
    span text = {buffer + TEXT_MARGIN, size};
    parsed plain = parse_by_definition(text, expected);
    for (cpu_path path = CPU_PLAIN; path <= enig_cpu_path(); path++) {
        parsed got = parse_text(path, text, values);
        REQUIRE(got.count == plain.count && got.stop == plain.stop);
        REQUIRE(memcmp(values, expected, got.count * sizeof *values) == 0);
    }
    free(buffer);
    free(expected);
    free(values);
}

// One stray byte sends a whole text to the plain parser, so each is also tried cleaned up.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    compare_parsers(data, size, false);
    compare_parsers(data, size, true);
    return 0;
}
