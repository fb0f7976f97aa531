#include "util/short_string.h"

static bool continues_a_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

static void mark_as_cut(short_string *full) {
    size_t at = SHORT_STRING_BYTES - sizeof TRUNCATION_MARK;
    while (at > 0 && continues_a_character(full->text[at]))
        at--;
    for (size_t i = 0; i < sizeof TRUNCATION_MARK; i++)
        full->text[at + i] = TRUNCATION_MARK[i];
}

short_string concat_array(const char *const *parts) {
    short_string made;
    size_t length = 0;
    for (; *parts; parts++) {
        for (const char *byte = *parts; *byte; byte++) {
            if (length == SHORT_STRING_BYTES - 1) {
                mark_as_cut(&made);
                return made;
            }
            made.text[length++] = *byte;
        }
    }
    made.text[length] = '\0';
    return made;
}
