#include "toolchain/tools.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *absolute_path(const char *path) {
    bool has_drive = POSIX_OR_WINDOWS(false, path[0] && path[1] == ':');
    bool has_root = path[0] == '/' || POSIX_OR_WINDOWS(false, path[0] == '\\');
    program_path here;
    if (has_drive || has_root || !getcwd(here.text, sizeof here.text))
        return path;
    return concatenated(here.text, "/", path);
}

argument_list choose_tool(build *self, const char *variable, const char *usual) {
    self->tool_variable = variable;
    const char *chosen = getenv(variable);
    argument_list tool = {0};
    if (chosen && is_regular_file(chosen)) // a path may have spaces, and need no quotes
        add_arguments(&tool, chosen);
    else if (chosen)
        tool = split_arguments(chosen);
    if (tool.count == 0)
        add_arguments(&tool, usual);
    // An interpreter is started in another folder.
    if (base_name(tool.words[0]) != tool.words[0])
        tool.words[0] = concatenated(absolute_path(tool.words[0]));
    return tool;
}

bool run_tool(build *self, argument_list command) {
    if (self->trouble)
        return false;
    // Generous, but they keep a runaway template from taking the machine with it.
    const uint64_t memory = UINT64_C(4) << 30;
    const uint64_t stack = 64 << 20;
    const double shortest = 0.001; // 0 would mean no limit
    double seconds = MAX(self->seconds_left - self->seconds_held_back, shortest);
    process_request request = {.command = command.words,
                               .input = POSIX_OR_WINDOWS("/dev/null", "NUL"),
                               .seconds = seconds,
                               .wall_seconds = seconds,
                               .memory = memory,
                               .stack = stack};
    self->tool = command;
    self->start_error = child_run(&request, self->log);
    if (self->start_error)
        return false;
    self->seconds_left -= self->log->wall_seconds;
    return child_succeeded(self->log);
}

bool log_mentions(const build *self, const char *text) {
    return self->start_error == 0 && strstr(self->log->errors, text);
}

const char *in_folder(const build *self, const char *name) {
    return concatenated(self->folder, "/", name);
}

static void note_write_error(build *self, const char *path) {
    if (!self->trouble)
        self->trouble = concatenated(path, ": cannot write: ", strerror(errno));
}

const char *make_subfolder(build *self, const char *name) {
    const char *path = in_folder(self, name);
    if (!make_folder(path) && errno != EEXIST)
        note_write_error(self, path);
    return path;
}

static const char *write_parts(build *self, const char *name, const char *head, span rest) {
    const char *path = in_folder(self, name);
    FILE *file = fopen(path, "wb");
    if (!file) {
        note_write_error(self, path);
        return path;
    }
    fputs(head, file);
    fwrite(rest.text, 1, rest.length, file);
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed)
        note_write_error(self, path);
    return path;
}

const char *write_text(build *self, const char *name, const char *text) {
    return write_parts(self, name, text, (span){"", 0});
}

const char *copy_source(build *self, const char *name, const char *first_line) {
    return write_parts(self, name, first_line, self->text);
}
