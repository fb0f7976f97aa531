// The table of languages, and the look-up of a language by a file's extension.
#include "tester/toolchain/language.h"

#include "os/paths.h"
#include "util/string_buffer.h"

#include <strings.h>

extern const language c_language, cxx_language, python_language, java_language, javascript_language,
    rust_language, go_language;

const language *const languages[] = {&c_language,    &cxx_language,        &python_language,
                                     &java_language, &javascript_language, &rust_language,
                                     &go_language};

static const language *find_by_extension(const char *extension,
                                         int (*compare)(const char *, const char *)) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        for (const char *const *known = languages[i]->extensions; *known; known++)
            if (compare(extension, *known) == 0)
                return languages[i];
    return NULL;
}

// Letter case matters only where it distinguishes two languages, as with .c and .C.
const language *language_of(const char *path) {
    const language *exact = find_by_extension(extension_of(path), strcmp);
    return exact ? exact : find_by_extension(extension_of(path), strcasecmp);
}

const char *known_extensions(arena *memory) {
    string_buffer list = string_buffer_new(memory);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        for (const char *const *extension = languages[i]->extensions; *extension; extension++)
            string_buffer_printf(&list, "%s%s", list.length > 0 ? " " : "", *extension);
    return list.text;
}
