// Which limit a run has passed, and what is kept of its streams.
#include "support.h"

#include "tester/runner/accounting.h"

static const run_limits limits = {.seconds = 2, .idle_seconds = 5, .memory = 100, .output = 10};

static void assert_ends(run_tally tally, run_status expected) {
    assert_int_equal(limit_passed(&tally, limits), expected);
}

TEST(a_limit_may_be_reached_and_the_first_that_is_passed_counts) {
    run_tally tally = {2, 5, 100, {10, 64 << 20}, .file_bytes = 64 << 20};
    assert_ends(tally, RUN_EXITED);
    tally.idle_seconds += 0.01;
    assert_ends(tally, RUN_IDLE_LIMIT);
    tally.seconds += 0.01;
    assert_ends(tally, RUN_CPU_LIMIT);
    tally.memory++;
    assert_ends(tally, RUN_MEMORY_LIMIT);
    tally.file_bytes++;
    assert_ends(tally, RUN_FILE_LIMIT);
    tally.written[STANDARD_ERROR]++;
    assert_ends(tally, RUN_STDERR_LIMIT);
    tally.written[STANDARD_OUTPUT]++;
    assert_ends(tally, RUN_STDOUT_LIMIT);
}

TEST(a_start_that_spins_or_sleeps_is_given_up_within_a_second) {
    assert_ends((run_tally){0.2, 0.9, .lacks_sign_of_life = true}, RUN_EXITED);
    assert_ends((run_tally){0.3, 0, .lacks_sign_of_life = true}, RUN_SANITIZER_DID_NOT_START);
    assert_ends((run_tally){0, 1.1, .lacks_sign_of_life = true}, RUN_SANITIZER_DID_NOT_START);
}

TEST(work_a_wait_for_a_cpu_and_our_own_pause_are_not_sleep) {
    run_tally tally = {0};
    tally_sample(&tally, (process_usage){1, 50, .runnable = false}, 0.0625);
    tally_sample(&tally, (process_usage){1, 20, .runnable = true}, 0.0625);
    assert_true(tally.idle_seconds == 0 && tally.seconds == 1 && tally.memory == 50);
    tally_sample(&tally, (process_usage){1, 20, .runnable = false}, 0.0625);
    assert_true(tally.idle_seconds == 0.0625);
    tally_sample(&tally, (process_usage){0, 0, .runnable = false}, 600);
    assert_true(tally.idle_seconds < 0.2 && tally.seconds == 1);
}

TEST(a_long_stream_keeps_both_ends_and_says_what_it_left_out) {
    kept_stream kept = {.most = 40};
    keep_bytes(&kept, span_of("the start."));
    for (int i = 0; i < 9; i++)
        keep_bytes(&kept, span_of("-------"));
    keep_bytes(&kept, span_of("the end"));
    assert_in_range(kept.length, 27, 40);
    assert_memory_equal(kept.bytes, "the start.\n[...]\n--", 19);
    assert_memory_equal(kept.bytes + kept.length - 9, "--the end", 9);
    free(kept.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_may_be_reached_and_the_first_that_is_passed_counts),
        cmocka_unit_test(a_start_that_spins_or_sleeps_is_given_up_within_a_second),
        cmocka_unit_test(work_a_wait_for_a_cpu_and_our_own_pause_are_not_sleep),
        cmocka_unit_test(a_long_stream_keeps_both_ends_and_says_what_it_left_out)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
