// The runner, with real processes and with limits other than the defaults. As in `enigmatic`, this
// executable is also the supervisor of each run.
#include "support.h"

#include "os/os.h"
#include "tester/runner/runner.h"

static const char *argv0;

static run_request submission_request(void) {
    const run_limits generous_limits = {
        .seconds = 60, .idle_seconds = 60, .memory = 1 << 30, .stack = 1 << 20, .output = 1 << 20};
    return (run_request){.environment = process_environment(),
                         .options = {.role = RUN_AS_SUBMISSION, .limits = generous_limits}};
}

static run_result run_once(const run_request *request) {
    arena memory = {0};
    run_result result = run_command(runner_new(&memory, 1, argv0), request);
    arena_free(&memory);
    return result;
}

static run_result run_script(run_request request, const char *script) {
    request.command = STRING_LIST("sh", "-c", script);
    return run_once(&request);
}

static void assert_script_prints(run_request request, const char *script, const char *expected) {
    run_result result = run_script(request, script);
    assert_true(run_succeeded(&result));
    assert_string_equal(result.output.text, expected);
    arena_free(&result.memory);
}

static void assert_script_status(run_request request, const char *script, run_status expected) {
    run_result result = run_script(request, script);
    assert_int_equal(result.status, expected);
    arena_free(&result.memory);
}

TEST(the_resource_limits_of_the_process_follow_the_request) {
    run_request request = submission_request();
    request.options.limits.seconds = 30.5;
    request.options.limits.stack = 2 << 20;
    assert_script_prints(request, "ulimit -t; ulimit -s; ulimit -c", "32\n2048\n0\n");
}

TEST(output_up_to_a_raised_limit_is_kept_whole) {
    const char *script = "dd if=/dev/zero bs=1000 count=3000";
    run_request request = submission_request();
    request.options.limits.output = 3000000;
    run_result result = run_script(request, script);
    assert_true(run_succeeded(&result));
    assert_int_equal(result.output.length, 3000000);
    arena_free(&result.memory);

    request.options.limits.output--;
    assert_script_status(request, script, RUN_STDOUT_LIMIT);
}

// The large file is sparse, and 40,000 bytes short of the limit. Ten empty files count as 40,960.
TEST(an_empty_file_counts_as_a_disk_block) {
    const char *nine = "dd if=/dev/null of=large bs=1 seek=67068864; touch 1 2 3 4 5 6 7 8 9";
    const char *ten = "dd if=/dev/null of=large bs=1 seek=67068864; touch 1 2 3 4 5 6 7 8 9 10";
    assert_script_status(submission_request(), nine, RUN_EXITED);
    assert_script_status(submission_request(), ten, RUN_FILE_LIMIT);
}

TEST(a_variable_replaces_only_the_variable_with_the_same_name) {
    setenv("COLOUR", "red", 1);
    setenv("SIZE", "small", 1);
    run_request request = submission_request();
    arena memory = {0};
    set_variable(&memory, &request.environment, "COLOUR_DEPTH=8");
    set_variable(&memory, &request.environment, "SIZE=large");
    request.command = STRING_LIST("env");
    run_result result = run_once(&request);
    assert_has(result.output.text, "COLOUR=red\n");
    assert_has(result.output.text, "COLOUR_DEPTH=8\n");
    assert_has(result.output.text, "SIZE=large\n");
    assert_lacks(result.output.text, "SIZE=small\n");
    arena_free(&memory);
    arena_free(&result.memory);
}

TEST(only_a_users_command_keeps_the_users_tmpdir) {
    const char *script = "case $TMPDIR in */enigmatic-*/work) echo own ;; *) echo user ;; esac";
    run_request request = submission_request();
    assert_script_prints(request, script, "own\n");
    request.options.role = RUN_AS_TOOL;
    assert_script_prints(request, script, "own\n");
    request.options.role = RUN_AS_USER;
    assert_script_prints(request, script, "user\n");
}

int main(int argc, char **argv) {
    supervise_if_asked(argc, argv);
    argv0 = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_resource_limits_of_the_process_follow_the_request),
        cmocka_unit_test(output_up_to_a_raised_limit_is_kept_whole),
        cmocka_unit_test(an_empty_file_counts_as_a_disk_block),
        cmocka_unit_test(a_variable_replaces_only_the_variable_with_the_same_name),
        cmocka_unit_test(only_a_users_command_keeps_the_users_tmpdir)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
