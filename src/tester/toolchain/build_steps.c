// The steps of a build that run a tool or write a file.
#include "tester/toolchain/build_steps.h"

#include "util/short_string.h"

#include <errno.h>

// ---- Running tools

void blame_tool(build *self, const char *problem) {
    self->result.error =
        arena_printf(self->memory,
                     "%s needs \"%s\", which %s; install or repair it, or select another with the "
                     "environment variable %s",
                     self->request.language->name, self->tool_name, problem, self->tool_variable);
}

void blame_broken_tool(build *self) {
    if (self->result.error)
        return;
    blame_tool(self, "fails even on the simplest program");
    mention_address_space_limit(self);
}

// Returns NULL if the run lacked no resource. Only a tool's output is searched. A built program may
// report a lack of memory because a sanitizer cannot reserve its address space, and sanitizers.c
// deals with that case.
static const char *resource_exhausted_by_last_run(build *self, run_role role) {
    const run_result *run = &self->last_run;
    const char *source_name = base_name(self->request.source);
    if (run->status == RUN_SYSTEM_ERROR)
        return exhausted_resource(span_of(run->error), source_name, span_of(""));
    if (role != RUN_AS_TOOL || run_succeeded(run))
        return NULL;
    return exhausted_resource(log_for_user(self), source_name, self->source_text);
}

const char *describe_address_space_limit(build *self) {
    uint64_t limit = address_space_limit();
    if (limit == 0)
        return NULL;
    return arena_printf(self->memory, "ulimit -v limits the address space to %s MB",
                        format_with_commas(limit >> 20).text);
}

void mention_address_space_limit(build *self) {
    const char *limit = describe_address_space_limit(self);
    if (limit)
        self->result.error = arena_printf(self->memory, "%s; %s", self->result.error, limit);
}

static void blame_resource(build *self, const char *resource) {
    if (self->last_run.status == RUN_SYSTEM_ERROR)
        self->result.error = arena_printf(self->memory, "the build ran out of %s (%s)", resource,
                                          self->last_run.error);
    else
        self->result.error =
            arena_printf(self->memory, "\"%s\" ran out of %s", self->tool_name, resource);
    if (strstr(resource, "memory"))
        mention_address_space_limit(self);
}

static void blame_signal(build *self) {
    self->result.error =
        arena_printf(self->memory, "\"%s\" was ended by %s", self->tool_name, self->last_run.error);
    mention_address_space_limit(self);
}

// Sets the build's error if the last run failed in a way that no later step can make up for.
static void check_last_run(build *self, run_role role) {
    const run_result *run = &self->last_run;
    const char *resource = resource_exhausted_by_last_run(self, role);
    bool tool_did_not_start = run->status == RUN_SYSTEM_ERROR && role == RUN_AS_TOOL;
    if (run->status == RUN_CANCELLED)
        self->result.error = "the build was interrupted";
    else if (run->status == RUN_CPU_LIMIT || run->status == RUN_IDLE_LIMIT)
        self->result.error =
            arena_printf(self->memory, "\"%s\" did not finish within the %g s of --build-time",
                         self->tool_name, self->request.seconds);
    else if (resource)
        blame_resource(self, resource);
    else if (run->status == RUN_SYSTEM_ERROR && run->start_errno == 0) // the runner itself failed
        self->result.error = arena_strndup(self->memory, span_of(run->error));
    else if (tool_did_not_start && run->start_errno == ENOENT)
        blame_tool(self, "was not found");
    else if (tool_did_not_start)
        blame_tool(self, arena_printf(self->memory, "does not start (%s)", run->error));
    else if (run->status == RUN_KILLED && role == RUN_AS_TOOL)
        blame_signal(self);
}

span log_for_user(build *self) {
    return restore_source_name(self->memory, &self->result, self->request.source, self->log);
}

const char *format_error(build *self, span line_number, span message) {
    return arena_printf(self->memory, "%s%s%s: %s", self->request.source,
                        line_number.length > 0 ? ":" : "", arena_strndup(self->memory, line_number),
                        arena_strndup(self->memory, message));
}

// The sizes are generous. They only stop a runaway template from exhausting the machine.
static run_limits step_limits(const build *self) {
    double seconds = MAX(self->seconds_left, 0);
    return (run_limits){.seconds = seconds,
                        .idle_seconds = seconds,
                        .memory = UINT64_C(4) << 30,
                        .stack = 64 << 20,
                        .output = 4 << 20};
}

bool run_step(build *self, run_request request) {
    if (self->result.error)
        return false;
    request.options.limits = step_limits(self);
    request.options.cancel = self->request.cancel;
    if (request.options.role == RUN_AS_TOOL)
        self->tool_name = request.command.items[0];

    run_result *run = &self->last_run;
    arena_free(&run->memory);
    *run = self->request.run(self->request.context, &request);
    self->seconds_left -= run_duration(run);
    const char *log =
        arena_printf(self->memory, "%s%s", run->output.text, run->standard_error.text);
    self->log = without_colours(self->memory, span_of(log));
    check_last_run(self, request.options.role);
    return run_succeeded(run);
}

bool run_tool(build *self, string_list command) {
    return run_step(self, (run_request){.options.role = RUN_AS_TOOL,
                                        .command = command,
                                        .environment = self->tool_environment});
}

bool run_tool_or_blame_it(build *self, string_list command) {
    if (!run_tool(self, command))
        blame_broken_tool(self);
    return !self->result.error;
}

// Takes NUL-terminated strings from `rest`, up to an empty string or the end of the text.
static string_list take_strings(build *self, span *rest) {
    string_list strings = {0};
    while (rest->length > 0) {
        span string = span_of(rest->text);
        *rest = subspan(*rest, MIN(string.length + 1, rest->length), rest->length);
        if (string.length == 0)
            break;
        append_strings(self, &strings, arena_strndup(self->memory, string));
    }
    return strings;
}

bool set_command_from_invocation(build *self) {
    // A wrapper may print a banner before the marker.
    static const char marker[] = "started as";
    span rest = find_substring(self->last_run.output, marker);
    rest = subspan(rest, MIN(sizeof marker, rest.length), rest.length);
    self->result.environment = take_strings(self, &rest);
    self->result.command = take_strings(self, &rest);
    if (self->result.command.count == 0)
        blame_broken_tool(self);
    return !self->result.error;
}

// ---- Files

static void set_write_error(build *self, const char *path) {
    if (!self->result.error)
        self->result.error =
            arena_printf(self->memory, "%s: cannot write: %s", path, strerror(errno));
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
    remove(path); // an attempt under an earlier standard may have written it
    if (!write_file(path, text))
        set_write_error(self, path);
    return path;
}

const char *write_support_file(build *self, const char *name) {
    const support_file *file = support_files;
    while (strcmp(file->name, name) != 0)
        file++;
    const char *path_in_build = arena_printf(self->memory, "support/%s", name);
    return write_build_file(self, path_in_build, span_of(file->text));
}

const char *copy_source(build *self, const char *name, const char *prefix) {
    string_buffer text = string_buffer_new(self->memory);
    string_buffer_append(&text, span_of(prefix));
    string_buffer_append(&text, self->source_text);
    const char *path_in_build = arena_printf(self->memory, "source/%s", name);
    self->result.source_copy = write_build_file(self, path_in_build, string_buffer_span(&text));
    return self->result.source_copy;
}

const char *prepare_executable_path(build *self) {
    const char *path = arena_printf(self->memory, "%s/program%s", make_subfolder(self, "built"),
                                    this_os.executable_extension);
    self->result.command = (string_list){0};
    append_strings(self, &self->result.command, path);
    return path;
}

const char *source_argument(build *self) {
    const char *name = path_for_compilers(self->memory, self->request.source);
    return strchr("-@+", name[0]) ? arena_printf(self->memory, "./%s", name) : name;
}
