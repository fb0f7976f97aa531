#include "tester/submission.h"

#include "os/paths.h"
#include "tester/file_kind.h"
#include "tester/toolchain/language.h"

#include <unistd.h>

enum { MAX_SHEBANG_BYTES = 256 }; // Linux's BINPRM_BUF_SIZE

// The first bytes of the file that a shell would run for `name`; "" if there is no such file.
static const char *read_start_of_program(arena *memory, const char *name) {
    const char *path = find_program(memory, name);
    if (!path || !is_regular_file(path))
        return "";
    const char *text = read_file(memory, path, MAX_SHEBANG_BYTES).text;
    return text ? text : "";
}

// True for an executable file that has a #! line.
static bool is_script(arena *memory, const char *name) {
    return this_os.has_posix_shell && strncmp(read_start_of_program(memory, name), "#!", 2) == 0 &&
           access(find_program(memory, name), X_OK) == 0;
}

// An executable script such as F.py is both a source and a command. It counts as a command if it
// has arguments, or if it is found on the PATH.
static bool is_source_or_folder(arena *memory, const char *name, bool has_arguments) {
    if (is_script(memory, name) && (has_arguments || !is_regular_file(name)))
        return false;
    return language_of(name) || is_folder(name);
}

submission submission_from_arguments(arena *memory, string_list arguments) {
    const char *name = arguments.items[0];
    bool has_arguments = arguments.count > 1;
    if (is_source_or_folder(memory, name, has_arguments))
        return (submission){.kind = SUBMISSION_SOURCE, .command = arguments};
    if (!is_regular_file(name))
        return (submission){.kind = SUBMISSION_COMMAND, .command = arguments};

    // `a.out` means the file in this folder, which a search of the PATH would not find.
    bool is_bare_name = base_name(name) == name;
    if (is_bare_name && (!has_arguments || !find_program(memory, name)))
        name = arena_printf(memory, "./%s", name);
    bool is_command = has_arguments || is_script(memory, name);
    submission result = {.kind = is_command ? SUBMISSION_COMMAND : SUBMISSION_PROGRAM};
    string_list_append(memory, &result.command, STRING_LIST(name));
    string_list_append(memory, &result.command, string_list_of(arguments.items + 1));
    return result;
}

static const char *next_shebang_field(arena *memory, const char **line) {
    *line += strspn(*line, " \t");
    span field = {*line, strcspn(*line, " \t\n")};
    *line += field.length;
    return arena_strndup(memory, field);
}

const char *check_shebang(arena *memory, const char *name) {
    const char *line = read_start_of_program(memory, name);
    if (prefix_length(span_of(line), "\xef\xbb\xbf#!"))
        return "a byte-order mark hides its #! line; save the file without one";
    if (!prefix_length(span_of(line), "#!"))
        return NULL;

    line += strlen("#!");
    const char *interpreter = next_shebang_field(memory, &line);
    const char *argument = next_shebang_field(memory, &line);
    bool is_env = strcmp(base_name(interpreter), "env") == 0 && is_regular_file(interpreter);
    if (is_env && *argument && *argument != '-')
        interpreter = argument;
    if (strchr(interpreter, '\r'))
        return "its #! line ends in CR, as on Windows; save the file with LF line ends";
    const char *path = find_program(memory, interpreter);
    if (path && is_regular_file(path))
        return NULL;
    return arena_printf(memory, "its #! line names the interpreter \"%s\", which is missing",
                        interpreter);
}

const char *explain_start_error(arena *memory, const char *name, const char *os_error) {
    bool exists = access(name, F_OK) == 0;
    if (!exists && strchr(name, ' '))
        return "the command is not run by a shell, so give each word as a separate argument";
    if (!exists)
        return os_error;
    if (!is_regular_file(name))
        return "it is not a file; name a source or a program";
    if (language_of(name))
        return "it is a source; to test a source, leave out the \"--\"";
    if (*extension_of(name) && !is_script(memory, name))
        return advise_on_unsupported_file(memory, name);
    if (!find_program(memory, name))
        return arena_printf(memory, "it is not on the PATH; try \"./%s\"", name);
    if (!is_script(memory, name))
        return arena_printf(memory, "%s. Also, %s", os_error,
                            advise_on_unsupported_file(memory, name));
    return os_error;
}
