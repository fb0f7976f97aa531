#include "tester/file_kind.h"

#include "os/paths.h"
#include "tester/toolchain/language.h"

#include <strings.h>

// The name of the file's language, if judges offer it and `stress` cannot build it. Otherwise NULL.
static const char *unsupported_language_of(const char *path) {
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

static bool has_extension(const char *path, string_list extensions) {
    for (size_t i = 0; i < extensions.count; i++)
        if (strcasecmp(extension_of(path), extensions.items[i]) == 0)
            return true;
    return false;
}

static bool is_source_saved_as_text(const char *name) {
    arena memory = {0};
    bool result =
        has_extension(name, STRING_LIST(".txt")) && language_of(without_extension(&memory, name));
    arena_free(&memory);
    return result;
}

file_kind file_kind_of(const char *path) {
    const char *name = base_name(path);
    if (language_of(name))
        return KIND_SOURCE;
    if (is_source_saved_as_text(name))
        return KIND_SOURCE_AS_TEXT;
    if (unsupported_language_of(name))
        return KIND_OTHER_LANGUAGE;
    if (has_extension(name,
                      STRING_LIST(".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz")))
        return KIND_ARCHIVE;
    if (has_extension(name, STRING_LIST(".ipynb")))
        return KIND_NOTEBOOK;
    if (has_extension(name, STRING_LIST(".html", ".htm", ".pdf", ".doc", ".docx", ".odt", ".rtf")))
        return KIND_DOCUMENT;
    if (has_extension(name, STRING_LIST(".jar")))
        return KIND_JAR;
    return has_extension(name, STRING_LIST(".h", ".hh", ".hpp", ".hxx")) ? KIND_HEADER
                                                                         : KIND_UNKNOWN;
}

const char *advise_on_unsupported_file(arena *memory, const char *path) {
    const char *name = base_name(path);
    switch (file_kind_of(name)) {
    case KIND_SOURCE_AS_TEXT:
        return arena_printf(memory, "%s was saved as text; rename it to %s", name,
                            without_extension(memory, name));
    case KIND_OTHER_LANGUAGE:
        return arena_printf(memory,
                            "%s is %s, and stress builds only %s; build it yourself, and test it "
                            "with: enigmatic stress -- COMMAND",
                            name, unsupported_language_of(name), known_extensions(memory));
    case KIND_ARCHIVE:
        return arena_printf(memory, "%s is an archive; unzip it", name);
    case KIND_NOTEBOOK:
        return arena_printf(memory, "%s is a notebook; export it as a script, such as F.py", name);
    case KIND_DOCUMENT:
        return arena_printf(
            memory, "%s is a document; copy the code into a source file, such as F.py or F.cpp",
            name);
    case KIND_JAR:
        return arena_printf(
            memory, "%s is compiled Java; test it with: enigmatic stress -- java -jar FILE", name);
    case KIND_HEADER:
        return arena_printf(memory, "%s is a header; test the source that includes it", name);
    default:
        return arena_printf(
            memory, "%s has no known extension; if it is a source, rename it to end in one of %s",
            name, known_extensions(memory));
    }
}
