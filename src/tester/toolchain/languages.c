#include "tester/toolchain/language.h"

#include "os/paths.h"

#include <strings.h>

extern const language c_language, cxx_language, python_language, java_language, javascript_language,
    rust_language, go_language;

const language *const languages[] = {
    &c_language,          &cxx_language,  &python_language, &java_language,
    &javascript_language, &rust_language, &go_language,     NULL};

static const language *find_ending(const char *ending, int (*compare)(const char *, const char *)) {
    for (const language *const *each = languages; *each; each++)
        for (const char *const *known = (*each)->extensions; *known; known++)
            if (compare(ending, *known) == 0)
                return *each;
    return NULL;
}

// Letter case counts only where it tells two languages apart, as in .c and .C.
const language *language_of(const char *path) {
    const language *exact = find_ending(extension_of(path), strcmp);
    return exact ? exact : find_ending(extension_of(path), strcasecmp);
}

const char *unsupported_language_of(const char *path) {
    static const char *const lacking[][2] = {
        {".cs", "C#"},           {".d", "D"},         {".dart", "Dart"},   {".dpr", "Pascal"},
        {".f90", "Fortran"},     {".fs", "F#"},       {".hs", "Haskell"},  {".jl", "Julia"},
        {".kt", "Kotlin"},       {".lua", "Lua"},     {".ml", "OCaml"},    {".nim", "Nim"},
        {".pas", "Pascal"},      {".php", "PHP"},     {".pl", "Perl"},     {".r", "R"},
        {".rb", "Ruby"},         {".scala", "Scala"}, {".swift", "Swift"}, {".ts", "TypeScript"},
        {".vb", "Visual Basic"}, {".zig", "Zig"}};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        if (strcasecmp(extension_of(path), lacking[i][0]) == 0)
            return lacking[i][1];
    return NULL;
}

bool is_source_code(const char *path) {
    static const char *const headers[] = {".h", ".hh", ".hpp", ".hxx"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (strcasecmp(extension_of(path), headers[i]) == 0)
            return true;
    return language_of(path) || unsupported_language_of(path);
}

const char *known_extensions(arena *memory) {
    const char *list = "";
    for (const language *const *each = languages; *each; each++)
        for (const char *const *ending = (*each)->extensions; *ending; ending++)
            list = arena_printf(memory, "%s%s%s", list, *list ? " " : "", *ending);
    return list;
}
