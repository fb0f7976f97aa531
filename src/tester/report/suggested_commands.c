#include "tester/report/suggested_commands.h"

#include "os/terminal.h"
#include "tester/report/describe_result.h"
#include "util/lines.h"
#include "util/string_buffer.h"

static void append_argument(string_buffer *command, const char *argument) {
    if (command->length > 0)
        string_buffer_append_char(command, ' ');
    string_buffer_append(command, span_of(shell_quote_if_needed(command->memory, argument)));
}

// A file name that starts with a hyphen would be read as an option.
static void append_path(string_buffer *command, const char *path) {
    append_argument(command, path[0] == '-' ? arena_printf(command->memory, "./%s", path) : path);
}

static void append_subcommand(const printer *self, string_buffer *command, const char *name) {
    append_argument(command, self->options->enigmatic_command);
    append_argument(command, name);
    game_rules rules = self->settings->plan.rules;
    if (rules.game != enig_games[0])
        string_buffer_printf(command, " --game %s", rules.game->name);
    if (rules.convention == ENIG_MISERE)
        append_argument(command, "--misere");
}

static void append_limit_options(string_buffer *command, run_limits limits) {
    if (limits.seconds != (double)CONTEST_SECONDS)
        string_buffer_printf(command, " --time-limit %g", limits.seconds);
    if (to_megabytes(limits.memory) != CONTEST_MEGABYTES)
        string_buffer_printf(command, " --memory-limit %u", to_megabytes(limits.memory));
}

// Appends: printf '1\n1\n2\n' |
static void append_input_pipe(string_buffer *command, const test_input *input) {
    string_buffer_printf(command, "printf '");
    span text = test_input_text(command->memory, input);
    while (text.length > 0) {
        string_buffer_append(command, next_line(&text));
        string_buffer_printf(command, "\\n");
    }
    string_buffer_printf(command, "' |");
}

static const char *format_rerun_command(const printer *self) {
    submission tested = self->result->submission;
    const char *input_file = self->options->input_file;
    string_buffer command = string_buffer_new(self->memory);
    if (!input_file)
        append_input_pipe(&command, &self->result->tests.failure.input);

    if (tested.kind == SUBMISSION_COMMAND) {
        for (size_t i = 0; i < tested.command.count; i++)
            append_argument(&command, tested.command.items[i]);
        if (input_file) {
            string_buffer_printf(&command, " <");
            append_argument(&command, input_file);
        }
    } else { // it needs `stress` again, for its build and its temporary folder
        append_subcommand(self, &command, "stress");
        append_limit_options(&command, self->settings->limits);
        append_argument(&command, "--input");
        if (input_file)
            append_path(&command, input_file);
        else
            append_argument(&command, "-");
        append_path(&command, submission_name(tested));
    }
    return command.text;
}

static const char *format_explain_command(const printer *self, const test_input *input,
                                          size_t case_index) {
    string_buffer command = string_buffer_new(self->memory);
    append_subcommand(self, &command, "explain");
    if (self->options->input_file && !fits_in_report(input)) {
        append_argument(&command, "--input");
        append_path(&command, self->options->input_file);
        string_buffer_printf(&command, " --case %zu", case_index + 1);
        return command.text;
    }
    test_case explained = case_at(input, case_index);
    for (size_t i = 0; i < explained.n; i++)
        append_argument(&command, format_number(explained.values[i]).text);
    if (explained.n == 0)
        append_argument(&command, "[]");
    return command.text;
}

void print_suggested_commands(const printer *self) {
    const trial *failure = &self->result->tests.failure;
    if (!self->options->input_file && !fits_in_report(&failure->input))
        return;
    if (failure->verdict == WRONG_ANSWER && is_yes_or_no(failure->answers.wrong_token)) {
        size_t case_index = failure->answers.first_wrong_case;
        print_entry(self, "Spoiler:", "The next command shows the whole solution of the problem.");
        print_unwrapped_entry(
            self, "Explain:", format_explain_command(self, &failure->input, case_index));
    }
    print_unwrapped_entry(self, "Again:", format_rerun_command(self));
}
