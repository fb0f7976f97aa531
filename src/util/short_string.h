// Strings of a fixed capacity, which are passed by value and never freed. They need no C library,
// so the WebAssembly build can use them too.
#ifndef UTIL_SHORT_STRING_H
#define UTIL_SHORT_STRING_H

#include "lib/text/decimal.h"

// Enough for the longest sentence that the program composes: it lists 16 values of 20 digits each.
enum { SHORT_STRING_BYTES = 640 };

typedef struct {
    char text[SHORT_STRING_BYTES];
} short_string;

#define TRUNCATION_MARK "[...]"

// Joins a NULL-terminated array of strings. A result that does not fit is cut, and ends in
// TRUNCATION_MARK. Only text from the user can be that long.
short_string concat_array(const char *const *parts);

// concat("row of ", format_number(4).text) is "row of 4".
#define concat(...) concat_array((const char *const[]){__VA_ARGS__, NULL})

// For example, "1000000".
static inline short_string format_number(uint64_t value) {
    short_string result;
    char *end = write_decimal(result.text, value);
    *end = '\0';
    return result;
}

// For example, "1,000,000".
static inline short_string format_with_commas(uint64_t count) {
    if (count < 1000)
        return format_number(count);
    // Adding 1000 pads the last group with zeros. The leading 1 is then skipped.
    short_string padded = format_number(1000 + count % 1000);
    return concat(format_with_commas(count / 1000).text, ",", padded.text + 1);
}

// The lowest `digits` bits of the value, most significant first. `digits` is at most 64.
static inline short_string format_binary(uint64_t value, unsigned digits) {
    short_string result = {""};
    for (unsigned bit = 0; bit < digits; bit++)
        result.text[digits - 1 - bit] = (value >> bit & 1) ? '1' : '0';
    return result;
}

static inline const char *plural_suffix(uint64_t count) {
    return count == 1 ? "" : "s";
}

// For example, "1 value" or "3,000 values".
static inline short_string format_count(uint64_t count, const char *noun) {
    return concat(format_with_commas(count).text, " ", noun, plural_suffix(count));
}

#endif
