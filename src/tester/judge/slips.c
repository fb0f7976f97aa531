// Slips that show on a medley of short cases. Each is proved by a run in which only that one thing
// is put right, and every answer then is.
#include "tester/judge/diagnose.h"

#include "util/lines.h"

// A program that hangs on everything should not hold the report up for long. No language takes so
// long to start and answer a medley.
static const double seconds_for_a_medley = 0.75;

// A program that guesses gets so many single cases right once in 256 times.
enum { CASES_WITHOUT_T = 8 };

static run_order brief_order(const suspect *program) {
    run_order order = usual_order(program, false);
    order.limits.seconds = MIN(order.limits.seconds, seconds_for_a_medley);
    order.limits.idle_seconds = MIN(order.limits.idle_seconds, 2 * seconds_for_a_medley);
    return order;
}

static bool answers_are_in_a_file(const suspect *program, const trial *seen) {
    comparison in_file = compare_output(seen->run.file, &seen->input, program->inputs.rules);
    return is_all_right(in_file, &seen->input);
}

static diagnosis blame_files(arena *texts, const suspect *program, const trial *medley) {
    static const char label[] = "uses files";
    static const char reads[] = "It answers rightly once its folder has the input in a file such "
                                "as input.txt";
    if (answers_are_in_a_file(program, medley))
        return (diagnosis){label, formatted(texts,
                                            "It writes the right answers to the file %s, but a "
                                            "judge reads standard output.",
                                            medley->run.file_name)};
    run_order order = brief_order(program);
    order.has_input_file = true;
    trial with_file = trial_run(program, batch_copy(&medley->input), order);
    diagnosis slip = {0};
    if (with_file.verdict == PASSED)
        slip = (diagnosis){label, formatted(texts, "%s, but a judge gives standard input.", reads)};
    else if (answers_are_in_a_file(program, &with_file))
        slip = (diagnosis){label, formatted(texts,
                                            "%s, and it writes to the file %s. A judge uses "
                                            "standard input and output.",
                                            reads, with_file.run.file_name)};
    trial_free(&with_file);
    return slip;
}

static bool has_values_of_two_widths(const batch *input) {
    for (size_t index = 0; index < batch_cases(input); index++) {
        batch_case each = batch_at(input, index);
        for (size_t i = 1; i < each.n; i++)
            if (strlen(number(each.values[i]).text) != strlen(number(each.values[0]).text))
                return true;
    }
    return false;
}

static diagnosis blame_text_order(const suspect *program, const trial *failure) {
    if (!has_values_of_two_widths(&failure->input) ||
        verdict_on(program, plan_medley_of_even_width(&program->inputs), brief_order(program)) !=
            PASSED)
        return (diagnosis){0};
    return (diagnosis){"values sorted as text",
                       "It fails where values differ in their number of digits, and passes 100 "
                       "cases where they do not. That happens when values are sorted as text."};
}

static bool passes_without_t(const suspect *program, const batch *cases, size_t index) {
    arena memory = {0};
    batch one = batch_part(cases, index, index + 1);
    span text = batch_text(&memory, &one);
    take_line(&text);
    run_order order = brief_order(program);
    run_record run = program->run(program->context, text, &order);
    bool passes = run_succeeded(&run) &&
                  is_all_right(compare_output(run.output, &one, program->inputs.rules), &one);
    arena_free(&run.texts);
    batch_free(&one);
    arena_free(&memory);
    return passes;
}

// The cases have each answer in turn, so that no constant passes.
static diagnosis blame_unread_t(arena *texts, const suspect *program, const batch *medley) {
    size_t passed = 0;
    for (size_t i = 0; i < batch_cases(medley) && passed < CASES_WITHOUT_T; i++) {
        if (case_is_won(batch_at(medley, i), program->inputs.rules) != (passed % 2 == 0))
            continue;
        if (!passes_without_t(program, medley, i))
            break;
        passed++;
    }
    if (passed < CASES_WITHOUT_T)
        return (diagnosis){0};
    return (diagnosis){"t not read",
                       formatted(texts,
                                 "It answered %d single cases rightly with the first line left "
                                 "out. That line is t, the number of cases.",
                                 CASES_WITHOUT_T)};
}

diagnosis diagnose_slip(arena *texts, const suspect *program, const trial *failure) {
    trial medley = trial_run(program, plan_medley(&program->inputs), brief_order(program));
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
