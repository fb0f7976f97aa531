// The steps of a build that run a tool or write a file.
#include "tester/toolchain/build_steps.h"

#include "util/short_string.h"

#include <errno.h>

build begin_build(const build_request *request) {
    return (build){.request = *request,
                   .memory = request->memory,
                   .tools = request->tools,
                   .seconds_left = request->seconds};
}

// ---- Failures that are not the source's

step_result toolchain_failure(build *self, span log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *error = arena_vprintf(self->memory, format, arguments);
    va_end(arguments);
    return (step_result){.toolchain_error = error, .output = span_of(""), .log = log};
}

const char *address_space_remark(build *self) {
    uint64_t limit = address_space_limit();
    if (limit == 0)
        return "";
    return arena_printf(self->memory, "; ulimit -v limits the address space to %s MB",
                        format_with_commas(limit >> 20).text);
}

// `problem` completes the phrase 'C++ needs "g++", which ...'.
static const char *describe_unusable_tool(build *self, const tool *unusable, const char *problem) {
    const char *remark = "";
    if (self->request.student_folder && self->tools->status.succeeded)
        remark = "; if it works outside a class, give it the folders it needs with --allow-read";
    return arena_printf(self->memory,
                        "%s needs \"%s\", which %s; install or repair it, or select another with "
                        "the environment variable %s%s",
                        self->tools->language->name, unusable->name, problem, unusable->variable,
                        remark);
}

step_result blame_tool_if_failed(build *self, const tool *responsible, step_result step) {
    if (!is_rejection(step))
        return step;
    const char *error =
        describe_unusable_tool(self, responsible, "fails even on the simplest program");
    return toolchain_failure(self, step.log, "%s%s", error, address_space_remark(self));
}

// Returns NULL unless the run failed in a way that no later step can make up for.
static const char *toolchain_error_of(build *self, const tool *responsible, const run_result *run,
                                      run_role role) {
    if (run->status == RUN_CANCELLED)
        return "the build was interrupted";
    if (run->status == RUN_CPU_LIMIT || run->status == RUN_IDLE_LIMIT)
        return arena_printf(self->memory, "\"%s\" did not finish within the %g s of --build-time",
                            responsible->name, self->request.seconds);
    if (run->status == RUN_MEMORY_LIMIT)
        return arena_printf(self->memory, "\"%s\" exceeded the limit on its memory",
                            responsible->name);
    if (run->status == RUN_SYSTEM_ERROR && run->start_errno == 0) // the runner itself failed
        return arena_strdup_or_null(self->memory, run->error);
    if (role != RUN_AS_TOOL)
        return NULL;
    if (run->status == RUN_SYSTEM_ERROR && run->start_errno == ENOENT)
        return describe_unusable_tool(self, responsible, "was not found");
    if (run->status == RUN_SYSTEM_ERROR)
        return describe_unusable_tool(
            self, responsible, arena_printf(self->memory, "does not start (%s)", run->error));
    if (run->status == RUN_KILLED)
        return arena_printf(self->memory, "\"%s\" was ended by %s%s", responsible->name, run->error,
                            address_space_remark(self));
    return NULL;
}

// ---- Running tools

// The sizes are generous. They only stop a runaway template from exhausting the machine.
static run_limits step_limits(const build *self) {
    double seconds = MAX(self->seconds_left, 0);
    return (run_limits){.seconds = seconds,
                        .idle_seconds = seconds,
                        .memory = UINT64_C(4) << 30,
                        .stack = 64 << 20,
                        .output = 4 << 20};
}

step_result run_step(build *self, const tool *responsible, run_request request) {
    if (self->write_error)
        return toolchain_failure(self, span_of(""), "%s", self->write_error);
    request.options.limits = step_limits(self);
    request.options.cancel = self->request.cancel;
    run_result run = self->request.run(self->request.context, &request);
    self->seconds_left -= run_duration(&run);

    span log = span_of(arena_printf(&run.memory, "%s%s", run.output.text, run.standard_error.text));
    log = without_colours(&run.memory, log);
    step_result result = {
        .succeeded = run_succeeded(&run),
        .toolchain_error = toolchain_error_of(self, responsible, &run, request.options.role),
        .output = {arena_strndup(self->memory, run.output), run.output.length},
        .log = replace_all(self->memory, log, self->source_aliases, self->request.name),
    };
    arena_free(&run.memory);
    return result;
}

step_result run_tool(build *self, const tool *responsible, string_list command) {
    run_request request = {
        .command = command, .environment = self->tools->environment, .options.role = RUN_AS_TOOL};
    return run_step(self, responsible, request);
}

step_result run_compiler(build *self, string_list arguments) {
    string_list command = self->tools->compiler.command;
    string_list_append(self->memory, &command, arguments);
    return run_tool(self, &self->tools->compiler, command);
}

built_program attempt_from(build *self, step_result step, string_list command) {
    built_program attempt = {.status = step, .environment = self->tools->environment};
    string_list_append(self->memory, &attempt.command, command);
    return attempt;
}

const char *format_error(build *self, span line_number, span message) {
    return arena_printf(self->memory, "%s%s%s: %s", self->request.name,
                        line_number.length > 0 ? ":" : "", arena_strndup(self->memory, line_number),
                        arena_strndup(self->memory, message));
}

// ---- Files

static void set_write_error(build *self, const char *path) {
    if (!self->write_error)
        self->write_error =
            arena_printf(self->memory, "%s: cannot write: %s", path, strerror(errno));
}

const char *support_path(build *self, const char *name) {
    return arena_printf(self->memory, "%s/%s", self->tools->support_folder, name);
}

const char *make_subfolder(build *self, const char *name) {
    const char *path = arena_printf(self->memory, "%s/%s", self->request.folder, name);
    if (!make_folders(path))
        set_write_error(self, path);
    return path;
}

const char *write_build_file(build *self, const char *name, span text) {
    make_subfolder(self, folder_of(self->memory, name));
    const char *path = arena_printf(self->memory, "%s/%s", self->request.folder, name);
    remove(path); // an attempt in an earlier mode may have written it
    if (!write_file(path, text))
        set_write_error(self, path);
    return path;
}

const char *copy_source(build *self, const char *name) {
    const char *path_in_build = arena_printf(self->memory, "source/%s", name);
    const char *copy = write_build_file(self, path_in_build, self->source_text);
    append_strings(self, &self->source_aliases, copy);
    return copy;
}

const char *executable_path(build *self) {
    return arena_printf(self->memory, "%s/program%s", make_subfolder(self, "built"),
                        this_os.executable_extension);
}

const char *source_argument(build *self) {
    const char *path = path_for_compilers(self->memory, self->request.source);
    return strchr("-@+", path[0]) ? arena_printf(self->memory, "./%s", path) : path;
}
