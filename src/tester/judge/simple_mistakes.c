// Diagnoses the mistakes that make a program fail even on short cases. Each check runs the program
// in a way that would hide one mistake: for example, with the input also in input.txt. If the
// answers are then all right, the program has that mistake.
#include "tester/judge/diagnose.h"

#include "util/lines.h"

// A program that hangs on every input should not delay the report for long. This is still enough
// time for any supported language to start and answer the short cases.
static const double short_time_limit = 0.75;

// How many inputs without their first line a program must pass. A program that guesses passes 8
// inputs only once in 256 tries.
enum { RUNS_WITHOUT_CASE_COUNT = 8 };

static run_options short_run_options(const judge_target *program) {
    run_options options = default_run_options(program, false);
    options.limits.seconds = MIN(options.limits.seconds, short_time_limit);
    options.limits.idle_seconds = MIN(options.limits.idle_seconds, 2 * short_time_limit);
    return options;
}

// ---- Files instead of standard input and output

static bool wrote_answers_to_file(const judge_target *program, const trial *observed) {
    output_comparison answers =
        compare_output(observed->run.output_file_contents, &observed->input, program->plan.rules);
    return all_answers_are_right(answers, &observed->input);
}

static diagnosis diagnose_file_io(arena *memory, const judge_target *program,
                                  const trial *short_cases) {
    static const char label[] = "uses files";
    static const char reads_a_file[] =
        "The program gives the right answers when the input is in a file such as input.txt";
    if (wrote_answers_to_file(program, short_cases)) {
        const char *sentence = arena_printf(memory,
                                            "The program writes the right answers to the file %s, "
                                            "but a judge reads standard output.",
                                            short_cases->run.output_file_name);
        return (diagnosis){label, sentence};
    }
    run_options options = short_run_options(program);
    options.provides_input_files = true;
    trial with_file = trial_run(program, test_input_copy(&short_cases->input), options);
    const char *sentence = NULL;
    if (with_file.verdict == PASSED)
        sentence = arena_printf(memory, "%s, but a judge uses standard input.", reads_a_file);
    else if (wrote_answers_to_file(program, &with_file))
        sentence = arena_printf(
            memory,
            "%s, and it writes them to the file %s. A judge uses standard input and output.",
            reads_a_file, with_file.run.output_file_name);
    trial_free(&with_file);
    return sentence ? (diagnosis){label, sentence} : (diagnosis){0};
}

// ---- Values sorted as text

static size_t digit_count(uint64_t value) {
    return strlen(format_number(value).text);
}

static bool has_case_with_unequal_digit_counts(const test_input *input) {
    for (size_t case_index = 0; case_index < case_count(input); case_index++) {
        test_case array = case_at(input, case_index);
        for (size_t i = 1; i < array.n; i++)
            if (digit_count(array.values[i]) != digit_count(array.values[0]))
                return true;
    }
    return false;
}

// Text order and numeric order agree if all the values have the same number of digits.
static diagnosis diagnose_text_sort(const judge_target *program, const trial *failure) {
    if (!has_case_with_unequal_digit_counts(&failure->input))
        return (diagnosis){0};
    test_input equal_digits = plan_short_cases_with_equal_digit_counts(&program->plan);
    if (run_for_verdict(program, equal_digits, short_run_options(program)) != PASSED)
        return (diagnosis){0};
    return (diagnosis){"values sorted as text",
                       "The program fails when values have different numbers of digits, but passes "
                       "100 cases in which they have the same number. This happens when values are "
                       "sorted as text."};
}

// ---- Not reading t, the number of cases on the first line of the input

static bool passes_without_case_count(const judge_target *program, const test_input *input,
                                      size_t case_index) {
    arena memory = {0};
    test_input single_case = test_input_slice(input, case_index, case_index + 1);
    span text = test_input_text(&memory, &single_case);
    next_line(&text); // Removes the line with t.
    run_options options = short_run_options(program);
    run_result run = program->run(program->context, text, &options);
    bool passes = run_succeeded(&run) &&
                  all_answers_are_right(
                      compare_output(run.output, &single_case, program->plan.rules), &single_case);
    arena_free(&run.memory);
    test_input_free(&single_case);
    arena_free(&memory);
    return passes;
}

// The chosen cases alternate between YES and NO, so a program with a constant answer cannot pass.
static diagnosis diagnose_unread_case_count(arena *memory, const judge_target *program,
                                            const test_input *short_cases) {
    size_t passed_count = 0;
    for (size_t i = 0; i < case_count(short_cases) && passed_count < RUNS_WITHOUT_CASE_COUNT; i++) {
        bool wants_yes = passed_count % 2 == 0;
        if (first_player_wins(case_at(short_cases, i), program->plan.rules) != wants_yes)
            continue;
        if (!passes_without_case_count(program, short_cases, i))
            break;
        passed_count++;
    }
    if (passed_count < RUNS_WITHOUT_CASE_COUNT)
        return (diagnosis){0};
    const char *sentence =
        arena_printf(memory,
                     "The program passes %d inputs of one case each when their first line is "
                     "removed. That line holds t, the number of cases.",
                     RUNS_WITHOUT_CASE_COUNT);
    return (diagnosis){"t not read", sentence};
}

diagnosis diagnose_simple_mistake(arena *memory, const judge_target *program,
                                  const trial *failure) {
    trial short_cases =
        trial_run(program, plan_short_cases(&program->plan), short_run_options(program));
    diagnosis mistake = {0};
    if (short_cases.verdict != PASSED && short_cases.verdict != NOT_JUDGED) {
        mistake = diagnose_wrong_formula(memory, program->plan.rules, failure, &short_cases);
        if (!mistake.label)
            mistake = diagnose_wording(memory, program->plan.rules, failure, &short_cases);
        if (!mistake.label && short_cases.verdict == WRONG_ANSWER)
            mistake = diagnose_text_sort(program, failure);
        if (!mistake.label)
            mistake = diagnose_file_io(memory, program, &short_cases);
        if (!mistake.label)
            mistake = diagnose_unread_case_count(memory, program, &short_cases.input);
    }
    trial_free(&short_cases);
    return mistake;
}
