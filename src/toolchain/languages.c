#include "toolchain/language.h"

#include "system/system.h"

#include <string.h>
#include <strings.h>

extern const language c_language, cxx_language, python_language, java_language, javascript_language,
    rust_language, go_language;

static const language *const languages[] = {&c_language,    &cxx_language,        &python_language,
                                            &java_language, &javascript_language, &rust_language,
                                            &go_language};

static const language *find_ending(const char *ending, int (*compare)(const char *, const char *)) {
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        const language *each = languages[i];
        for (size_t k = 0; k < COUNT_OF(each->endings) && each->endings[k]; k++)
            if (compare(ending, each->endings[k]) == 0)
                return each;
    }
    return NULL;
}

// Letter case counts only where it tells two languages apart, as in .c and .C.
const language *language_of(const char *path) {
    const char *ending = strrchr(base_name(path), '.');
    if (!ending)
        return NULL;
    const language *exact = find_ending(ending, strcmp);
    return exact ? exact : find_ending(ending, strcasecmp);
}

phrase known_endings(void) {
    phrase list = {""};
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        const language *each = languages[i];
        for (size_t k = 0; k < COUNT_OF(each->endings) && each->endings[k]; k++)
            list = joined(list.text, *list.text ? " " : "", each->endings[k]);
    }
    return list;
}
