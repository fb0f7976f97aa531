// The parts of a build that all languages share: reading the source, trying each mode in turn, and
// deciding whether a failure is the source's or the toolchain's.
#include "tester/toolchain/build_steps.h"

#include <errno.h>

// Returns NULL, or says why the source cannot be compiled.
static const char *read_source(build *self) {
    self->source_path = absolute_path(self->memory, self->request.source);
    append_strings(self, &self->source_aliases, self->source_path);
    span text = read_file(self->memory, self->source_path, MAX_SOURCE_BYTES);
    if (!text.text)
        return arena_printf(self->memory, "cannot open: %s", strerror(errno));
    if (text.length == MAX_SOURCE_BYTES)
        return arena_printf(self->memory, "a source must be under %d MiB", MAX_SOURCE_BYTES >> 20);
    if (prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff"))
        return "it is UTF-16; save it as UTF-8";
    // Copies of the source leave out a byte-order mark, because javac rejects one.
    self->source_text = subspan(text, byte_order_mark_length(text), text.length);
    return NULL;
}

static built_program fail_to_read(build *self, const char *reason) {
    return (built_program){
        .status = toolchain_failure(self, span_of(""), "%s: %s", self->request.name, reason)};
}

// ---- Trying each mode

typedef struct {
    built_program items[MAX_BUILD_MODES];
    size_t count;
} attempt_list;

static bool is_worth_another_attempt(const build *self, const built_program *attempt) {
    size_t next_mode = attempt->mode + 1;
    if (next_mode == MAX_BUILD_MODES || !self->tools->language->modes[next_mode].name)
        return false;
    return is_rejection(attempt->status) && !attempt->has_fixed_mode && !attempt->is_error_final;
}

// Returns the last attempt.
static const built_program *try_each_mode(build *self, attempt_list *attempts) {
    const built_program *previous = NULL;
    do {
        size_t mode = attempts->count++;
        attempts->items[mode] = self->tools->language->build(self, mode, previous);
        attempts->items[mode].mode = mode;
        previous = &attempts->items[mode];
    } while (is_worth_another_attempt(self, previous));
    return previous;
}

static size_t count_errors(span log) {
    size_t errors = 0;
    while (log.length > 0)
        errors += contains(next_line(&log), "error");
    return errors;
}

// Whether the compiler failed only because it does not know the mode's flags.
static bool is_unknown_mode(const built_program *attempt) {
    static const char *const markers[] = {"-std=", "edition", " option ", NULL};
    return !attempt->first_error && contains_any(attempt->status.log, markers);
}

// The attempt whose log the user is shown. That is normally the attempt with the fewest errors. But
// if an attempt failed and reported no error in the source, it is preferred: the source may be
// valid in its mode.
static const built_program *most_relevant_attempt(const attempt_list *attempts) {
    const built_program *best = &attempts->items[attempts->count - 1];
    if (best->is_error_final)
        return best;
    size_t fewest_errors = SIZE_MAX;
    for (size_t i = 0; i < attempts->count; i++) {
        const built_program *attempt = &attempts->items[i];
        if (is_unknown_mode(attempt))
            continue;
        if (!attempt->first_error)
            return attempt;
        size_t errors = count_errors(attempt->status.log);
        if (errors < fewest_errors) {
            fewest_errors = errors;
            best = attempt;
        }
    }
    return best;
}

// ---- Probing the toolchain

step_result probe_toolchain(const build_request *request) {
    const language *source_language = request->tools->language;
    build probe = begin_build(request);
    probe.request.folder = make_subfolder(&probe, "probe");
    // The subfolder stands in for the folder of a user's source.
    const char *name = arena_printf(probe.memory, "home/Main%s", source_language->extensions[0]);
    probe.source_text = span_of(source_language->probe_source);
    probe.source_path = write_build_file(&probe, name, probe.source_text);
    probe.request.name = probe.source_path;
    probe.request.source = probe.source_path;

    built_program program = source_language->build(&probe, 0, NULL);
    step_result step = program.status;
    if (step.succeeded) {
        run_request run = {.command = program.command, .environment = program.environment};
        step = run_step(&probe, &probe.tools->compiler, run);
        step.succeeded &= prefix_length(step.output, "ok") > 0;
    }
    return blame_tool_if_failed(&probe, &probe.tools->compiler, step);
}

// ---- Describing a compile error

// Such as "C++17, C++23". NULL if the user chose the mode, or if the language has only one.
static const char *list_modes_tried(build *self, const attempt_list *attempts) {
    string_buffer list = string_buffer_new(self->memory);
    for (size_t i = 0; i < attempts->count; i++) {
        const char *name = self->tools->language->modes[i].name;
        if (name && attempts->items[i].first_error && !attempts->items[i].has_fixed_mode)
            string_buffer_printf(&list, "%s%s", list.length > 0 ? ", " : "", name);
    }
    return list.length > 0 ? list.text : NULL;
}

// The first line with a version number that the compiler prints, or NULL. Java may print the value
// of JAVA_TOOL_OPTIONS before that line.
static const char *query_compiler_version(build *self) {
    step_result step = run_compiler(self, STRING_LIST(self->tools->language->version_argument));
    for (span rest = step.log; step.succeeded && rest.length > 0;) {
        span line = next_line(&rest);
        if (prefix_length(line, "Picked up "))
            continue;
        const char *text = arena_strndup(self->memory, line);
        if (text[0] == 'v' && is_digit(text[1])) // Node prints no name
            return arena_printf(self->memory, "%s %s", base_name(self->tools->compiler.name), text);
        if (strpbrk(text, "0123456789"))
            return text;
    }
    return NULL;
}

// ---- Assigning blame

// A compiler reports a failed system call at the line that it had reached, as it does an error in
// the source. But an #error directive or a file name may have the same words.
static bool is_system_error(const build *self, const char *error) {
    const char *words = find_system_error(span_of(error));
    return words && !contains(self->source_text, words) && !strstr(self->request.name, words);
}

// The attempt's own status if the source is to blame, and otherwise a toolchain error.
static step_result assign_blame(build *self, const built_program *attempt) {
    const language *source_language = self->tools->language;
    span log = attempt->status.log;
    if (attempt->first_error && source_language->difference_from_judge) {
        const char *difference = source_language->difference_from_judge(self, attempt);
        if (difference)
            return toolchain_failure(self, log, "%s", difference);
    }
    bool is_plain_typo = attempt->is_error_final && attempt->mode == 0 && attempt->first_error;
    if (!is_plain_typo) {
        step_result probe = probe_toolchain(&self->request);
        if (!probe.succeeded)
            return probe;
    }
    if (!attempt->first_error)
        return toolchain_failure(self, log, "\"%s\" failed, but reported no error in the source%s",
                                 self->tools->compiler.name, address_space_remark(self));
    if (is_system_error(self, attempt->first_error))
        return toolchain_failure(self, log, "the build failed for a reason outside the source: %s",
                                 attempt->first_error);
    return attempt->status;
}

built_program build_program(const build_request *request) {
    build self = begin_build(request);
    const char *read_error = read_source(&self);
    if (read_error)
        return fail_to_read(&self, read_error);
    attempt_list attempts = {0};
    built_program program = *try_each_mode(&self, &attempts);
    if (is_rejection(program.status)) {
        program = *most_relevant_attempt(&attempts);
        program.status = assign_blame(&self, &program);
    }
    if (is_rejection(program.status)) {
        program.modes_tried = list_modes_tried(&self, &attempts);
        program.compiler = query_compiler_version(&self);
        program.compiler_variable = self.tools->compiler.variable;
    }
    append_strings(&self, &program.source_names, base_name(request->name));
    program.source_aliases = self.source_aliases;
    return program;
}

built_program build_sanitized_program(const build_request *request, size_t mode) {
    build self = begin_build(request);
    const char *read_error = read_source(&self);
    if (read_error)
        return fail_to_read(&self, read_error);
    return request->tools->language->build_with_sanitizers(&self, mode);
}
