// Numbers and words as small pieces of text, which are passed by value and never freed.
#ifndef UTIL_SHORT_STRING_H
#define UTIL_SHORT_STRING_H

#include "lib/text/decimal.h"

// The longest of our own sentences lists 16 values of 20 digits.
enum { PHRASE_BYTES = 640 };

typedef struct {
    char text[PHRASE_BYTES];
} phrase;

#define CUT_MARK "[...]"

// The strings of a list that ends in NULL, one after another. Only a user's own text can be too
// long for a phrase, and then the phrase ends in CUT_MARK.
phrase enig_join(const char *const *parts);

// joined("row of ", number(4).text) is "row of 4".
#define joined(...) enig_join((const char *const[]){__VA_ARGS__, NULL})

// 1000000
static inline phrase number(uint64_t value) {
    phrase made;
    char *end = write_decimal(made.text, value);
    *end = '\0';
    return made;
}

// 1,000,000
static inline phrase grouped(uint64_t count) {
    if (count < 1000)
        return number(count);
    phrase padded = number(1000 + count % 1000); // the 1 keeps the zeros that follow it
    return joined(grouped(count / 1000).text, ",", padded.text + 1);
}

// The lowest `digits` bits, of at most 64.
static inline phrase binary(uint64_t value, unsigned digits) {
    phrase made = {""};
    for (unsigned bit = 0; bit < digits; bit++)
        made.text[digits - 1 - bit] = (value >> bit & 1) ? '1' : '0';
    return made;
}

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

// "1 value", "3,000 values"
static inline phrase counted(uint64_t count, const char *noun) {
    return joined(grouped(count).text, " ", noun, plural(count));
}

#endif
