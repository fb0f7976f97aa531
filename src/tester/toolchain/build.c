// The parts of a build that all languages share: reading the source, trying each standard in turn,
// and deciding whether a failure is the source's or the toolchain's.
#include "tester/toolchain/build.h"

#include "tester/toolchain/build_steps.h"

#include <errno.h>

// Judges accept 64 to 256 KB. This limit only keeps a stray file from filling the memory.
enum { MAX_SOURCE_BYTES = 64 << 20 };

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

// The last tool's output, with the user's name for the source.
static span log_for_user(build *self) {
    return restore_source_name(self->memory, &self->result, self->request.source, self->log);
}

static built_program finish_build(build *self) {
    if (self->result.outcome == NOT_BUILT && self->result.error)
        self->result.outcome = TOOLCHAIN_ERROR;
    if (self->result.outcome != BUILT)
        self->result.log = log_for_user(self);
    append_strings(self, &self->result.environment, "ONLINE_JUDGE=1");
    arena_free(&self->last_run.texts);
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
    if (!program->copy)
        return text;
    string_buffer restored = string_buffer_new(memory);
    while (text.length > 0) {
        span before_copy = before_substring(text, program->copy);
        string_buffer_append(&restored, before_copy);
        if (before_copy.length == text.length)
            break;
        string_buffer_append(&restored, span_of(source));
        text = subspan(text, before_copy.length + strlen(program->copy), text.length);
    }
    return string_buffer_span(&restored);
}

// The number of errors in the last tool's output. If the output never names the source, the
// compiler does not know the standard, and the result is SIZE_MAX.
static size_t count_errors(build *self) {
    span log = log_for_user(self);
    if (!contains(log, base_name(self->request.source)))
        return SIZE_MAX;
    size_t errors = 0;
    while (log.length > 0)
        errors += contains(next_line(&log), "error");
    return errors;
}

// If the source builds under no standard, self->log is the log with the fewest errors.
static bool build_under_any_standard(build *self) {
    const char *const *standards = self->request.in->standards;
    span best_log = self->log;
    const char *best_copy = NULL;
    size_t fewest_errors = SIZE_MAX;
    for (size_t i = 0; standards[i] && !self->is_standard_fixed; i++) {
        self->result.variant.standard = i;
        if (self->request.in->build(self, standards[i]))
            return true;
        if (self->result.error || self->last_run.status != RUN_EXITED)
            return false;
        size_t errors = count_errors(self);
        if (i == 0 || errors < fewest_errors) {
            fewest_errors = errors;
            best_log = self->log;
            best_copy = self->result.copy;
        }
    }
    self->log = best_log;
    self->result.copy = best_copy;
    return false;
}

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
    const char *name = arena_printf(probe.memory, "home/Main%s", request->in->extensions[0]);
    probe.source_text = span_of(request->in->probe_source);
    probe.source_path = write_build_file(&probe, name, probe.source_text);
    probe.source_folder = folder_of(probe.memory, probe.source_path);
    probe.request.source = probe.source_path;
    if (build_under_any_standard(&probe) && probe_prints_ok(&probe))
        probe.result.outcome = BUILT;
    else
        blame_broken_tool(&probe);
    return finish_build(&probe);
}

// Either marks a source that did not build as REJECTED, or sets the build's error.
static void assign_blame(build *self) {
    if (self->last_run.status == RUN_KILLED) {
        blame_tool(self, arena_printf(self->memory, "was ended by %s", self->last_run.error));
        return;
    }
    if (self->last_run.status != RUN_EXITED) {
        self->result.outcome = REJECTED;
        self->result.error = "the compiler passed a limit of memory or output";
        return;
    }
    if (self->request.in->doubt_refusal)
        self->request.in->doubt_refusal(self);
    if (!self->result.error)
        self->result.outcome = REJECTED;
}

built_program build_program(const build_request *request) {
    build self;
    begin_build(&self, request);
    read_source(&self);
    if (!self.result.error && build_under_any_standard(&self))
        self.result.outcome = BUILT;
    else if (!self.result.error)
        assign_blame(&self);
    built_program program = finish_build(&self);
    if (program.outcome != REJECTED)
        return program;

    built_program probe = probe_toolchain(request);
    bool toolchain_works = probe.outcome == BUILT;
    arena_free(toolchain_works ? &probe.memory : &program.memory);
    return toolchain_works ? program : probe;
}

built_program build_sanitized_program(const build_request *request, build_variant variant) {
    build self;
    begin_build(&self, request);
    self.result.variant = variant;
    request->in->build_with_sanitizers(&self, request->in->standards[variant.standard]);
    return finish_build(&self);
}
