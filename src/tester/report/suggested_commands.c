// The lines that a user can paste.
#include "tester/report/printer.h"

static const char *quoted(const page *self, const char *word) {
    return shell_quote_if_needed(self->memory, word);
}

static const char *our_command(const page *self, const char *name) {
    game_rules rules = self->settings->inputs.rules;
    const char *game = "";
    if (rules.game != enig_games[0])
        game = arena_printf(self->memory, " --game %s", rules.game->name);
    return arena_printf(self->memory, "%s %s%s%s", quoted(self, self->how->own_program), name, game,
                        rules.convention == ENIG_MISERE ? " --misere" : "");
}

static const char *limit_options(const page *self) {
    run_limits limits = self->settings->limits;
    const char *options = "";
    if (limits.seconds != (double)CONTEST_SECONDS)
        options = arena_printf(self->memory, " --time-limit %g", limits.seconds);
    if (megabytes(limits.memory) != CONTEST_MEGABYTES)
        options =
            arena_printf(self->memory, "%s --memory-limit %u", options, megabytes(limits.memory));
    return options;
}

static const char *pipe_of_the_input(const page *self) {
    span text = test_input_text(self->memory, &self->result->findings.failure.input);
    char *escaped = arena_alloc(self->memory, 2 * text.length + 1);
    char *out = escaped;
    for (size_t i = 0; i < text.length; i++)
        out += text.text[i] == '\n' ? sprintf(out, "\\n") : sprintf(out, "%c", text.text[i]);
    return arena_printf(self->memory, "printf '%s' | ", escaped);
}

// A source or a program goes through `stress` again, for its build and its folder.
const char *command_to_try_again(const page *self) {
    const char *file = self->how->saved_in;
    const char *line = file ? "" : pipe_of_the_input(self);
    const submission *of = &self->result->of;
    if (of->kind != A_COMMAND) {
        const char *name = name_of(self->result);
        return arena_printf(self->memory, "%s%s%s --input %s %s", line, our_command(self, "stress"),
                            limit_options(self), quoted(self, file ? file : "-"),
                            quoted(self, name));
    }
    for (size_t i = 0; i < of->command.count; i++)
        line = arena_printf(self->memory, "%s%s%s", line, i > 0 ? " " : "",
                            quoted(self, of->command.items[i]));
    return file ? arena_printf(self->memory, "%s < %s", line, quoted(self, file)) : line;
}

const char *command_to_explain(const page *self, size_t index) {
    const test_input *input = &self->result->findings.failure.input;
    const char *line = our_command(self, "explain");
    if (!fits_in_a_report(input))
        return arena_printf(self->memory, "%s --input %s --case %zu", line,
                            quoted(self, self->how->saved_in), index + 1);
    test_case shown = case_at(input, index);
    for (size_t i = 0; i < shown.n; i++)
        line = arena_printf(self->memory, "%s %s", line, format_number(shown.values[i]).text);
    return shown.n > 0 ? line : arena_printf(self->memory, "%s %s", line, quoted(self, "[]"));
}
