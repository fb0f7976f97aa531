#include "tester/submission.h"

#include "os/paths.h"
#include "tester/toolchain/language.h"

#include <unistd.h>

enum { LONGEST_FIRST_LINE = 256 }; // that Linux reads

static const char *start_of(arena *memory, const char *name) {
    const char *path = find_program(memory, name);
    bool is_a_file = path && is_regular_file(path);
    const char *text = is_a_file ? read_file(memory, path, LONGEST_FIRST_LINE).text : NULL;
    return text ? text : "";
}

bool is_script(const char *name) {
    arena memory = {0};
    bool has_a_first_line = this_os.has_posix_shell &&
                            strncmp(start_of(&memory, name), "#!", 2) == 0 &&
                            access(find_program(&memory, name), X_OK) == 0;
    arena_free(&memory);
    return has_a_first_line;
}

static const char *take_word(arena *memory, const char **line) {
    *line += strspn(*line, " \t");
    span word = {*line, strcspn(*line, " \t\n")};
    *line += word.length;
    return arena_strndup(memory, word);
}

const char *fault_in_first_line(arena *memory, const char *name) {
    const char *line = start_of(memory, name);
    if (prefix_length(span_of(line), "\xef\xbb\xbf#!"))
        return "a byte-order mark hides its #! line; save it without one";
    if (!prefix_length(span_of(line), "#!"))
        return NULL;
    line += strlen("#!");
    const char *interpreter = take_word(memory, &line);
    const char *argument = take_word(memory, &line);
    bool is_env = strcmp(base_name(interpreter), "env") == 0 && is_regular_file(interpreter);
    if (is_env && *argument && *argument != '-')
        interpreter = argument;
    if (strchr(interpreter, '\r'))
        return "its #! line ends in CR, as on Windows; save it with LF line ends";
    const char *path = find_program(memory, interpreter);
    if (path && is_regular_file(path))
        return NULL;
    return arena_printf(memory, "its #! line names the interpreter \"%s\", which is missing",
                        interpreter);
}

const char *why_it_does_not_start(arena *memory, const char *name, const char *error) {
    bool exists = access(name, F_OK) == 0;
    if (exists && !is_regular_file(name))
        return "it is not a file; name a source or a program";
    if (exists && language_of(name))
        return "it is a source; to test one, leave out the \"--\"";
    if (exists && *extension_of(name) && !is_script(name))
        return arena_printf(
            memory,
            "it is no program, and the sources that we can build end in %s. Build any "
            "other yourself, and give the command that runs it: enigmatic stress -- "
            "java -jar F.jar",
            known_extensions(memory));
    if (exists && !find_program(memory, name))
        return arena_printf(memory, "it is not on the PATH; try \"./%s\"", name);
    if (!exists && strchr(name, ' '))
        return "no shell splits it, so give each word as an argument";
    return error;
}
