#include "util/short_string.h"

static bool continues_a_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

static void mark_as_cut(phrase *full) {
    size_t at = PHRASE_BYTES - sizeof CUT_MARK;
    while (at > 0 && continues_a_character(full->text[at]))
        at--;
    for (size_t i = 0; i < sizeof CUT_MARK; i++)
        full->text[at + i] = CUT_MARK[i];
}

phrase enig_join(const char *const *parts) {
    phrase made;
    size_t length = 0;
    for (; *parts; parts++) {
        for (const char *byte = *parts; *byte; byte++) {
            if (length == PHRASE_BYTES - 1) {
                mark_as_cut(&made);
                return made;
            }
            made.text[length++] = *byte;
        }
    }
    made.text[length] = '\0';
    return made;
}
