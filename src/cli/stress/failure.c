// The report on an input that has failed.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "judge/findings.h"
#include "system/system.h"
#include "view/words.h"

#include <stdlib.h>
#include <unistd.h>

// ---- The verdict

static phrase crash_in_words(const stress_test *self, const child_result *run) {
    const char *report = find_sanitizer_report(run);
    if (report && self->source.in) {
        span spot = place_in_source(report, base_name(self->source.source));
        phrase words;
        snprintf(words.text, sizeof words.text, "a check failed at %.*s", (int)spot.length,
                 spot.text);
        if (spot.length > 0)
            return words;
    }
    if (run->end == CHILD_KILLED)
        return death_in_words(run->code);
    return joined("exit status ", number(run->code).text);
}

static phrase headline(const stress_test *self, const trial *failed) {
    const child_result *run = failed->run;
    const process_request *limits = &self->found.program.request;
    switch (failed->verdict) {
    case MISSING_OUTPUT:
    case EXTRA_OUTPUT:
        return joined(failed->verdict == EXTRA_OUTPUT ? "EXTRA" : "MISSING",
                      " OUTPUT: ", number(failed->tokens).text, " token", plural(failed->tokens),
                      " for ", number(failed->input.cases).text, " case",
                      plural(failed->input.cases));
    case CRASH:
        return joined("CRASH: ", crash_in_words(self, run).text);
    case TIME_OUT:
        if (run->end == CHILD_ASLEEP)
            return joined("TIME-OUT: still running after ",
                          seconds_in_words(sleep_allowed(limits->seconds)).text,
                          " asleep, or waiting for something");
        return joined("TIME-OUT: still running after ", seconds_in_words(limits->seconds).text,
                      " of CPU time");
    case MEMORY_LIMIT:
        return joined("MEMORY LIMIT: more than ", megabytes(limits->memory).text);
    case FLOOD:
        return joined(
            "OUTPUT FLOOD: more than ",
            number((flooded_output(run) ? run->output_room : ERROR_OUTPUT_LIMIT) >> 20).text,
            " MiB on standard ", flooded_output(run) ? "output" : "error");
    default:
        return joined("WRONG ANSWER in case ", number(failed->culprit + 1).text, " of ",
                      number(failed->input.cases).text);
    }
}

static void print_reason(position at) {
    print_entry("Why:", verdict_in_words(at));
    print_entry("", joined("The ", at.game->words.heaps_are, ": ", heaps_in_words(at).text));
    enig_move move;
    if (first_winning_move(at, &move))
        print_entry("", joined("A winning move is ", move_code(at.game, move).text, ": ",
                               at.game->describe_move(move).text, "."));
}

static bool is_answer(span token) {
    return token_says(token, true) || token_says(token, false);
}

static void print_wrong_output(const trial *failed, game_rules rules) {
    phrase got = joined(failed->got.length > 0 ? enig_quote(failed->got).text : "nothing");
    if (failed->culprit == failed->input.cases) {
        print_entry("Expected:", joined("nothing after the last answer"));
        print_entry("Got:", got);
        return;
    }
    position at = batch_position(&failed->input, failed->culprit, rules);
    print_entry("Expected:", joined(position_wins(at) ? "YES" : "NO", " for case ",
                                    number(failed->culprit + 1).text));
    print_entry("Got:", got);
    if (failed->verdict == WRONG_ANSWER && is_answer(failed->got))
        print_reason(at);
    else if (failed->verdict == WRONG_ANSWER)
        print_entry("Why:", joined("an answer is the word YES or NO, in any letter case"));
}

// A program that is stopped loses what was still in its buffer, so a missing answer tells nothing.
static void print_answers(const trial *failed, game_rules rules) {
    bool ended_well = child_succeeded(failed->run);
    if (ended_well || is_answer(failed->got))
        print_wrong_output(failed, rules);
    else if (failed->culprit == failed->input.cases && failed->got.length == 0)
        print_entry("Got:", joined("every answer right, but no clean end"));

    const char *end_of_output = failed->run->output + failed->run->output_length;
    bool may_be_cut = failed->got.length < strlen("YES") &&
                      failed->got.text + failed->got.length == end_of_output;
    bool has_other_words = failed->got.length > 0 && !is_answer(failed->got) && !may_be_cut;
    if (failed->verdict == MISSING_OUTPUT || failed->verdict == EXTRA_OUTPUT ||
        (!ended_well && has_other_words))
        print_excerpt("The start of its output:",
                      (span){failed->run->output, failed->run->output_length});
}

// ---- What it wrote to standard error

static span last_lines(span text, size_t most) {
    size_t start = text.length;
    size_t lines = 0;
    for (; start > 0; start--) {
        bool starts_a_line = start < text.length && text.text[start - 1] == '\n';
        if (starts_a_line && ++lines == most)
            break;
    }
    return (span){text.text + start, text.length - start};
}

static bool mentions(span text, const char *word) {
    for (size_t at = 0; at < text.length; at++)
        if (prefix_length((span){text.text + at, text.length - at}, word))
            return true;
    return false;
}

static bool is_frame(span line) {
    size_t indent = skip_separators(line, 0);
    return indent > 0 && indent < line.length && line.text[indent] == '#';
}

// In the source, or in a header beside it. Under a command we cannot tell, and so all are.
static bool is_users_frame(const stress_test *self, span line) {
    if (!self->source.in)
        return true;
    return mentions(line, concatenated(base_name(self->source.source), ":")) ||
           mentions(line, self->source.home);
}

// A report's first sentence says what is wrong, and its first stack of frames says where.
static void print_finding(const stress_test *self, span report) {
    span sentence = first_line(report);
    span rest = after_first_line(report);
    if (prefix_length(report, "Error: ") &&
        first_line(rest).length > 0) // the library wraps its own
        sentence.length += 1 + first_line(rest).length;
    print_excerpt("The finding:", sentence);

    while (rest.length > 0 && !is_frame(first_line(rest)))
        rest = after_first_line(rest);
    size_t shown = 0;
    for (; is_frame(first_line(rest)); rest = after_first_line(rest)) {
        if (!is_users_frame(self, first_line(rest)))
            continue;
        shown++;
        print_lines(stdout, first_line(rest), shown < SHOWN_LINES ? 1 : 0);
        if (shown == SHOWN_LINES)
            return;
    }
}

static void print_errors(const stress_test *self, const child_result *run) {
    const char *report = find_sanitizer_report(run);
    if (report)
        print_finding(self, (span){report, run->errors_length - (size_t)(report - run->errors)});
    else
        print_excerpt("The end of its standard error:",
                      last_lines((span){run->errors, run->errors_length}, SHOWN_LINES));
}

// ---- Clues

// A compiled program is searched in place of its source, which may open files only at home.
static bool names_a_contest_file(const stress_test *self) {
    bool compiled = self->source.program.count == 1;
    bool named = false;
    for (char *const *word = compiled ? self->source.program.words : self->command; *word; word++) {
        FILE *file = is_regular_file(*word) ? fopen(*word, "rb") : NULL;
        span text = file ? read_whole(file, *word) : (span){*word, strlen(*word)};
        named |= mentions(text, "input.txt") || mentions(text, "output.txt");
        if (file) {
            fclose(file);
            free((char *)text.text);
        }
    }
    return named;
}

static void print_ordinary_verdict(const study *learnt) {
    if (learnt->ordinary == PASSED)
        print_entry("Note:",
                    joined("the ordinary build answered this input rightly, but what it does is "
                           "undefined, and a judge's build may differ"));
    else if (learnt->ordinary != NOT_JUDGED)
        print_entry("Note:", joined("the ordinary build fails this input too"));
}

// What a stage is for says nothing of the cause once the runs have shown that.
static void print_stage(const stress_test *self) {
    const plan_step *step = &self->found.step;
    phrase words = joined("stage ", number(step->stage + 1).text, " of ", number(PLAN_STAGES).text);
    if (self->learnt.blames_a_shape)
        words = joined(words.text, ", on the input \"", step->name, "\"");
    else if (!*self->learnt.diagnosis.text)
        words = joined(words.text, ": ", plan_stage_name(step->stage));
    print_entry("Failed:", words);
}

static void print_clues(const stress_test *self) {
    const hunt *found = &self->found;
    phrase mistake = mistake_in_words(found->mistakes);
    if (!self->learnt.repeats)
        print_entry("Note:",
                    joined("this failure does not repeat: the same input passed on another run"));
    else if (*mistake.text)
        print_entry("Mistake:", joined("every answer so far matches ", mistake.text));
    else if (*self->learnt.diagnosis.text)
        print_entry("Mistake:", self->learnt.diagnosis);
    print_ordinary_verdict(&self->learnt);
    if (found->runs == 1 && found->latest->tokens == 0 && names_a_contest_file(self))
        print_entry(
            "Hint:",
            joined("it names input.txt or output.txt, but a judge uses standard input and output"));
    if (!self->input)
        print_stage(self);
}

// ---- The input

static phrase unused_file_name(void) {
    phrase name = {"failure.in"};
    for (unsigned i = 2; access(name.text, F_OK) == 0; i++)
        name = joined("failure-", number(i).text, ".in");
    return name;
}

static bool save_input(const char *path, span text) {
    output_file to;
    if (!open_output(&to, path))
        return false;
    fwrite(text.text, 1, text.length, to.file);
    return close_output(&to);
}

// Saves the input where the user asked or, if it must be saved, in a new file. Returns the name
// from which it can be read again, or NULL.
static const char *save_failure(const stress_test *self, bool must, bool *had_trouble) {
    span text = self->found.latest->text;
    if (self->save) {
        *had_trouble = !save_input(self->save, text);
        bool is_a_file = strcmp(self->save, "-") != 0 && is_regular_file(self->save);
        if (!*had_trouble)
            return is_a_file || must ? self->save : NULL;
    }
    if (!must)
        return NULL;
    const char *name = concatenated(unused_file_name().text);
    if (save_input(name, text))
        return name;
    *had_trouble = true;
    return NULL;
}

static const char *shrinking_in_words(const study *learnt) {
    if (learnt->shrinking == NEEDS_ITS_SIZE)
        return " (not shrunk: it needs its size)";
    if (learnt->shrinking != SHRINKING_STOPPED || !learnt->repeats)
        return "";
    return interruption() ? " (shrinking was interrupted)"
                          : " (shrinking ran out of time; see --shrink-time)";
}

static void print_input(const stress_test *self, const char *file, bool is_shown) {
    const trial *failed = self->found.latest;
    print_heading("Input:");
    printf("%s, %s%s", counted(failed->input.cases, "case").text,
           counted(batch_total(&failed->input), "value").text, shrinking_in_words(&self->learnt));
    if (file) {
        fputs(", saved in ", stdout);
        print_shell_word(file);
    }
    putchar('\n');
    if (is_shown)
        print_lines(stdout, failed->text, SIZE_MAX);
}

bool report_failure(const stress_test *self) {
    const trial *failed = self->found.latest;
    bool is_shown = failed->text.length <= SHOWN_BYTES;
    bool shell_has_printf = POSIX_OR_WINDOWS(true, false);
    bool had_trouble = false;
    const char *file =
        save_failure(self, !is_shown || !shell_has_printf || interruption(), &had_trouble);

    fputs(in_style(STYLE_BAD), stdout);
    phrase verdict_line = headline(self, failed);
    print_as_text(stdout, (span){verdict_line.text, strlen(verdict_line.text)});
    puts(in_style(STYLE_PLAIN));
    print_input(self, file, is_shown);
    print_answers(failed, self->found.program.rules);
    print_errors(self, failed->run);
    print_clues(self);
    print_conditions(self);
    if (file || is_shown) {
        print_heading("Again:");
        print_rerun(self, file);
    }
    return !had_trouble;
}
