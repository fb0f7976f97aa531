// A libFuzzer target for the parsers. On every code path that this CPU supports, parse_text() must
// give the same values and the same first bad token as a simple loop over the tokens.
#include "fuzz.h"

#include "input/parse.h"

#include <string.h>

static parse_result parse_token_by_token(span text, uint64_t *values) {
    parse_result result = {.count = 0, .stop_offset = skip_separators(text, 0)};
    while (result.stop_offset < text.length) {
        span token = enig_token_at(text, result.stop_offset);
        if (enig_parse_token(token, &values[result.count]))
            break;
        result.count++;
        result.stop_offset = skip_separators(text, result.stop_offset + token.length);
    }
    return result;
}

// Each buffer has exactly the size that parse.h requires, so AddressSanitizer reports any overrun.
static void compare_parsers(const uint8_t *data, size_t size, bool only_valid_bytes) {
    char *buffer = malloc(size + (size_t)2 * TEXT_MARGIN);
    uint64_t *expected = malloc(VALUE_CAPACITY(size) * sizeof *expected);
    uint64_t *values = malloc(VALUE_CAPACITY(size) * sizeof *values);
    REQUIRE(buffer && expected && values);
    memset(buffer, ' ', size + (size_t)2 * TEXT_MARGIN);
    memcpy(buffer + TEXT_MARGIN, data, size);
    for (size_t i = 0; only_valid_bytes && i < size; i++)
        buffer[TEXT_MARGIN + i] = "0123456789 \n\r\t09"[data[i] % 16];
    span text = {buffer + TEXT_MARGIN, size};
    parse_result reference = parse_token_by_token(text, expected);
    for (cpu_path path = CPU_PLAIN; path <= enig_cpu_path(); path++) {
        parse_result actual = parse_text(path, text, values);
        REQUIRE(actual.count == reference.count && actual.stop_offset == reference.stop_offset);
        REQUIRE(memcmp(values, expected, actual.count * sizeof *values) == 0);
    }
    free(buffer);
    free(expected);
    free(values);
}

// One invalid byte makes a vector parser fall back to the scalar parser. To exercise the vector
// parsers, each input is also tried with its bytes mapped to digits and white space.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    compare_parsers(data, size, false);
    compare_parsers(data, size, true);
    return 0;
}
