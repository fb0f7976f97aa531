// JavaScript, with Node.
#include "tester/toolchain/tools.h"

#include <strings.h>

// A dialect is the ending of a copy, so that no package.json has a say. A source that calls itself
// a module stays where it lies, since its imports are found from there.
static const char *script_for(build *self, const char *dialect) {
    if (strcasecmp(ending_of(self->path), ".mjs") == 0) {
        self->has_no_other_dialect = true;
        return self->path;
    }
    return copy_source(self, formatted(self->memory, "copy%s", dialect), "");
}

static bool build_javascript(build *self, const char *dialect) {
    const char *script = script_for(self, dialect);
    word_list check = choose_tool(self, "NODE", "node");
    word_list question = check;
    add_words(self, &check, "--check", script);
    add_words(self, &question, write_added(self, "tell.cjs"));
    if (!run_tool(self, check) || !run_own_step(self, question) || !take_start(self))
        return false;

    word_list *command = &self->made.command;
    if (this_system.can_enlarge_stack) // or else a larger figure would only make Node crash
        offer_words(self, command, "--stack", "--stack-size=250000");
    add_words(self, command, "--require", write_added(self, "prelude.cjs"), script);
    add_words(self, &self->made.environment,
              formatted(self->memory, "ENIGMATIC_SOURCE_FOLDER=%s", self->home));
    return true;
}

// As in "TypeError: ..." and "Error [CODE]: ...". The excerpt of the source above it may say
// anything.
static bool names_the_cause(span line, span before) {
    static const char *const marks[] = {"Error: ", "Error [", "FATAL ERROR: ", NULL};
    return before.length == 0 && !is_indented(line) && mentions_any(line, marks);
}

const language javascript_language = {
    .name = "JavaScript",
    .endings = {".js", ".mjs", ".cjs"},
    .dialects = {".cjs", ".mjs"},
    .hello = "console.log('ok');\n",
    .build = build_javascript,
    .names_the_cause = names_the_cause,
};
