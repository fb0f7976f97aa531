// Tests that each diagnosis is given for the bug that it names, and not for similar bugs.
#include "fake_program.h"

#include <inttypes.h>

// Returns "label: sentence", or "" if there is no diagnosis.
static short_string diagnosis_for(fake_program *fake, test_input input) {
    judge_target program = target_for(fake);
    program.plan.caps = case_count(&input) ? NO_CAPS : program.plan.caps;
    judge_result result = find_and_analyse(&program, input, 60);
    assert_int_not_equal(result.verdict, PASSED);
    short_string text = {""};
    if (result.mistake.label)
        text = concat(result.mistake.label, ": ", result.mistake.sentence,
                      result.shrink_status == NEEDS_LARGE_INPUT ? " Not shrunk." : "");
    judge_result_free(&result);
    return text;
}

static void assert_diagnosis(planted_bug *bug, test_input input, const char *expected) {
    assert_string_equal(diagnosis_for(&(fake_program){.bug = bug}, input).text, expected);
}

static void assert_label(planted_bug *bug, const char *label) {
    short_string actual = diagnosis_for(&(fake_program){.bug = bug}, USE_THE_PLAN);
    actual.text[strcspn(actual.text, ":")] = '\0';
    assert_string_equal(actual.text, label);
}

// ---- Wrong formulas

static void answer_yes_if_nonzero(fake_case *current, uint64_t value) {
    current->answer = value ? "YES" : "NO";
}

static uint64_t xor_of_values(const fake_case *current) {
    uint64_t sum = 0;
    for (size_t i = 0; i < current->n; i++)
        sum ^= current->values[i];
    return sum;
}

static uint64_t xor_of_rows_without_sorting(const uint64_t *values, size_t n) {
    uint64_t rows = 0;
    for (size_t i = 0; i < n; i++)
        rows ^= (values[i] + (i > 0 ? values[i - 1] : 0)) % 2 * (n - i);
    return rows;
}

static void says_yes(fake_case *current) {
    answer_yes_if_nonzero(current, 1);
}

static void says_no(fake_case *current) {
    answer_yes_if_nonzero(current, 0);
}

static void plays_plain_nim(fake_case *current) {
    answer_yes_if_nonzero(current, xor_of_values(current));
}

static void uses_parity_of_sum(fake_case *current) {
    answer_yes_if_nonzero(current, xor_of_values(current) % 2);
}

static void does_not_sort(fake_case *current) {
    answer_yes_if_nonzero(current, xor_of_rows_without_sorting(current->values, current->n));
}

static void assumes_descending_order(fake_case *current) {
    uint64_t rows = 0;
    for (size_t i = 0; i < current->n; i++)
        rows ^= current->values[i] % 2 * (i ^ (i + 1));
    answer_yes_if_nonzero(current, rows);
}

static uint64_t *sorted_copy(const fake_case *current, int (*compare)(const void *, const void *)) {
    uint64_t *sorted = memcpy(xreallocarray(NULL, current->n, 8), current->values, current->n * 8);
    qsort(sorted, current->n, sizeof *sorted, compare);
    return sorted;
}

static void plays_the_staircase(fake_case *current) {
    uint64_t *sorted = sorted_copy(current, compare_uint64);
    uint64_t steps = current->n % 2 ? sorted[0] : 0;
    for (size_t i = current->n; i >= 2; i -= 2)
        steps ^= sorted[i - 1] - sorted[i - 2];
    answer_yes_if_nonzero(current, steps);
    free(sorted);
}

static void plays_the_staircase_on_short_cases(fake_case *current) {
    if (current->n < 3)
        plays_the_staircase(current);
}

TEST(a_known_formula_is_named_if_it_gives_every_answer) {
    assert_label(says_yes, "always YES");
    assert_label(says_no, "always NO");
    assert_label(flip_answer, "YES and NO swapped");
    assert_label(plays_plain_nim, "xor of the values");
    assert_label(uses_parity_of_sum, "parity of the sum");
    assert_label(does_not_sort, "no sort");
    assert_label(assumes_descending_order, "no sort");
    assert_diagnosis(
        plays_the_staircase, USE_THE_PLAN,
        "staircase formula: Every answer, on the failing input and on 100 other cases, matches the "
        "staircase formula, which solves another game.");
    assert_label(plays_the_staircase_on_short_cases, "");
}

// ---- Right answers in the wrong form

static const char *text_for_yes, *text_for_no;

static void rewords_the_answer(fake_case *current) {
    current->answer = current->grundy ? text_for_yes : text_for_no;
}

static void rewords_a_wrong_formula(fake_case *current) {
    current->answer = xor_of_values(current) ? text_for_yes : text_for_no;
}

TEST(extra_text_or_other_words_are_named_only_if_the_answers_are_right) {
    static const char *const table[][3] = {{"Case #1: YES", "Case #1: NO", "extra text"},
                                           {"no. of nYes", "no. of nNo", "extra text"},
                                           {"YES.", "NO.", "extra text"},
                                           {"Alice: yes", "Bob: no", "extra text"},
                                           {"Player 1 wins", "Player 2 wins", "other words"},
                                           {"1", "-1", "other words"},
                                           {"Answer: NO", "Answer: YES", ""},
                                           {"Bob wins", "Alice wins", ""},
                                           {"Alice", "Bob", "other words"}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        text_for_yes = table[i][0];
        text_for_no = table[i][1];
        assert_label(rewords_the_answer, table[i][2]);
        assert_label(rewords_a_wrong_formula, "");
    }
    assert_diagnosis(
        rewords_the_answer, USE_THE_PLAN,
        "other words: The answers on the failing input and on 100 other cases are right, "
        "but in other words: \"Alice\" for YES, and \"Bob\" for NO.");
}

// ---- Simple mistakes

static int compare_as_text(const void *left, const void *right) {
    char texts[2][MAX_DECIMAL_DIGITS + 1];
    sprintf(texts[0], "%" PRIu64, *(const uint64_t *)left);
    sprintf(texts[1], "%" PRIu64, *(const uint64_t *)right);
    return strcmp(texts[0], texts[1]);
}

static void sorts_as_text(fake_case *current) {
    uint64_t *sorted = sorted_copy(current, compare_as_text);
    answer_yes_if_nonzero(current, xor_of_rows_without_sorting(sorted, current->n));
    free(sorted);
}

static void is_wrong_on_some_values_above_99(fake_case *current) {
    if (current->max_value > 200 || (current->max_value > 99 && current->values[0] < 10))
        flip_answer(current);
}

static void writes_a_file(fake_case *current) {
    current->run->output_file_name = "out.txt";
}

static void hangs_with_no_input_file(fake_case *current) {
    if (!current->options->provides_input_files)
        current->run->seconds = 99;
}

static void uses_both_files(fake_case *current) {
    writes_a_file(current);
    if (!current->options->provides_input_files)
        crash(current);
}

static void writes_wrong_answers_to_a_file(fake_case *current) {
    writes_a_file(current);
    says_yes(current);
}

static void hangs(fake_case *current) {
    current->run->seconds = 99;
}

TEST(a_simple_mistake_is_named_only_if_further_runs_confirm_it) {
    assert_label(sorts_as_text, "values sorted as text");
    assert_label(is_wrong_on_some_values_above_99, "");
    assert_diagnosis(writes_a_file, USE_THE_PLAN,
                     "uses files: The program writes the right answers to the file out.txt, but a "
                     "judge reads standard output.");
    assert_diagnosis(hangs_with_no_input_file, USE_THE_PLAN,
                     "uses files: The program gives the right answers when the input is in a file "
                     "such as input.txt, but a judge uses standard input.");
    assert_diagnosis(uses_both_files, USE_THE_PLAN,
                     "uses files: The program gives the right answers when the input is in a file "
                     "such as input.txt, and it writes them to the file out.txt. A judge uses "
                     "standard input and output.");
    assert_label(writes_wrong_answers_to_a_file, "");
    assert_label(hangs, "");
    assert_string_equal(
        diagnosis_for(&(fake_program){.does_not_read_t = true}, USE_THE_PLAN).text,
        "t not read: The program passes 8 inputs of one case each when their first line is "
        "removed. That line holds t, the number of cases.");
    assert_string_equal(
        diagnosis_for(&(fake_program){.bug = says_yes, .does_not_read_t = true}, USE_THE_PLAN).text,
        "");
}

// ---- Failures that depend on earlier cases

static void says_yes_after_first_case(fake_case *current) {
    if (current->index > 0)
        says_yes(current);
}

static void crashes_after_first_case(fake_case *current) {
    if (current->index > 0)
        crash(current);
}

static void is_wrong_in_third_case(fake_case *current) {
    if (current->index == 2)
        flip_answer(current);
}

static void crashes_in_fifth_case(fake_case *current) {
    if (current->index == 4)
        crash(current);
}

TEST(a_failure_that_depends_on_earlier_cases_is_reported_without_a_cause) {
    assert_diagnosis(says_yes_after_first_case, USE_THE_PLAN,
                     "fails after another case: Case 2 passes when it is the only case, but "
                     "fails after case 1.");
    assert_diagnosis(is_wrong_in_third_case, USE_THE_PLAN,
                     "fails after another case: Case 3 passes when it is the only case, but "
                     "fails after cases 1 to 2.");
    assert_diagnosis(crashes_after_first_case, USE_THE_PLAN,
                     "fails after another case: Each case passes when it is the only case, but "
                     "the program crashes when they are in one input.");
    assert_label(crashes_in_fifth_case, "");
    assert_label(crash, "");
}

// ---- Time-outs

// Returns an input in which every case is step, 2 * step, ..., n * step.
static test_input ascending_multiples(size_t cases, size_t n, uint64_t step) {
    test_input input = {0};
    for (size_t index = 0; index < cases; index++) {
        uint64_t *values = test_input_add_case(&input, n);
        for (size_t i = 0; i < n; i++)
            values[i] = (i + 1) * step;
    }
    return input;
}

static void has_fixed_cost_per_case(fake_case *current) {
    current->run->seconds += 0.002;
}

static void is_linear(fake_case *current) {
    current->run->seconds += (double)current->n / 2048;
}

static void is_quadratic(fake_case *current) {
    current->run->seconds += (double)(current->n * current->n) / (2048 * 2048);
}

static void is_cubic(fake_case *current) {
    current->run->seconds += (double)(current->n * current->n) * (double)current->n / 1e10;
}

static void loops_over_every_row(fake_case *current) {
    current->run->seconds += (double)current->max_value / 1e6;
}

static void is_slow_on_ascending_order(fake_case *current) {
    size_t increases = 0;
    for (size_t i = 1; i < current->n; i++)
        increases += current->values[i] > current->values[i - 1];
    current->run->seconds += increases + 1 == current->n ? 9 : 1.5;
}

static void is_slow_on_multiples_of_100(fake_case *current) {
    for (size_t i = 0; i < current->n; i++)
        current->run->seconds +=
            current->values[i] % 100 == 0 && current->values[i] <= 60000 ? 0.001 : 0;
}

TEST(a_time_out_is_explained_by_timing_other_inputs) {
    assert_diagnosis(has_fixed_cost_per_case, ascending_multiples(2048, 3, 1),
                     "slow for each case: The time grows with the number of cases: 64 cases take "
                     "0.13 s, and 256 take 0.51 s. All the values together in one case take "
                     "0.00 s. Not shrunk.");
    assert_diagnosis(is_linear, ascending_multiples(1, 8192, 7),
                     "time grows about as n: The time grows about as n: 256 random values take "
                     "0.13 s, and 1,024 take 0.50 s. Not shrunk.");
    assert_diagnosis(is_quadratic, ascending_multiples(2, 8192, 7),
                     "time grows about as n^2: The time grows about as n^2: 512 random values take "
                     "0.06 s, and 2,048 take 1.00 s. Not shrunk.");
    assert_diagnosis(is_cubic, ascending_multiples(1, 8192, 7),
                     "time grows faster than n^2: The time grows faster than n^2: 512 random "
                     "values take 0.01 s, and 2,048 take 0.86 s. Not shrunk.");
    assert_diagnosis(loops_over_every_row, ascending_multiples(9, 3, 1000000),
                     "slow on large values: Large values make the program slow. With values up to "
                     "100, the same cases take 0.00 s.");
    assert_diagnosis(
        is_slow_on_ascending_order, ascending_multiples(1, 5000, 7),
        "slow on a certain order: The same number of random values takes only 1.50 s. The values "
        "of this input take 1.50 s when shuffled. Not shrunk.");
    assert_diagnosis(
        is_slow_on_multiples_of_100, ascending_multiples(4, 600, 100),
        "slow on certain values: The same number of random values takes only 0.00 s. The values "
        "of this input are slow even when shuffled. Not shrunk.");
    assert_diagnosis(hangs, ascending_multiples(1, 600, 7), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_formula_is_named_if_it_gives_every_answer),
        cmocka_unit_test(extra_text_or_other_words_are_named_only_if_the_answers_are_right),
        cmocka_unit_test(a_simple_mistake_is_named_only_if_further_runs_confirm_it),
        cmocka_unit_test(a_failure_that_depends_on_earlier_cases_is_reported_without_a_cause),
        cmocka_unit_test(a_time_out_is_explained_by_timing_other_inputs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
