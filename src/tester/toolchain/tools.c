#include "tester/toolchain/tools.h"

#include <errno.h>

// ---- Running

void blame_the_tool(build *self, const char *what_it_did) {
    self->made.trouble = formatted(
        self->memory,
        "%s needs \"%s\", which %s; install or mend it, or name another in the variable %s",
        self->of.in->name, self->tool, what_it_did, self->variable);
}

static void note_trouble_with_the_run(build *self, run_role role) {
    const run_record *run = &self->run;
    bool tool_is_missing = run->end == RUN_NOT_STARTED && role == AS_TOOL;
    if (run->end == RUN_ABANDONED)
        self->made.trouble = "the build was interrupted";
    else if (run->end == RUN_OUT_OF_TIME || run->end == RUN_ASLEEP)
        self->made.trouble =
            formatted(self->memory, "\"%s\" did not finish within the %g s of --build-time",
                      self->tool, self->of.seconds);
    else if (tool_is_missing && strcmp(run->trouble, strerror(ENOENT)) == 0)
        blame_the_tool(self, "was not found");
    else if (tool_is_missing)
        blame_the_tool(self, formatted(self->memory, "does not start (%s)", run->trouble));
}

bool run_step(build *self, run_request request) {
    if (self->made.trouble)
        return false;
    // Generous, but they keep a runaway template from taking the machine with it.
    request.limits = (run_limits){.seconds = MAX(self->seconds_left, 0),
                                  .idle_seconds = MAX(self->seconds_left, 0),
                                  .memory = UINT64_C(4) << 30,
                                  .stack = 64 << 20,
                                  .output = 4 << 20};
    request.recalled = self->of.recalled;
    if (request.role == AS_TOOL)
        self->tool = request.command.words[0];
    arena_free(&self->run.texts);
    self->run = self->of.run(self->of.context, &request);
    self->seconds_left -= cost_of(&self->run);
    self->log =
        span_of(formatted(self->memory, "%s%s", self->run.output.text, self->run.errors.text));
    note_trouble_with_the_run(self, request.role);
    return run_succeeded(&self->run);
}

bool run_tool(build *self, word_list command) {
    return run_step(
        self, (run_request){.role = AS_TOOL, .command = command, .environment = self->environment});
}

bool run_own_step(build *self, word_list command) {
    if (!run_tool(self, command) && !self->made.trouble)
        blame_the_tool(self, "fails even on the simplest program");
    return !self->made.trouble;
}

// Takes words up to an empty one, or to the end.
static word_list take_words(build *self, span *rest) {
    word_list words = {0};
    while (rest->length > 0) {
        span word = span_of(rest->text);
        *rest = between(*rest, MIN(word.length + 1, rest->length), rest->length);
        if (word.length == 0)
            break;
        add_words(self, &words, copy_of(self->memory, word));
    }
    return words;
}

bool take_start(build *self) {
    static const char mark[] = "started as";
    span rest = from_first(self->run.output, mark);
    rest = between(rest, MIN(sizeof mark, rest.length), rest.length);
    self->made.environment = take_words(self, &rest);
    self->made.command = take_words(self, &rest);
    if (self->made.command.count == 0 && !self->made.trouble)
        blame_the_tool(self, "fails even on the simplest program");
    return !self->made.trouble;
}

// ---- Files

static void note_write_error(build *self, const char *path) {
    if (!self->made.trouble)
        self->made.trouble = formatted(self->memory, "%s: cannot write: %s", path, strerror(errno));
}

const char *make_subfolder(build *self, const char *name) {
    const char *path = formatted(self->memory, "%s/%s", self->of.folder, name);
    if (!make_folders(path))
        note_write_error(self, path);
    return path;
}

const char *write_text(build *self, const char *name, span text) {
    make_subfolder(self, folder_of(self->memory, name));
    const char *path = formatted(self->memory, "%s/%s", self->of.folder, name);
    remove(path);
    if (!write_file(path, text))
        note_write_error(self, path);
    return path;
}

const char *write_added(build *self, const char *name) {
    const added_file *file = added_files;
    while (strcmp(file->name, name) != 0)
        file++;
    return write_text(self, formatted(self->memory, "added/%s", name), span_of(file->text));
}

const char *copy_source(build *self, const char *name, const char *first_line) {
    size_t head = strlen(first_line);
    char *text = arena_take(self->memory, head + self->text.length + 1);
    memcpy(text, first_line, head + 1);
    memcpy(text + head, self->text.text, self->text.length);
    self->made.copy = write_text(self, formatted(self->memory, "source/%s", name),
                                 (span){text, head + self->text.length});
    return self->made.copy;
}

const char *place_for_program(build *self) {
    const char *path = formatted(self->memory, "%s/program%s", make_subfolder(self, "built"),
                                 this_system.program_ending);
    self->made.command = (word_list){0};
    add_words(self, &self->made.command, path);
    return path;
}

const char *source_argument(build *self) {
    const char *name = name_for_compilers(self->memory, self->of.source);
    return strchr("-@+", name[0]) ? formatted(self->memory, "./%s", name) : name;
}
