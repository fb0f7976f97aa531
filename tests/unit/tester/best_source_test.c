// Which of a student's sources gives the mark. No compiler is started.
#include "report_fixture.h"

static tester_result failing(verdict value, size_t tokens) {
    return (tester_result){.verdict = value, .tests.failure.answers.token_count = tokens};
}

static tester_result answering(size_t stage, size_t passed_runs) {
    return (tester_result){
        .verdict = WRONG_ANSWER,
        .tests = {.has_answered = true, .failed_test.stage = stage, .passed_runs = passed_runs}};
}

static tester_result without_main(verdict value) {
    return (tester_result){.verdict = value, .normal.lacks_entry_point = true};
}

// The worse source is the larger file, so its size must not decide.
static void assert_beats(tester_result better, tester_result worse) {
    assert_true(is_better_source(&better, 1, &worse, 2));
    assert_false(is_better_source(&worse, 2, &better, 1));
}

TEST(each_rank_beats_all_those_below_it) {
    const tester_result best_first[] = {{.verdict = PASSED},      {.verdict = NOT_JUDGED},
                                        answering(7, 1),          answering(2, 9),
                                        answering(2, 8),          answering(0, 0),
                                        failing(EXTRA_OUTPUT, 9), failing(MISSING_OUTPUT, 0)};
    for (size_t i = 0; i < COUNT_OF(best_first); i++)
        for (size_t j = i + 1; j < COUNT_OF(best_first); j++)
            assert_beats(best_first[i], best_first[j]);
}

TEST(a_broken_solution_beats_its_helpers) {
    tester_result generator = failing(MISSING_OUTPUT, 3);
    tester_result python_module = failing(MISSING_OUTPUT, 0);
    assert_beats(answering(0, 0), generator);
    assert_beats(failing(COMPILE_ERROR, 0), python_module);
    assert_beats(failing(COMPILE_ERROR, 0), without_main(CRASH));
    assert_beats(failing(CRASH, 0), without_main(COMPILE_ERROR));

    tester_result test_runner = answering(0, 0);
    test_runner.verdict = CRASH;
    assert_beats(answering(0, 0), test_runner);

    tester_result dead_thread = python_module;
    dead_thread.crash.message = span_of("IndexError");
    assert_beats(dead_thread, python_module);
    tester_result writes_a_file = python_module;
    writes_a_file.tests.mistake.label = "uses files";
    assert_beats(writes_a_file, generator);
}

TEST(among_equals_the_larger_file_is_better) {
    tester_result crash = failing(CRASH, 0);
    tester_result typo = failing(COMPILE_ERROR, 0);
    assert_true(is_better_source(&crash, 2, &typo, 1));
    assert_true(is_better_source(&typo, 2, &crash, 1));
    assert_false(is_better_source(&typo, 2, &crash, 2));
}

static result_row row_for(const student *owner) {
    result.notes = (string_list){0};
    account_for_other_files(&result, owner);
    return make_result_row(&memory, &result, &settings);
}

TEST(an_untested_file_matters_only_if_no_source_passed) {
    student owner = {.sources = STRING_LIST("s/F.cc"),
                     .untested = {UNTESTED_UNREADABLE, "s/x", "why"}};
    assert_int_equal(row_for(&owner).verdict, PASSED);

    fail_on("1 1 1", RUN_KILLED, "", "");
    owner.untested.kind = UNTESTED_OTHER;
    assert_string_equal(row_for(&owner).cause, "signal 11");
    owner.untested.kind = UNTESTED_POSSIBLE_SOLUTION;
    assert_string_equal(row_for(&owner).cause, "signal 11; not tested: why");
    owner.untested.kind = UNTESTED_UNREADABLE;
    assert_int_equal(row_for(&owner).verdict, NOT_JUDGED);
    assert_string_equal(row_for(&owner).file, "s/x");
}

TEST(a_link_error_beside_another_c_source_says_that_a_submission_is_one_file) {
    result.verdict = COMPILE_ERROR;
    result.normal =
        (built_program){.first_error = "undefined reference", .has_undefined_symbol = true};
    student owner = {.sources = STRING_LIST("F.cc", "gen.py"), .untested.kind = UNTESTED_NOTHING};
    assert_lacks(row_for(&owner).cause, "one file");
    owner.sources = STRING_LIST("F.cc", "util.c");
    assert_has(row_for(&owner).cause, "must be one file");
    result.normal.lacks_entry_point = true;
    assert_lacks(row_for(&owner).cause, "one file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(each_rank_beats_all_those_below_it),
        WITH_FIXTURE(a_broken_solution_beats_its_helpers),
        WITH_FIXTURE(among_equals_the_larger_file_is_better),
        WITH_FIXTURE(an_untested_file_matters_only_if_no_source_passed),
        WITH_FIXTURE(a_link_error_beside_another_c_source_says_that_a_submission_is_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
