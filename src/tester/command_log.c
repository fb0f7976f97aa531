#include "tester/command_log.h"

#include "os/terminal.h"
#include "util/string_buffer.h"

void command_log_init(command_log *self, void (*show)(const char *description)) {
    *self = (command_log){.show = show};
    self->lock = monitor_new(&self->memory);
}

void command_log_free(command_log *self) {
    arena_free(&self->memory);
}

// An inherited variable is not shown, because there are many and they may be secret. Nor is the
// temporary folder, which the runner replaces.
static bool should_show_variable(const char *entry) {
    return !prefix_length(span_of(entry), this_os.temp_folder_variable) &&
           !string_list_contains(process_environment(), entry);
}

// The command as it could be typed into a shell.
static const char *command_line_of(arena *memory, const run_request *request) {
    string_buffer line = string_buffer_new(memory);
    for (size_t i = 0; i < request->environment.count; i++) {
        const char *entry = request->environment.items[i];
        const char *equals = strchr(entry, '=');
        if (equals && should_show_variable(entry))
            string_buffer_printf(&line, "%.*s=%s ", (int)(equals - entry), entry,
                                 shell_quote_if_needed(memory, equals + 1));
    }
    for (size_t i = 0; i < request->command.count; i++)
        string_buffer_printf(&line, "%s%s", i > 0 ? " " : "",
                             shell_quote_if_needed(memory, request->command.items[i]));
    return line.text;
}

static const char *purpose_of(arena *memory, const run_request *request) {
    const run_options *options = &request->options;
    if (options->role == RUN_AS_TOOL)
        return "build";
    if (request->input.length == 0)
        return "check the build";
    const char *folder = options->role == RUN_AS_USER ? "this folder" : "an empty temporary folder";
    return arena_printf(memory,
                        "run in %s, with %g s of CPU time, %u MB of memory and %u MB of stack",
                        folder, options->limits.seconds, (unsigned)(options->limits.memory >> 20),
                        (unsigned)(options->limits.stack >> 20));
}

void command_log_add(command_log *self, const run_request *request) {
    if (!self->show)
        return;
    arena scratch = {0};
    const char *line = command_line_of(&scratch, request);
    monitor_lock(self->lock);
    if (!string_list_contains(self->shown, line)) {
        const char *kept = arena_strndup(&self->memory, span_of(line));
        string_list_append(&self->memory, &self->shown, STRING_LIST(kept));
        self->show(arena_printf(&scratch, "%s: %s", purpose_of(&scratch, request), line));
    }
    monitor_unlock(self->lock);
    arena_free(&scratch);
}
