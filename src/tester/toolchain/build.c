#include "tester/toolchain/build.h"

#include "tester/toolchain/build_steps.h"

#include <errno.h>

// Judges take 64 to 256 KB. This is only to keep a stray file from filling our memory.
enum { LONGEST_SOURCE = 64 << 20 };

static const char *why_unfit(build *self, span text) {
    if (!text.text)
        return arena_printf(self->memory, "cannot open: %s", strerror(errno));
    if (text.length == LONGEST_SOURCE)
        return arena_printf(self->memory, "a source must be under %d MiB", LONGEST_SOURCE >> 20);
    if (prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff"))
        return "it is UTF-16; save it as UTF-8";
    return NULL;
}

static void open_build(build *self, const build_request *request) {
    *self = (build){.of = *request, .seconds_left = request->seconds, .text = span_of("")};
    self->memory = &self->made.memory;
    self->log = self->text;
    self->path = absolute_path(self->memory, request->source);
    self->home = folder_of(self->memory, self->path);
    add_words(self, &self->environment, "ONLINE_JUDGE=1");
    add_words(self, &self->made.source_names, base_name(request->source));
}

static void read_source(build *self) {
    span text = read_file(self->memory, self->path, LONGEST_SOURCE);
    const char *fault = why_unfit(self, text);
    if (fault)
        self->made.error = arena_printf(self->memory, "%s: %s", self->of.source, fault);
    else // javac refuses a byte-order mark
        self->text = subspan(text, byte_order_mark_length(text), text.length);
}

static built_program close_build(build *self) {
    if (self->made.outcome == NOT_BUILT && self->made.error)
        self->made.outcome = TOOLCHAIN_ERROR;
    if (self->made.outcome != BUILT)
        self->made.log = restore_source_name(self->memory, &self->made, self->of.source, self->log);
    add_words(self, &self->made.environment, "ONLINE_JUDGE=1");
    arena_free(&self->run.texts);
    return self->made;
}

span restore_source_name(arena *memory, const built_program *program, const char *source,
                         span text) {
    if (!program->copy)
        return text;
    size_t most_copies = text.length / strlen(program->copy);
    char *renamed = arena_alloc(memory, text.length + most_copies * strlen(source) + 1);
    char *out = renamed;
    while (text.length > 0) {
        size_t matched = prefix_length(text, program->copy);
        if (matched > 0)
            out += sprintf(out, "%s", source);
        else
            *out++ = text.text[0];
        text = subspan(text, MAX(matched, 1), text.length);
    }
    return (span){renamed, (size_t)(out - renamed)};
}

// A tool that never speaks of the source does not know the dialect, and is farthest of all.
static size_t distance_from_building(build *self) {
    span log = restore_source_name(self->memory, &self->made, self->of.source, self->log);
    if (!contains(log, base_name(self->of.source)))
        return SIZE_MAX;
    size_t errors = 0;
    while (log.length > 0)
        errors += contains(next_line(&log), "error");
    return errors;
}

// If none builds, self->log is that of the nearest.
static bool build_in_some_dialect(build *self) {
    const language *in = self->of.in;
    span nearest_log = self->log;
    const char *nearest_copy = NULL;
    size_t nearest = SIZE_MAX;
    for (size_t i = 0; in->standards[i] && !self->has_no_other_dialect; i++) {
        self->made.variant.standard = i;
        if (in->build(self, in->standards[i]))
            return true;
        if (self->made.error || self->run.status != RUN_EXITED)
            return false;
        size_t distance = distance_from_building(self);
        if (i == 0 || distance < nearest) {
            nearest = distance;
            nearest_log = self->log;
            nearest_copy = self->made.copy;
        }
    }
    self->log = nearest_log;
    self->made.copy = nearest_copy;
    return false;
}

static bool says_ok(build *self) {
    run_request request = {.options.role = RUN_AS_SUBMISSION,
                           .command = self->made.command,
                           .environment = self->made.environment};
    return run_step(self, request) && prefix_length(self->run.output, "ok");
}

built_program probe_toolchain(const build_request *request) {
    build probe;
    open_build(&probe, request);
    probe.of.folder = make_subfolder(&probe, "probe");
    probe.text = span_of(request->in->probe_source);
    probe.path = write_text(
        &probe, arena_printf(probe.memory, "home/Main%s", request->in->extensions[0]), probe.text);
    probe.of.source = probe.path;
    probe.home = folder_of(probe.memory, probe.path);
    if (build_in_some_dialect(&probe) && says_ok(&probe))
        probe.made.outcome = BUILT;
    else if (!probe.made.error)
        blame_the_tool(&probe, "fails even on the simplest program");
    return close_build(&probe);
}

static void judge_refusal(build *self) {
    if (self->run.status == RUN_KILLED) {
        blame_the_tool(self, arena_printf(self->memory, "was ended by %s", self->run.error));
        return;
    }
    if (self->run.status != RUN_EXITED) {
        self->made.outcome = REJECTED;
        self->made.error = "the compiler passed a limit of memory or output";
        return;
    }
    if (self->of.in->doubt_refusal)
        self->of.in->doubt_refusal(self);
    if (!self->made.error)
        self->made.outcome = REJECTED;
}

built_program build_program(const build_request *request) {
    build self;
    open_build(&self, request);
    read_source(&self);
    if (!self.made.error && build_in_some_dialect(&self))
        self.made.outcome = BUILT;
    else if (!self.made.error)
        judge_refusal(&self);
    built_program made = close_build(&self);
    if (made.outcome != REJECTED)
        return made;

    built_program probe = probe_toolchain(request);
    bool tools_work = probe.outcome == BUILT;
    arena_free(tools_work ? &probe.memory : &made.memory);
    return tools_work ? made : probe;
}

built_program build_sanitized_program(const build_request *request, build_variant variant) {
    build self;
    open_build(&self, request);
    self.made.variant = variant;
    request->in->build_with_sanitizers(&self, request->in->standards[variant.standard]);
    return close_build(&self);
}
