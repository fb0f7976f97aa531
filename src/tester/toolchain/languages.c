// The table of languages, and the look-up of a language by a file's extension.
#include "tester/toolchain/language.h"

#include "os/paths.h"
#include "util/string_buffer.h"

#include <strings.h>

extern const language c_language, cxx_language, python_language, java_language, javascript_language,
    rust_language, go_language;

const language *const languages[] = {
    &c_language,          &cxx_language,  &python_language, &java_language,
    &javascript_language, &rust_language, &go_language,     NULL};

static const language *find_by_extension(const char *extension,
                                         int (*compare)(const char *, const char *)) {
    for (const language *const *entry = languages; *entry; entry++)
        for (const char *const *known = (*entry)->extensions; *known; known++)
            if (compare(extension, *known) == 0)
                return *entry;
    return NULL;
}

// Letter case matters only where it distinguishes two languages, as with .c and .C.
const language *language_of(const char *path) {
    const language *exact = find_by_extension(extension_of(path), strcmp);
    return exact ? exact : find_by_extension(extension_of(path), strcasecmp);
}

const char *unsupported_language_of(const char *path) {
    static const char *const unsupported[][2] = {
        {".cs", "C#"},           {".d", "D"},         {".dart", "Dart"},   {".dpr", "Pascal"},
        {".f90", "Fortran"},     {".fs", "F#"},       {".hs", "Haskell"},  {".jl", "Julia"},
        {".kt", "Kotlin"},       {".lua", "Lua"},     {".ml", "OCaml"},    {".nim", "Nim"},
        {".pas", "Pascal"},      {".php", "PHP"},     {".pl", "Perl"},     {".r", "R"},
        {".rb", "Ruby"},         {".scala", "Scala"}, {".swift", "Swift"}, {".ts", "TypeScript"},
        {".vb", "Visual Basic"}, {".zig", "Zig"}};
    for (size_t i = 0; i < COUNT_OF(unsupported); i++)
        if (strcasecmp(extension_of(path), unsupported[i][0]) == 0)
            return unsupported[i][1];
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
    string_buffer list = string_buffer_new(memory);
    for (const language *const *entry = languages; *entry; entry++)
        for (const char *const *extension = (*entry)->extensions; *extension; extension++)
            string_buffer_printf(&list, "%s%s", list.length > 0 ? " " : "", *extension);
    return list.text;
}
