// JavaScript, with Node.
#include "tester/toolchain/build_steps.h"

#include <strings.h>

// The file that Node is to run. JavaScript's "standards" are the extensions .cjs and .mjs. The
// source is copied to a file with that extension, which selects CommonJS or an ES module whatever a
// nearby package.json says. A .mjs source runs in place, because its imports are relative to its
// own folder.
static const char *prepare_script(build *self, const char *standard) {
    if (strcasecmp(extension_of(self->source_path), ".mjs") == 0) {
        self->is_standard_fixed = true;
        return self->source_path;
    }
    return copy_source(self, arena_printf(self->memory, "copy%s", standard), "");
}

static bool build_javascript(build *self, const char *standard) {
    const char *script = prepare_script(self, standard);
    string_list check_syntax = choose_tool(self, "NODE", "node");
    string_list print_invocation = check_syntax;
    append_strings(self, &check_syntax, "--check", script);
    append_strings(self, &print_invocation, write_support_file(self, "print_invocation.cjs"));
    if (!run_tool(self, check_syntax) || !run_tool_or_blame_it(self, print_invocation) ||
        !set_command_from_invocation(self))
        return false;

    string_list *command = &self->result.command;
    // The size is in KiB, just under a judge's 256 MB. Node crashes if its real stack is smaller.
    if (this_os.can_enlarge_stack)
        add_default_flags(self, command, "--stack", "--stack-size=250000");
    append_strings(self, command, "--require", write_support_file(self, "prelude.cjs"), script);
    append_strings(self, &self->result.environment,
                   arena_printf(self->memory, "ENIGMATIC_SOURCE_FOLDER=%s", self->source_folder));
    return true;
}

// The log starts with "PATH:LINE". An excerpt of the source follows, and then "SyntaxError: ...".
static const char *first_error(build *self, span log) {
    span message = find_substring(log, "\nSyntaxError: ");
    if (message.length == 0)
        return NULL;
    message = subspan(message, 1, message.length);
    const char *location = arena_strndup(self->memory, next_line(&log));
    const char *colon = strrchr(location, ':');
    span line_number = leading_digits(span_of(colon ? colon + 1 : ""));
    return format_error(self, line_number, next_line(&message));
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
    .standards = {".cjs", ".mjs"},
    .standard_names = {"CommonJS", "ES module"},
    .probe_source = "console.log('ok');\n",
    .build = build_javascript,
    .first_error = first_error,
    .version_argument = "--version",
    .is_crash_cause = is_crash_cause,
};
