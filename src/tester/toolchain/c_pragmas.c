// The pragma is removed from the preprocessor's output, because there it is always a plain #pragma
// line, even if it came from a header, a macro or _Pragma(). The output's line markers keep the
// original file names and line numbers.
#include "tester/toolchain/c_pragmas.h"

#include <stdlib.h>

// The pragma can only come from the source itself or from one of the user's own headers.
static bool may_have_optimize_pragma(const build *self) {
    string_list compiler = self->tools->compiler.command;
    if (find_flag(compiler, "-I") || find_flag(compiler, "-i") || getenv("CPATH") ||
        getenv("CPLUS_INCLUDE_PATH"))
        return true;
    for (span rest = self->source_text; rest.length > 0;) {
        span line = before_substring(next_line(&rest), "//");
        if (contains(line, "optimize") || (contains(line, "include") && !contains(line, "<")))
            return true;
    }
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
    if (!may_have_optimize_pragma(self)) // most sources are spared the time of preprocessing
        return NULL;
    const char *path = arena_printf(self->memory, "%s/preprocessed", make_subfolder(self, "built"));
    string_list command = *compiler;
    append_strings(self, &command, "-E", source, "-o", path);
    if (!run_tool(self, &self->tools->compiler, command).succeeded)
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
