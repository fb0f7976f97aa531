// JavaScript, with Node.
#include "tester/toolchain/build_steps.h"

#include <strings.h>

// A dialect is the ending of a copy, so that no package.json has a say. A source that calls itself
// a module stays where it lies, since its imports are found from there.
static const char *script_for(build *self, const char *standard) {
    if (strcasecmp(extension_of(self->path), ".mjs") == 0) {
        self->has_no_other_dialect = true;
        return self->path;
    }
    return copy_source(self, arena_printf(self->memory, "copy%s", standard), "");
}

static bool build_javascript(build *self, const char *standard) {
    const char *script = script_for(self, standard);
    string_list check = choose_tool(self, "NODE", "node");
    string_list question = check;
    add_words(self, &check, "--check", script);
    add_words(self, &question, write_support_file(self, "print_invocation.cjs"));
    if (!run_tool(self, check) || !run_own_step(self, question) || !take_start(self))
        return false;

    string_list *command = &self->made.command;
    if (this_os.can_enlarge_stack) // or else a larger figure would only make Node crash
        offer_words(self, command, "--stack", "--stack-size=250000");
    add_words(self, command, "--require", write_support_file(self, "prelude.cjs"), script);
    add_words(self, &self->made.environment,
              arena_printf(self->memory, "ENIGMATIC_SOURCE_FOLDER=%s", self->home));
    return true;
}

// As in "TypeError: ..." and "Error [CODE]: ...". The excerpt of the source above it may say
// anything.
static bool is_crash_cause(span line, span before) {
    static const char *const marks[] = {"Error: ", "Error [", "FATAL ERROR: ", NULL};
    return before.length == 0 && !is_indented(line) && contains_any(line, marks);
}

const language javascript_language = {
    .name = "JavaScript",
    .extensions = {".js", ".mjs", ".cjs"},
    .standards = {".cjs", ".mjs"},
    .probe_source = "console.log('ok');\n",
    .build = build_javascript,
    .is_crash_cause = is_crash_cause,
};
