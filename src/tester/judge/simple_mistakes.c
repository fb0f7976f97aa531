// Slips that show on a medley of short cases. Each is proved by a run in which only that one thing
// is put right, and every answer then is.
#include "tester/judge/diagnose.h"

#include "util/lines.h"

// A program that hangs on everything should not hold the report up for long. No language takes so
// long to start and answer a medley.
static const double seconds_for_a_medley = 0.75;

// A program that guesses gets so many single cases right once in 256 times.
enum { CASES_WITHOUT_T = 8 };

static run_options brief_order(const judge_target *program) {
    run_options options = default_run_options(program, false);
    options.limits.seconds = MIN(options.limits.seconds, seconds_for_a_medley);
    options.limits.idle_seconds = MIN(options.limits.idle_seconds, 2 * seconds_for_a_medley);
    return options;
}

static bool answers_are_in_a_file(const judge_target *program, const trial *seen) {
    comparison in_file = compare_output(seen->run.file, &seen->input, program->inputs.rules);
    return is_all_right(in_file, &seen->input);
}

static diagnosis blame_files(arena *texts, const judge_target *program, const trial *medley) {
    static const char label[] = "uses files";
    static const char reads[] = "It answers rightly once its folder has the input in a file such "
                                "as input.txt";
    if (answers_are_in_a_file(program, medley))
        return (diagnosis){label, arena_printf(texts,
                                               "It writes the right answers to the file %s, but a "
                                               "judge reads standard output.",
                                               medley->run.file_name)};
    run_options options = brief_order(program);
    options.provides_input_files = true;
    trial with_file = trial_run(program, test_input_copy(&medley->input), options);
    diagnosis slip = {0};
    if (with_file.verdict == PASSED)
        slip =
            (diagnosis){label, arena_printf(texts, "%s, but a judge gives standard input.", reads)};
    else if (answers_are_in_a_file(program, &with_file))
        slip = (diagnosis){label, arena_printf(texts,
                                               "%s, and it writes to the file %s. A judge uses "
                                               "standard input and output.",
                                               reads, with_file.run.file_name)};
    trial_free(&with_file);
    return slip;
}

static bool has_values_of_two_widths(const test_input *input) {
    for (size_t index = 0; index < case_count(input); index++) {
        test_case each = case_at(input, index);
        for (size_t i = 1; i < each.n; i++)
            if (strlen(format_number(each.values[i]).text) !=
                strlen(format_number(each.values[0]).text))
                return true;
    }
    return false;
}

static diagnosis blame_text_order(const judge_target *program, const trial *failure) {
    if (!has_values_of_two_widths(&failure->input) ||
        verdict_on(program, plan_mixed_cases_of_equal_width(&program->inputs),
                   brief_order(program)) != PASSED)
        return (diagnosis){0};
    return (diagnosis){"values sorted as text",
                       "It fails where values differ in their number of digits, and passes 100 "
                       "cases where they do not. That happens when values are sorted as text."};
}

static bool passes_without_t(const judge_target *program, const test_input *cases, size_t index) {
    arena memory = {0};
    test_input one = test_input_slice(cases, index, index + 1);
    span text = test_input_text(&memory, &one);
    next_line(&text);
    run_options options = brief_order(program);
    run_result run = program->run(program->context, text, &options);
    bool passes = run_succeeded(&run) &&
                  is_all_right(compare_output(run.output, &one, program->inputs.rules), &one);
    arena_free(&run.texts);
    test_input_free(&one);
    arena_free(&memory);
    return passes;
}

// The cases have each answer in turn, so that no constant passes.
static diagnosis blame_unread_t(arena *texts, const judge_target *program,
                                const test_input *medley) {
    size_t passed = 0;
    for (size_t i = 0; i < case_count(medley) && passed < CASES_WITHOUT_T; i++) {
        if (first_player_wins(case_at(medley, i), program->inputs.rules) != (passed % 2 == 0))
            continue;
        if (!passes_without_t(program, medley, i))
            break;
        passed++;
    }
    if (passed < CASES_WITHOUT_T)
        return (diagnosis){0};
    return (diagnosis){"t not read",
                       arena_printf(texts,
                                    "It answered %d single cases rightly with the first line left "
                                    "out. That line is t, the number of cases.",
                                    CASES_WITHOUT_T)};
}

diagnosis diagnose_slip(arena *texts, const judge_target *program, const trial *failure) {
    trial medley = trial_run(program, plan_mixed_cases(&program->inputs), brief_order(program));
    diagnosis slip = {0};
    if (medley.verdict != PASSED && medley.verdict != NOT_JUDGED) {
        slip = match_formula(texts, program->inputs.rules, failure, &medley);
        if (!slip.label && medley.verdict == WRONG_ANSWER)
            slip = blame_text_order(program, failure);
        if (!slip.label)
            slip = blame_files(texts, program, &medley);
        if (!slip.label)
            slip = blame_unread_t(texts, program, &medley.input);
    }
    trial_free(&medley);
    return slip;
}
