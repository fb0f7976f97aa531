// What `stress` tells the user.
#include "cli/files.h"
#include "cli/render/render.h"
#include "cli/stress/stress.h"
#include "system/system.h"

#include <unistd.h>

enum { SHOWN_BYTES = 400, SHOWN_LINES = 10, COMPILER_LINES = 40 };

static void print_heading(const char *heading) {
    printf("%s%-10s%s", in_style(STYLE_BOLD), heading, in_style(STYLE_PLAIN));
}

static void print_entry(const char *heading, phrase text) {
    print_heading(heading);
    print_as_text(stdout, (span){text.text, strlen(text.text)});
    putchar('\n');
}

static span first_line(span text) {
    const char *end = memchr(text.text, '\n', text.length);
    return (span){text.text, end ? (size_t)(end - text.text) : text.length};
}

static void print_lines(span text, size_t most) {
    for (; text.length > 0 && most > 0; most--) {
        span line = first_line(text);
        size_t taken = MIN(line.length + 1, text.length);
        line.length -= line.length > 0 && line.text[line.length - 1] == '\r';
        fputs("    ", stdout);
        print_as_text(stdout, (span){line.text, MIN(line.length, SHOWN_BYTES)});
        puts(line.length > SHOWN_BYTES ? "..." : "");
        text = (span){text.text + taken, text.length - taken};
    }
}

static void print_excerpt(const char *heading, span text, size_t most) {
    if (text.length == 0)
        return;
    printf("%s%s%s\n", in_style(STYLE_BOLD), heading, in_style(STYLE_PLAIN));
    print_lines(text, most);
}

static phrase seconds_in_words(double seconds) {
    phrase words;
    snprintf(words.text, sizeof words.text, "%g s", seconds);
    return words;
}

static phrase megabytes(uint64_t bytes) {
    return joined(number((bytes + (1 << 20) - 1) >> 20).text, " MB");
}

// ---- What goes with a pass and a failure alike

static void print_conditions(const stress_test *self) {
    const hunt *found = &self->found;
    if (is_capped(found->most))
        print_entry("Caps:", joined("at most ", counted(found->most.size, "value").text,
                                    " in a case, values up to ", grouped(found->most.value).text,
                                    ", and ", number(CAPPED_CASES).text, " cases in a file"));
    if (*self->beyond_limits.text)
        print_entry("Note:", joined("your input is outside the contest's limits: ",
                                    self->beyond_limits.text));
    if (self->source.checks)
        print_entry("Checks:", joined(counted(found->checked_runs, "input").text,
                                      " also ran on a build with ", self->source.checks));
    else if (is_native(self->source.in))
        print_entry("Checks:",
                    joined("not done: no build with sanitizers could be made and run here"));
    phrase lacks = process_shortfall(&found->program.request, is_native(self->source.in));
    if (*lacks.text)
        print_entry("Note:", lacks);
}

void report_pass(const stress_test *self) {
    const hunt *found = &self->found;
    printf("%sPASSED%s; the slowest run took %.2f s of CPU time, and the largest %s of "
           "memory\n%6s%8s%11s\n",
           in_style(STYLE_GOOD), in_style(STYLE_PLAIN), found->worst_seconds,
           megabytes(found->worst_memory).text, "runs", "cases", "values");
    for (size_t i = 0; i < (self->input ? 1 : PLAN_STAGES); i++)
        printf("%6zu%8s%11s  %s\n", found->passed[i].runs, grouped(found->passed[i].cases).text,
               grouped(found->passed[i].values).text,
               self->input ? "your input" : plan_stage_name(i));
    print_conditions(self);
}

void report_compile_error(const build *failed) {
    printf("%sCOMPILE ERROR%s%s\n", in_style(STYLE_BAD),
           failed->log->end < CHILD_KILLED
               ? ": the compiler passed a limit of time, memory or output"
               : "",
           in_style(STYLE_PLAIN));
    print_lines((span){failed->log->output, failed->log->output_length}, COMPILER_LINES);
    print_lines((span){failed->log->errors, failed->log->errors_length}, COMPILER_LINES);
}

// ---- A failure

// The first "F.cpp:14" in a sanitizer's report, or else an empty span.
static span place_in_source(const stress_test *self, const char *report) {
    phrase name = joined(self->source.in ? base_name(self->source.source) : "", ":");
    size_t length = strlen(name.text);
    for (const char *at = report; self->source.in && (at = strstr(at, name.text)); at++)
        if (is_digit(at[length]))
            return (span){at, length + strspn(at + length, "0123456789")};
    return (span){report, 0};
}

static phrase crash_in_words(const stress_test *self, const child_result *run) {
    const char *report = find_sanitizer_report(run);
    span spot = report ? place_in_source(self, report) : (span){"", 0};
    if (spot.length > 0) {
        phrase words;
        snprintf(words.text, sizeof words.text, "a check failed at %.*s", (int)spot.length,
                 spot.text);
        return words;
    }
    return run->end == CHILD_KILLED ? death_in_words(run->code)
                                    : joined("exit status ", number(run->code).text);
}

static phrase headline(const stress_test *self, const trial *failed) {
    const child_result *run = &failed->run;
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
            number((run->code == STANDARD_OUTPUT ? run->output_room : ERROR_OUTPUT_LIMIT) >> 20)
                .text,
            " MiB on standard ", run->code == STANDARD_OUTPUT ? "output" : "error");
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

static void print_answers(const trial *failed, game_rules rules) {
    phrase got = joined(failed->got.length > 0 ? enig_quote(failed->got).text : "nothing");
    bool answered = token_says(failed->got, true) || token_says(failed->got, false);
    if (failed->culprit == failed->input.cases) {
        print_entry("Expected:", joined(failed->verdict == EXTRA_OUTPUT ? "nothing" : "a clean end",
                                        " after the last answer"));
        print_entry("Got:",
                    failed->got.length > 0 ? got : joined("every answer right, but no clean end"));
    } else {
        position at = batch_position(&failed->input, failed->culprit, rules);
        print_entry("Expected:", joined(position_wins(at) ? "YES" : "NO", " for case ",
                                        number(failed->culprit + 1).text));
        print_entry("Got:", got);
        if (failed->verdict == WRONG_ANSWER && answered)
            print_reason(at);
        else if (failed->verdict == WRONG_ANSWER)
            print_entry("Why:", joined("an answer is the word YES or NO, in any letter case"));
    }
    if (failed->verdict == MISSING_OUTPUT || failed->verdict == EXTRA_OUTPUT)
        print_excerpt("The start of its output:",
                      (span){failed->run.output, failed->run.output_length}, SHOWN_LINES);
}

static void print_error_tail(const child_result *run) {
    const char *end = run->errors + run->errors_length, *start = MAX(end, run->errors + 1) - 1;
    for (int lines = 0; start > run->errors && (start[-1] != '\n' || ++lines < SHOWN_LINES);)
        start--;
    print_excerpt("The end of its standard error:", (span){start, (size_t)(end - start)},
                  SHOWN_LINES);
}

// A sanitizer's report says the most at its head. Other programs do at their end.
static void print_errors(const stress_test *self, const child_result *run) {
    const char *report = find_sanitizer_report(run), *end = run->errors + run->errors_length;
    if (!report) {
        print_error_tail(run);
        return;
    }
    const char *stop = report, *spot = place_in_source(self, report).text;
    for (int lines = 0; stop < end && *stop != '\n' && *stop != '\r' && lines < SHOWN_LINES;
         lines++)
        stop = MIN(end, stop + first_line((span){stop, (size_t)(end - stop)}).length + 1);
    print_excerpt("The head of the report:", (span){report, (size_t)(stop - report)}, SHOWN_LINES);
    while (spot > stop && spot[-1] != '\n')
        spot--;
    if (spot >= stop)
        print_lines((span){spot, (size_t)(end - spot)}, 1);
}

static bool mentions(span text, const char *word) {
    for (size_t at = 0; at < text.length; at++)
        if (prefix_length((span){text.text + at, text.length - at}, word))
            return true;
    return false;
}

// A compiled program is searched in place of its source, which may open files only at home.
static bool names_a_contest_file(const stress_test *self) {
    bool compiled = is_native(self->source.in), named = false;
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

static void print_clues(const stress_test *self) {
    const hunt *found = &self->found;
    if (!found->repeats)
        print_entry("Note:",
                    joined("this failure does not repeat: the same input passed on another run"));
    else if (*mistake_in_words(found->mistakes).text)
        print_entry("Mistake:",
                    joined("every answer so far matches ", mistake_in_words(found->mistakes).text));
    if (found->failed_checked && !find_sanitizer_report(&found->latest->run))
        print_entry("Note:",
                    joined("only the build with checks failed, as with undefined behaviour"));
    if (found->runs == 1 && found->latest->tokens == 0 && names_a_contest_file(self))
        print_entry(
            "Hint:",
            joined("it names input.txt or output.txt, but a judge uses standard input and output"));
    for (size_t stage = 0; !self->input && stage < found->stage; stage++)
        print_entry(stage == 0 ? "Passed:" : "", joined(plan_stage_name(stage)));
    if (!self->input)
        print_entry("Failed:",
                    joined("stage ", number(found->stage + 1).text, " of ",
                           number(PLAN_STAGES).text, ": ", plan_stage_name(found->stage)));
    if (found->stage + 1 == PLAN_STAGES)
        print_entry("", found->purpose);
}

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

bool report_failure(const stress_test *self) {
    const trial *failed = self->found.latest;
    bool large = failed->text.length > SHOWN_BYTES;
    bool needs_file =
        large || interruption() || POSIX_OR_WINDOWS(false, true); // which lacks printf
    bool good = !self->save || save_input(self->save, failed->text);
    const char *file = self->save;
    phrase fallback = unused_file_name();
    if (needs_file && (!file || !good)) {
        file = save_input(fallback.text, failed->text) ? fallback.text : NULL;
        good &= file != NULL;
    } else if (!good || (file && (strcmp(file, "-") == 0 || !is_regular_file(file)))) {
        file = NULL;
    }

    fputs(in_style(STYLE_BAD), stdout);
    phrase verdict_line = headline(self, failed);
    print_as_text(stdout, (span){verdict_line.text, strlen(verdict_line.text)});
    puts(in_style(STYLE_PLAIN));
    print_heading("Input:");
    printf("%s, %s%s%s", counted(failed->input.cases, "case").text,
           counted(batch_total(&failed->input), "value").text,
           self->found.shrunk_fully || !self->found.repeats ? ""
           : interruption()                                 ? " (shrinking was interrupted)"
                            : " (shrinking ran out of time; see --shrink-time)",
           file ? ", saved in " : "");
    if (file)
        print_shell_word(file);
    putchar('\n');
    if (!large)
        print_lines(failed->text, SIZE_MAX);
    print_answers(failed, self->found.program.rules);
    print_errors(self, &failed->run);
    print_clues(self);
    print_conditions(self);
    if (file || !large) {
        print_heading("Again:");
        print_rerun(self, file);
    }
    return good;
}
