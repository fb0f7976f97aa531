// How samples add up to a run's totals, and which limit the totals exceed.
#include "support.h"

#include "tester/runner/accounting.h"

static const run_limits limits = {.seconds = 2, .idle_seconds = 5, .memory = 100, .output = 10};

static void assert_status(run_totals totals, run_status expected) {
    run_status status = RUN_EXITED;
    assert_int_equal(find_exceeded_limit(&totals, limits, &status), expected != RUN_EXITED);
    assert_int_equal(status, expected);
}

TEST(a_limit_may_be_reached_and_the_first_exceeded_limit_is_reported) {
    run_totals totals = {.seconds = 2,
                         .idle_seconds = 5,
                         .memory = 100,
                         .stream_bytes = {10, 64 << 20},
                         .file_bytes = 64 << 20};
    assert_status(totals, RUN_EXITED);
    totals.idle_seconds += 0.01;
    assert_status(totals, RUN_IDLE_LIMIT);
    totals.seconds += 0.01;
    assert_status(totals, RUN_CPU_LIMIT);
    totals.memory++;
    assert_status(totals, RUN_MEMORY_LIMIT);
    totals.file_bytes++;
    assert_status(totals, RUN_FILE_LIMIT);
    totals.stream_bytes[STANDARD_ERROR]++;
    assert_status(totals, RUN_STDERR_LIMIT);
    totals.stream_bytes[STANDARD_OUTPUT]++;
    assert_status(totals, RUN_STDOUT_LIMIT);
}

TEST(a_sanitizer_build_that_hangs_before_main_is_stopped_early) {
    assert_status((run_totals){0.2, 0.9, .lacks_started_marker = true}, RUN_EXITED);
    assert_status((run_totals){0.3, 0, .lacks_started_marker = true}, RUN_SANITIZER_DID_NOT_START);
    assert_status((run_totals){0, 1.1, .lacks_started_marker = true}, RUN_SANITIZER_DID_NOT_START);
}

TEST(idle_time_excludes_running_waiting_for_a_cpu_and_a_stopped_tester) {
    run_totals totals = {0};
    add_usage_sample(&totals, (process_usage){1, 50, .runnable = false}, 0.0625);
    add_usage_sample(&totals, (process_usage){1, 20, .runnable = true}, 0.0625);
    assert_true(totals.idle_seconds == 0 && totals.seconds == 1 && totals.memory == 50);
    add_usage_sample(&totals, (process_usage){1, 20, .runnable = false}, 0.0625);
    assert_true(totals.idle_seconds == 0.0625);
    add_usage_sample(&totals, (process_usage){0, 0, .runnable = false}, 600);
    assert_true(totals.idle_seconds < 0.2 && totals.seconds == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_may_be_reached_and_the_first_exceeded_limit_is_reported),
        cmocka_unit_test(a_sanitizer_build_that_hangs_before_main_is_stopped_early),
        cmocka_unit_test(idle_time_excludes_running_waiting_for_a_cpu_and_a_stopped_tester)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
