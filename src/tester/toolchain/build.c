// The parts of a build that all languages share: reading the source, trying each standard in turn,
// and deciding whether a failure is the source's or the toolchain's.
#include "tester/toolchain/build.h"

#include "tester/toolchain/build_steps.h"

#include <errno.h>

static void begin_build(build *self, const build_request *request) {
    *self = (build){.request = *request,
                    .seconds_left = request->seconds,
                    .source_text = span_of(""),
                    .log = span_of("")};
    self->memory = &self->result.memory;
    self->source_path = absolute_path(self->memory, request->source);
    self->source_folder = folder_of(self->memory, self->source_path);
    append_strings(self, &self->tool_environment, "ONLINE_JUDGE=1");
    append_strings(self, &self->result.source_names, base_name(request->source));
}

static built_program finish_build(build *self) {
    if (self->result.outcome == NOT_BUILT && self->result.error)
        self->result.outcome = TOOLCHAIN_ERROR;
    if (self->result.outcome != BUILT)
        self->result.log = log_for_user(self);
    append_strings(self, &self->result.environment, "ONLINE_JUDGE=1");
    arena_free(&self->last_run.memory);
    return self->result;
}

// `text` is what read_file() returned. The result is NULL if the text can be compiled.
static const char *why_unreadable(build *self, span text) {
    if (!text.text)
        return arena_printf(self->memory, "cannot open: %s", strerror(errno));
    if (text.length == MAX_SOURCE_BYTES)
        return arena_printf(self->memory, "a source must be under %d MiB", MAX_SOURCE_BYTES >> 20);
    if (prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff"))
        return "it is UTF-16; save it as UTF-8";
    return NULL;
}

static void read_source(build *self) {
    span text = read_file(self->memory, self->source_path, MAX_SOURCE_BYTES);
    const char *error = why_unreadable(self, text);
    if (error) {
        self->result.error = arena_printf(self->memory, "%s: %s", self->request.source, error);
        return;
    }
    // Copies of the source leave out a byte-order mark, because javac rejects one.
    self->source_text = subspan(text, byte_order_mark_length(text), text.length);
}

span restore_source_name(arena *memory, const built_program *program, const char *source,
                         span text) {
    if (!program->source_copy)
        return text;
    string_buffer restored = string_buffer_new(memory);
    while (text.length > 0) {
        span before_copy = before_substring(text, program->source_copy);
        string_buffer_append(&restored, before_copy);
        if (before_copy.length == text.length)
            break;
        string_buffer_append(&restored, span_of(source));
        text = subspan(text, before_copy.length + strlen(program->source_copy), text.length);
    }
    return string_buffer_span(&restored);
}

// ---- Trying each standard

static size_t count_errors(span log) {
    size_t errors = 0;
    while (log.length > 0)
        errors += contains(next_line(&log), "error");
    return errors;
}

// Returns whether the source builds. If it does not, self->attempts says why.
static bool build_under_any_standard(build *self) {
    const language *source_language = self->request.language;
    for (size_t i = 0; source_language->standards[i]; i++) {
        failed_attempt *attempt = &self->attempts[i];
        if (attempt->is_ruled_out)
            continue;
        self->result.variant.standard = i;
        if (source_language->build(self, source_language->standards[i]))
            return true;
        attempt->log = log_for_user(self);
        attempt->first_error = source_language->first_error(self, attempt->log);
        if (self->result.error || self->last_run.status != RUN_EXITED || self->is_standard_fixed ||
            self->is_error_final)
            break;
    }
    return false;
}

// Whether the compiler failed only because it does not know the standard or its flags.
static bool is_unknown_standard(const failed_attempt *attempt) {
    static const char *const markers[] = {"-std=", "edition", " option ", NULL};
    return !attempt->first_error && contains_any(attempt->log, markers);
}

// The attempt whose log the user is shown. That is normally the attempt with the fewest errors. But
// if an attempt failed and reported no error in the source, it is preferred: the source may be
// valid under its standard.
static const failed_attempt *most_relevant_attempt(const build *self) {
    const failed_attempt *best = &self->attempts[self->result.variant.standard];
    if (self->is_error_final || self->last_run.status != RUN_EXITED)
        return best;
    size_t fewest_errors = SIZE_MAX;
    for (size_t i = 0; i < MAX_STANDARDS; i++) {
        const failed_attempt *attempt = &self->attempts[i];
        if (!attempt->log.text || is_unknown_standard(attempt))
            continue;
        if (!attempt->first_error)
            return attempt;
        size_t errors = count_errors(attempt->log);
        if (errors < fewest_errors) {
            fewest_errors = errors;
            best = attempt;
        }
    }
    return best;
}

// ---- Probing the toolchain

static bool probe_prints_ok(build *probe) {
    run_request request = {.options.role = RUN_AS_SUBMISSION,
                           .command = probe->result.command,
                           .environment = probe->result.environment};
    return run_step(probe, request) && prefix_length(probe->last_run.output, "ok");
}

built_program probe_toolchain(const build_request *request) {
    build probe;
    begin_build(&probe, request);
    probe.request.folder = make_subfolder(&probe, "probe");
    // The subfolder stands in for the folder of a user's source.
    const char *name = arena_printf(probe.memory, "home/Main%s", request->language->extensions[0]);
    probe.source_text = span_of(request->language->probe_source);
    probe.source_path = write_build_file(&probe, name, probe.source_text);
    probe.source_folder = folder_of(probe.memory, probe.source_path);
    probe.request.source = probe.source_path;
    if (build_under_any_standard(&probe) && probe_prints_ok(&probe))
        probe.result.outcome = BUILT;
    else
        blame_broken_tool(&probe);
    return finish_build(&probe);
}

// ---- Describing a compile error

// Such as "C++17, C++23". NULL if the user chose the standard, or if the language has only one.
static const char *list_standards_tried(build *self) {
    string_buffer list = string_buffer_new(self->memory);
    for (size_t i = 0; i < MAX_STANDARDS && !self->is_standard_fixed; i++) {
        const char *name = self->request.language->standard_names[i];
        if (name && self->attempts[i].first_error)
            string_buffer_printf(&list, "%s%s", list.length > 0 ? ", " : "", name);
    }
    return list.length > 0 ? list.text : NULL;
}

// The first line with a version number that the compiler prints, or NULL. Java may print the value
// of JAVA_TOOL_OPTIONS before that line.
static const char *query_compiler_version(build *self) {
    string_list command = self->tool_command;
    append_strings(self, &command, self->request.language->version_argument);
    bool has_answered = run_tool(self, command);
    self->result.error = NULL; // the verdict does not depend on this step
    for (span rest = self->log; has_answered && rest.length > 0;) {
        span line = next_line(&rest);
        if (prefix_length(line, "Picked up "))
            continue;
        const char *text = arena_strndup(self->memory, line);
        if (text[0] == 'v' && is_digit(text[1])) // Node prints no name
            return arena_printf(self->memory, "%s %s", base_name(command.items[0]), text);
        if (strpbrk(text, "0123456789"))
            return text;
    }
    return NULL;
}

static void reject_source(build *self, const failed_attempt *attempt) {
    self->result.outcome = REJECTED;
    self->result.first_error = attempt->first_error;
    self->result.standards_tried = list_standards_tried(self);
    self->result.compiler_variable = self->tool_variable;
    self->result.compiler = query_compiler_version(self);
    self->log = attempt->log;
}

// ---- Assigning blame

// Sets the build's error and log, if the toolchain cannot build and run even the probe.
static void blame_toolchain_if_probe_fails(build *self) {
    built_program probe = probe_toolchain(&self->request);
    if (probe.outcome != BUILT) {
        self->result.error = arena_strndup(self->memory, span_of(probe.error));
        self->log = (span){arena_strndup(self->memory, probe.log), probe.log.length};
    }
    arena_free(&probe.memory);
}

static void blame_unexplained_failure(build *self) {
    const char *problem = self->last_run.status == RUN_EXITED
                              ? "failed, but reported no error in the source"
                              : "exceeded a limit on its memory or output";
    self->result.error = arena_printf(self->memory, "\"%s\" %s", self->tool_name, problem);
    mention_address_space_limit(self);
}

// Either marks a source that did not build as REJECTED, or sets the build's error.
static void assign_blame(build *self) {
    const failed_attempt *attempt = most_relevant_attempt(self);
    self->log = attempt->log;
    if (!self->is_error_final)
        blame_toolchain_if_probe_fails(self);
    if (!self->result.error && !attempt->first_error)
        blame_unexplained_failure(self);
    if (!self->result.error && self->request.language->blame_toolchain_if_unlike_judge)
        self->request.language->blame_toolchain_if_unlike_judge(self);
    if (!self->result.error)
        reject_source(self, attempt);
}

built_program build_program(const build_request *request) {
    build self;
    begin_build(&self, request);
    read_source(&self);
    if (!self.result.error && build_under_any_standard(&self))
        self.result.outcome = BUILT;
    else if (!self.result.error)
        assign_blame(&self);
    return finish_build(&self);
}

built_program build_sanitized_program(const build_request *request, build_variant variant) {
    build self;
    begin_build(&self, request);
    read_source(&self);
    self.result.variant = variant;
    request->language->build_with_sanitizers(&self, request->language->standards[variant.standard]);
    return finish_build(&self);
}
