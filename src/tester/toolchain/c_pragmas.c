// Removes `#pragma GCC optimize` from a source for its sanitizer build. If the pragma precedes the
// #include lines, it overrides -Og for the whole standard library, and GCC then takes over ten
// times as long.
//
// The pragma is removed from the preprocessor's output, because there it is always a plain #pragma
// line, even if it came from a header, a macro or _Pragma(). The output's line markers keep the
// original file names and line numbers.
#include "tester/toolchain/c_family.h"

#include <stdlib.h>

// Whether the line may be an #include of a header that is found from the source's folder.
static bool may_include_nearby_header(build *self, span line) {
    line = before_substring(line, "//");
    if (!contains(line, "#") || !contains(line, "include") || contains(line, "<"))
        return false;
    span quoted = find_substring(line, "\"");
    if (quoted.length == 0) // a macro names the header
        return true;
    span name = before_substring(subspan(quoted, 1, quoted.length), "\"");
    const char *path = arena_strndup(self->memory, name);
    return is_absolute(path) ||
           is_regular_file(arena_printf(self->memory, "%s/%s", self->source_folder, path));
}

static bool may_include_user_header(build *self) {
    string_list compiler = choose_compiler(self);
    if (find_flag(compiler, "-I") || find_flag(compiler, "-i") || getenv("CPATH") ||
        getenv(is_cxx(self) ? "CPLUS_INCLUDE_PATH" : "C_INCLUDE_PATH"))
        return true;
    for (span rest = self->source_text; rest.length > 0;)
        if (may_include_nearby_header(self, next_line(&rest)))
            return true;
    return false;
}

static bool is_optimize_pragma(span line) {
    static const char *const tokens[] = {"#", "pragma", "GCC", "optimize"};
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        line = without_leading_space(line);
        size_t length = prefix_length(line, tokens[i]);
        if (length == 0)
            return false;
        line = subspan(line, length, line.length);
    }
    return true;
}

// Blanks the pragmas, and returns their text.
static span blank_optimize_pragmas(arena *memory, char *text, size_t length) {
    string_buffer pragmas = string_buffer_new(memory);
    for (span rest = {text, length}; rest.length > 0;) {
        span line = next_line(&rest);
        if (!is_optimize_pragma(line))
            continue;
        string_buffer_append(&pragmas, line);
        memset(text + (line.text - text), ' ', line.length);
    }
    return string_buffer_span(&pragmas);
}

const char *preprocess_without_optimize_pragmas(build *self, string_list *compiler,
                                                const char *source) {
    // Most sources cannot have the pragma, and are spared the time of preprocessing.
    if (!contains(self->source_text, "optimize") && !may_include_user_header(self))
        return NULL;
    const char *path = arena_printf(self->memory, "%s/preprocessed", make_subfolder(self, "built"));
    string_list command = *compiler;
    append_strings(self, &command, "-E", "-x", is_cxx(self) ? "c++" : "c", source, "-o", path);
    if (!run_tool(self, command))
        return NULL;

    arena scratch = {0};
    span output = read_file(&scratch, path, MAX_SOURCE_BYTES);
    remove(path);
    const char *result = NULL;
    if (output.text && output.length < MAX_SOURCE_BYTES) {
        char *text = arena_strndup(&scratch, output);
        span pragmas = blank_optimize_pragmas(&scratch, text, output.length);
        if (pragmas.length > 0)
            result = write_build_file(self, "source/preprocessed", (span){text, output.length});
        // This option changes what the program means: it makes signed overflow well defined.
        if (contains(pragmas, "wrapv") && !contains(pragmas, "no-wrapv"))
            append_strings(self, compiler, "-fwrapv");
    }
    arena_free(&scratch);
    return result;
}
