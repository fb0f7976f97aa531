// Each diagnosis is given where its fault is, and only there.
#include "fake_program.h"

#include <inttypes.h>

// The label, and after a colon the sentence. "" if there is none.
static short_string diagnosis_for(made_up_program *made_up, test_input only) {
    judge_target program = suspect_of(made_up);
    program.inputs.most = case_count(&only) ? NO_CAPS : program.inputs.most;
    judge_result found = hunt_and_study(&program, only, 60);
    assert_int_not_equal(found.verdict, PASSED);
    short_string made = {""};
    if (found.mistake.label)
        made = concat(found.mistake.label, ": ", found.mistake.sentence,
                      found.shrinking == NEEDS_ITS_SIZE ? " Not shrunk." : "");
    judge_result_free(&found);
    return made;
}

static void assert_diagnosed(planted_fault *fault, test_input only, const char *expected) {
    assert_string_equal(diagnosis_for(&(made_up_program){.fault = fault}, only).text, expected);
}

static void assert_labelled(planted_fault *fault, const char *label) {
    short_string found = diagnosis_for(&(made_up_program){.fault = fault}, BY_THE_PLAN);
    found.text[strcspn(found.text, ":")] = '\0';
    assert_string_equal(found.text, label);
}

// ---- Formulas

static void say(made_up_case *at, uint64_t sum) {
    at->answer = sum ? "YES" : "NO";
}

static uint64_t xor_of_values(const made_up_case *at) {
    uint64_t sum = 0;
    for (size_t i = 0; i < at->n; i++)
        sum ^= at->values[i];
    return sum;
}

static uint64_t rows_as_they_come(const uint64_t *values, size_t n) {
    uint64_t rows = 0;
    for (size_t i = 0; i < n; i++)
        rows ^= (values[i] + (i > 0 ? values[i - 1] : 0)) % 2 * (n - i);
    return rows;
}

static void says_yes(made_up_case *at) {
    say(at, 1);
}

static void says_no(made_up_case *at) {
    say(at, 0);
}

static void plays_plain_nim(made_up_case *at) {
    say(at, xor_of_values(at));
}

static void adds_up(made_up_case *at) {
    say(at, xor_of_values(at) % 2);
}

static void does_not_sort(made_up_case *at) {
    say(at, rows_as_they_come(at->values, at->n));
}

static void counts_ranks_unsorted(made_up_case *at) {
    uint64_t rows = 0;
    for (size_t i = 0; i < at->n; i++)
        rows ^= at->values[i] % 2 * (i ^ (i + 1));
    say(at, rows);
}

static uint64_t *sorted_copy(const made_up_case *at, int (*options)(const void *, const void *)) {
    uint64_t *sorted = memcpy(xreallocarray(NULL, at->n, 8), at->values, at->n * 8);
    qsort(sorted, at->n, sizeof *sorted, options);
    return sorted;
}

static void plays_the_staircase(made_up_case *at) {
    uint64_t *sorted = sorted_copy(at, ascending);
    uint64_t steps = at->n % 2 ? sorted[0] : 0;
    for (size_t i = at->n; i >= 2; i -= 2)
        steps ^= sorted[i - 1] - sorted[i - 2];
    say(at, steps);
    free(sorted);
}

static void only_starts_as_the_staircase(made_up_case *at) {
    if (at->n < 3)
        plays_the_staircase(at);
}

TEST(a_known_formula_is_named_if_it_gives_every_answer) {
    assert_labelled(says_yes, "always YES");
    assert_labelled(says_no, "always NO");
    assert_labelled(flip, "YES and NO swapped");
    assert_labelled(plays_plain_nim, "xor of the values");
    assert_labelled(adds_up, "parity of the sum");
    assert_labelled(does_not_sort, "no sort");
    assert_labelled(counts_ranks_unsorted, "no sort");
    assert_diagnosed(plays_the_staircase, BY_THE_PLAN,
                     "staircase formula: Every answer, here and on 100 more cases, matches the "
                     "staircase formula, which solves another game.");
    assert_labelled(only_starts_as_the_staircase, "");
}

// ---- Slips

static int as_text(const void *left, const void *right) {
    char texts[2][DECIMAL_DIGITS + 1];
    sprintf(texts[0], "%" PRIu64, *(const uint64_t *)left);
    sprintf(texts[1], "%" PRIu64, *(const uint64_t *)right);
    return strcmp(texts[0], texts[1]);
}

static void sorts_text(made_up_case *at) {
    uint64_t *sorted = sorted_copy(at, as_text);
    say(at, rows_as_they_come(sorted, at->n));
    free(sorted);
}

static void fails_past_99(made_up_case *at) {
    if (at->largest > 200 || (at->largest > 99 && at->values[0] < 10))
        flip(at);
}

static void writes_a_file(made_up_case *at) {
    at->run->file_name = "out.txt";
}

static void hangs_with_no_input_file(made_up_case *at) {
    if (!at->options->provides_input_files)
        at->run->seconds = 99;
}

static void uses_both_files(made_up_case *at) {
    writes_a_file(at);
    if (!at->options->provides_input_files)
        crash(at);
}

static void writes_wrongly_to_a_file(made_up_case *at) {
    writes_a_file(at);
    says_yes(at);
}

static void hangs(made_up_case *at) {
    at->run->seconds = 99;
}

TEST(a_slip_is_named_if_one_more_run_proves_it) {
    assert_labelled(sorts_text, "values sorted as text");
    assert_labelled(fails_past_99, "");
    assert_diagnosed(writes_a_file, BY_THE_PLAN,
                     "uses files: It writes the right answers to the file out.txt, but a judge "
                     "reads standard output.");
    assert_diagnosed(hangs_with_no_input_file, BY_THE_PLAN,
                     "uses files: It answers rightly once its folder has the input in a file such "
                     "as input.txt, but a judge gives standard input.");
    assert_diagnosed(uses_both_files, BY_THE_PLAN,
                     "uses files: It answers rightly once its folder has the input in a file such "
                     "as input.txt, and it writes to the file out.txt. A judge uses standard "
                     "input and output.");
    assert_labelled(writes_wrongly_to_a_file, "");
    assert_labelled(hangs, "");
    assert_string_equal(diagnosis_for(&(made_up_program){.lacks_t = true}, BY_THE_PLAN).text,
                        "t not read: It answered 8 single cases rightly with the first line left "
                        "out. That line is t, the number of cases.");
    assert_string_equal(
        diagnosis_for(&(made_up_program){.fault = says_yes, .lacks_t = true}, BY_THE_PLAN).text,
        "");
}

// ---- Other cases

static void says_yes_after_its_first(made_up_case *at) {
    if (at->index > 0)
        says_yes(at);
}

static void crashes_after_its_first(made_up_case *at) {
    if (at->index > 0)
        crash(at);
}

static void is_wrong_in_its_third(made_up_case *at) {
    if (at->index == 2)
        flip(at);
}

static void crashes_in_its_fifth(made_up_case *at) {
    if (at->index == 4)
        crash(at);
}

TEST(a_case_that_passes_alone_is_said_to_and_no_cause_is_guessed) {
    assert_diagnosed(says_yes_after_its_first, BY_THE_PLAN,
                     "fails after another case: Case 2 passes alone, and fails after case 1.");
    assert_diagnosed(
        is_wrong_in_its_third, BY_THE_PLAN,
        "fails after another case: Case 3 passes alone, and fails after cases 1 to 2.");
    assert_diagnosed(crashes_after_its_first, BY_THE_PLAN,
                     "fails after another case: Each case passes alone, and together they fail.");
    assert_labelled(crashes_in_its_fifth, "");
    assert_labelled(crash, "");
}

// ---- Time

// Multiples of `step`, in ascending order.
static test_input multiples(size_t cases, size_t n, uint64_t step) {
    test_input made = {0};
    for (size_t index = 0; index < cases; index++) {
        uint64_t *values = test_input_add_case(&made, n);
        for (size_t i = 0; i < n; i++)
            values[i] = (i + 1) * step;
    }
    return made;
}

static void clears_an_array(made_up_case *at) {
    at->run->seconds += 0.002;
}

static void is_linear(made_up_case *at) {
    at->run->seconds += (double)at->n / 2048;
}

static void is_quadratic(made_up_case *at) {
    at->run->seconds += (double)(at->n * at->n) / (2048 * 2048);
}

static void is_cubic(made_up_case *at) {
    at->run->seconds += (double)(at->n * at->n) * (double)at->n / 1e10;
}

static void goes_row_by_row(made_up_case *at) {
    at->run->seconds += (double)at->largest / 1e6;
}

static void is_slow_on_rises(made_up_case *at) {
    size_t rises = 0;
    for (size_t i = 1; i < at->n; i++)
        rises += at->values[i] > at->values[i - 1];
    at->run->seconds += rises + 1 == at->n ? 9 : 1.5;
}

static void is_slow_on_hundreds(made_up_case *at) {
    for (size_t i = 0; i < at->n; i++)
        at->run->seconds += at->values[i] % 100 == 0 && at->values[i] <= 60000 ? 0.001 : 0;
}

TEST(a_time_out_is_put_down_to_what_the_timings_show) {
    assert_diagnosed(clears_an_array, multiples(2048, 3, 1),
                     "slow for each case: The time grows with the number of cases: 64 cases take "
                     "0.13 s, and 256 take 0.51 s. All the values as one case take 0.00 s. Not "
                     "shrunk.");
    assert_diagnosed(is_linear, multiples(1, 8192, 7),
                     "time grows about as n: The time grows about as n: 256 random values take "
                     "0.13 s, and 1,024 take 0.50 s. Not shrunk.");
    assert_diagnosed(is_quadratic, multiples(2, 8192, 7),
                     "time grows about as n^2: The time grows about as n^2: 512 random values take "
                     "0.06 s, and 2,048 take 1.00 s. Not shrunk.");
    assert_diagnosed(is_cubic, multiples(1, 8192, 7),
                     "time grows faster than n^2: The time grows faster than n^2: 512 random "
                     "values take 0.01 s, and 2,048 take 0.86 s. Not shrunk.");
    assert_diagnosed(goes_row_by_row, multiples(9, 3, 1000000),
                     "slow on large values: Large values are what is slow: with values up to 100, "
                     "the same cases take 0.00 s.");
    assert_diagnosed(is_slow_on_rises, multiples(1, 5000, 7),
                     "slow on a certain order: As many random values take only 1.50 s. These take "
                     "1.50 s once they are shuffled. Not shrunk.");
    assert_diagnosed(is_slow_on_hundreds, multiples(4, 600, 100),
                     "slow on certain values: As many random values take only 0.00 s. These are "
                     "slow even when shuffled. Not shrunk.");
    assert_diagnosed(hangs, multiples(1, 600, 7), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_formula_is_named_if_it_gives_every_answer),
        cmocka_unit_test(a_slip_is_named_if_one_more_run_proves_it),
        cmocka_unit_test(a_case_that_passes_alone_is_said_to_and_no_cause_is_guessed),
        cmocka_unit_test(a_time_out_is_put_down_to_what_the_timings_show)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
