#include "tester/toolchain/build_steps.h"

#include <errno.h>

// ---- Running

void blame_the_tool(build *self, const char *what_it_did) {
    self->made.error = arena_printf(
        self->memory,
        "%s needs \"%s\", which %s; install or mend it, or name another in the variable %s",
        self->of.in->name, self->tool, what_it_did, self->variable);
}

static void note_trouble_with_the_run(build *self, run_role role) {
    const run_result *run = &self->run;
    bool tool_is_missing = run->status == RUN_NOT_STARTED && role == RUN_AS_TOOL;
    if (run->status == RUN_CANCELLED)
        self->made.error = "the build was interrupted";
    else if (run->status == RUN_CPU_LIMIT || run->status == RUN_IDLE_LIMIT)
        self->made.error =
            arena_printf(self->memory, "\"%s\" did not finish within the %g s of --build-time",
                         self->tool, self->of.seconds);
    else if (tool_is_missing && run->start_errno == ENOENT)
        blame_the_tool(self, "was not found");
    else if (tool_is_missing)
        blame_the_tool(self, arena_printf(self->memory, "does not start (%s)", run->error));
}

bool run_step(build *self, run_request request) {
    if (self->made.error)
        return false;
    // Generous, but they keep a runaway template from taking the machine with it.
    request.options.limits = (run_limits){.seconds = MAX(self->seconds_left, 0),
                                          .idle_seconds = MAX(self->seconds_left, 0),
                                          .memory = UINT64_C(4) << 30,
                                          .stack = 64 << 20,
                                          .output = 4 << 20};
    request.options.cancel = self->of.cancel;
    if (request.options.role == RUN_AS_TOOL)
        self->tool = request.command.items[0];
    arena_free(&self->run.texts);
    self->run = self->of.run(self->of.context, &request);
    self->seconds_left -= run_duration(&self->run);
    self->log =
        span_of(arena_printf(self->memory, "%s%s", self->run.output.text, self->run.errors.text));
    note_trouble_with_the_run(self, request.options.role);
    return run_succeeded(&self->run);
}

bool run_tool(build *self, string_list command) {
    return run_step(self, (run_request){.options.role = RUN_AS_TOOL,
                                        .command = command,
                                        .environment = self->environment});
}

bool run_own_step(build *self, string_list command) {
    if (!run_tool(self, command) && !self->made.error)
        blame_the_tool(self, "fails even on the simplest program");
    return !self->made.error;
}

// Takes words up to an empty one, or to the end.
static string_list take_words(build *self, span *rest) {
    string_list items = {0};
    while (rest->length > 0) {
        span word = span_of(rest->text);
        *rest = subspan(*rest, MIN(word.length + 1, rest->length), rest->length);
        if (word.length == 0)
            break;
        add_words(self, &items, arena_strndup(self->memory, word));
    }
    return items;
}

bool take_start(build *self) {
    static const char mark[] = "started as";
    span rest = find_substring(self->run.output, mark);
    rest = subspan(rest, MIN(sizeof mark, rest.length), rest.length);
    self->made.environment = take_words(self, &rest);
    self->made.command = take_words(self, &rest);
    if (self->made.command.count == 0 && !self->made.error)
        blame_the_tool(self, "fails even on the simplest program");
    return !self->made.error;
}

// ---- Files

static void note_write_error(build *self, const char *path) {
    if (!self->made.error)
        self->made.error =
            arena_printf(self->memory, "%s: cannot write: %s", path, strerror(errno));
}

const char *make_subfolder(build *self, const char *name) {
    const char *path = arena_printf(self->memory, "%s/%s", self->of.folder, name);
    if (!make_folders(path))
        note_write_error(self, path);
    return path;
}

const char *write_text(build *self, const char *name, span text) {
    make_subfolder(self, folder_of(self->memory, name));
    const char *path = arena_printf(self->memory, "%s/%s", self->of.folder, name);
    remove(path);
    if (!write_file(path, text))
        note_write_error(self, path);
    return path;
}

const char *write_support_file(build *self, const char *name) {
    const support_file *file = support_files;
    while (strcmp(file->name, name) != 0)
        file++;
    return write_text(self, arena_printf(self->memory, "added/%s", name), span_of(file->text));
}

const char *copy_source(build *self, const char *name, const char *first_line) {
    size_t head = strlen(first_line);
    char *text = arena_alloc(self->memory, head + self->text.length + 1);
    memcpy(text, first_line, head + 1);
    memcpy(text + head, self->text.text, self->text.length);
    self->made.copy = write_text(self, arena_printf(self->memory, "source/%s", name),
                                 (span){text, head + self->text.length});
    return self->made.copy;
}

const char *place_for_program(build *self) {
    const char *path = arena_printf(self->memory, "%s/program%s", make_subfolder(self, "built"),
                                    this_os.executable_extension);
    self->made.command = (string_list){0};
    add_words(self, &self->made.command, path);
    return path;
}

const char *source_argument(build *self) {
    const char *name = path_for_compilers(self->memory, self->of.source);
    return strchr("-@+", name[0]) ? arena_printf(self->memory, "./%s", name) : name;
}
