// Joins strings into a short_string, without using the C library.
#include "util/short_string.h"

static bool is_utf8_continuation(char byte) {
    return (byte & 0xc0) == 0x80;
}

// Overwrites the end of a full string with TRUNCATION_MARK, without splitting a UTF-8 character.
static void mark_as_truncated(short_string *string) {
    size_t start = SHORT_STRING_BYTES - sizeof TRUNCATION_MARK;
    while (start > 0 && is_utf8_continuation(string->text[start]))
        start--;
    for (size_t i = 0; i < sizeof TRUNCATION_MARK; i++)
        string->text[start + i] = TRUNCATION_MARK[i];
}

short_string concat_array(const char *const *parts) {
    short_string result;
    size_t length = 0;
    for (; *parts; parts++) {
        for (const char *byte = *parts; *byte; byte++) {
            if (length == SHORT_STRING_BYTES - 1) {
                mark_as_truncated(&result);
                return result;
            }
            result.text[length++] = *byte;
        }
    }
    result.text[length] = '\0';
    return result;
}
