// JavaScript, with Node.
#include "tester/toolchain/build_steps.h"

#include <stdlib.h>
#include <strings.h>

enum { COMMON_JS, ES_MODULE }; // the modes

static step_result find_node(build *self, toolchain *tools) {
    tools->runtime = choose_tool(self, "NODE", "node");
    step_result step =
        describe_runtime(self, tools, STRING_LIST(support_path(self, "describe.cjs")));
    tools->compiler = tools->runtime;
    return step;
}

// The log starts with "PATH:LINE". An excerpt of the source follows, and then "SyntaxError: ...".
static span error_line_number(build *self, span log) {
    const char *colon = strrchr(arena_strndup(self->memory, next_line(&log)), ':');
    return leading_digits(span_of(colon ? colon + 1 : ""));
}

static const char *first_error(build *self, span log) {
    span message = find_substring(log, "\nSyntaxError: ");
    if (message.length == 0)
        return NULL;
    return format_error(self, error_line_number(self, log), rest_of_line_after(message, "\n"));
}

static step_result check_syntax(build *self, const char *script) {
    return run_compiler(self, STRING_LIST("--check", script));
}

// An ES module can import its neighbours only if it runs in place. Node decides that by a nearby
// package.json. If Node may not read that file, the run will say so.
static bool can_run_in_place(build *self) {
    step_result step = check_syntax(self, self->source_path);
    return step.succeeded || find_system_error(step.log);
}

// The extension .cjs or .mjs selects CommonJS or an ES module, whatever a nearby package.json says.
// So a .js source is tried as a copy with each of those extensions.
static built_program build_javascript(build *self, size_t mode, const built_program *previous) {
    bool has_fixed_mode = strcasecmp(extension_of(self->source_path), ".js") != 0;
    const char *script = self->source_path;
    if (!has_fixed_mode)
        script = copy_source(self, mode == COMMON_JS ? "copy.cjs" : "copy.mjs");
    step_result step = check_syntax(self, script);
    if (step.succeeded && mode == ES_MODULE && can_run_in_place(self))
        script = self->source_path;

    built_program attempt = attempt_from(self, step, self->tools->runtime.command);
    // The size is in KiB, just under a judge's 256 MB. Node crashes if its real stack is smaller.
    if (this_os.can_enlarge_stack)
        add_default_flags(self, &attempt.command, "--stack", "--stack-size=250000");
    append_strings(self, &attempt.command, "--require", support_path(self, "prelude.cjs"), script);
    set_variable(self->memory, &attempt.environment,
                 arena_printf(self->memory, "ENIGMATIC_SOURCE=%s", self->source_path));
    attempt.has_fixed_mode = has_fixed_mode;
    attempt.first_error = first_error(self, step.log);
    // The source is meant for the mode in which Node parses more of it.
    if (attempt.first_error && previous)
        attempt.is_error_final =
            strtol(error_line_number(self, step.log).text, NULL, 10) >=
            strtol(error_line_number(self, previous->status.log).text, NULL, 10);
    return attempt;
}

// Node prints "TypeError: ..." or "Error [CODE]: ..." after an empty line. The empty line
// distinguishes the message from the source excerpt above it, which may contain the same words.
static bool is_crash_cause(span line, span previous_line) {
    static const char *const markers[] = {"Error: ", "Error [", "FATAL ERROR: ", NULL};
    return previous_line.length == 0 && !is_indented(line) && contains_any(line, markers);
}

const language javascript_language = {
    .name = "JavaScript",
    .extensions = {".js", ".mjs", ".cjs"},
    .modes = {[COMMON_JS] = {.name = "CommonJS"}, [ES_MODULE] = {.name = "an ES module"}},
    .probe_source = "console.log('ok');\n",
    .find_tools = find_node,
    .build = build_javascript,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
};
