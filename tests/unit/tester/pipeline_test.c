// The pipeline with a fake compiler and a fake program: which builds are made, awaited and
// cancelled, which runs are repeated, and who gets the blame for a failure. No process is started.
#include "report_fixture.h"

#include "os/paths.h"
#include "tester/pipeline.h"

#include <stdatomic.h>
#include <unistd.h>

// How the fake tools and the fake program behave. All zeros is a right source and good tools.
static struct {
    const char *required_standard; // the compiler rejects the source under any other
    bool sanitizer_build_hangs;    // under the default standard, until it is cancelled
    bool sanitizer_build_times_out;
    bool runtime_is_broken; // even the probe program fails
    int failed_starts;      // of the sanitizer build, before each run that starts
    bool is_slow_unless_exclusive;
    const char *crash_message; // if set, the program prints this and exits with status 1
    void (*on_run)(void);
} fake;

static struct {
    atomic_int sanitizer_builds, cancelled_builds;
    atomic_int sanitizer_runs, exclusive_runs, failed_starts;
    _Atomic run_role role;
    atomic_int unconfined_runs; // those that are given the source or an input
} seen;

static const char *folder;
static const char *source;
static user_input only_input;

static bool has_argument(const run_request *request, const char *part) {
    for (size_t i = 0; i < request->command.count; i++)
        if (strstr(request->command.items[i], part))
            return true;
    return false;
}

static run_result exited(uint32_t status, const char *output, const char *errors) {
    return (run_result){.status = RUN_EXITED,
                        .exit_status = status,
                        .seconds = 0.01,
                        .output = span_of(output),
                        .standard_error = span_of(errors),
                        .sanitizer_report = span_of(""),
                        .output_file_contents = span_of("")};
}

static run_result ended_by(run_status status) {
    run_result run = exited(0, "", "");
    run.status = status;
    return run;
}

// Gives up after ten seconds, so that a missing cancellation fails the test and does not hang it.
static run_result hang_until_cancelled(cancel_token cancel) {
    for (int i = 0; i < 10000 && !is_cancelled(cancel); i++)
        usleep(1000);
    seen.cancelled_builds += is_cancelled(cancel);
    return ended_by(RUN_CANCELLED);
}

static run_result run_fake_compiler(const run_request *request) {
    if (!has_argument(request, "F.cc")) // the probe program, or a question about the version
        return exited(0, "fake-c++ 1.2\n", "");
    if (has_argument(request, "-fsanitize")) {
        seen.sanitizer_builds++;
        if (fake.sanitizer_build_hangs && has_argument(request, "++17"))
            return hang_until_cancelled(request->options.cancel);
        if (fake.sanitizer_build_times_out)
            return ended_by(RUN_CPU_LIMIT);
    }
    if (fake.required_standard && !has_argument(request, fake.required_standard))
        return exited(1, "", "F.cc:1:1: error: 'concept' does not name a type\n");
    return exited(0, "", "");
}

static run_result run_fake_program(const run_request *request) {
    const run_options *options = &request->options;
    if (request->input.length == 0) // the toolchain tries the probe, or lists the sanitizers
        return fake.runtime_is_broken ? exited(127, "", "no libfake.so")
                                      : exited(0, "ok sanitizers", "");
    if (fake.on_run)
        fake.on_run();
    seen.role = options->role;
    seen.exclusive_runs += options->exclusive;
    if (options->uses_sanitizers && seen.failed_starts++ < fake.failed_starts)
        return ended_by(RUN_SANITIZER_DID_NOT_START);
    seen.sanitizer_runs += options->uses_sanitizers;
    if (fake.is_slow_unless_exclusive && !options->exclusive && !options->uses_sanitizers)
        return ended_by(RUN_CPU_LIMIT);
    return fake.crash_message ? exited(1, "", fake.crash_message) : exited(0, "YES", "");
}

static run_result run_fake(void *context, const run_request *request) {
    (void)context;
    bool has_users_data = has_argument(request, "F.cc") || request->input.length > 0;
    seen.unconfined_runs += has_users_data && !request->options.is_confined;
    bool is_tool = request->options.role == RUN_AS_TOOL;
    return is_tool ? run_fake_compiler(request) : run_fake_program(request);
}

static int make_source(void **state) {
    set_up(state);
    memset(&fake, 0, sizeof fake);
    memset(&seen, 0, sizeof seen);
    unsetenv("CXX");
    only_input = (user_input){"in", parse_input("1 1 1")};
    settings.user_inputs = &only_input;
    settings.user_input_count = 1;
    settings.jobs = 2;
    settings.shrink_seconds = 0;
    folder = make_temp_folder(&memory);
    source = arena_printf(&memory, "%s/F.cc", folder);
    return !write_file(source, span_of("int main() {}\n"));
}

static int remove_source(void **state) {
    remove_folder(folder);
    test_input_free(&only_input.input);
    return tear_down(state);
}

#define WITH_SOURCE(test) cmocka_unit_test_setup_teardown(test, make_source, remove_source)

static verdict test_as(submission tested) {
    build_request search = {.memory = &memory,
                            .student_folder = tested.student,
                            .folder = arena_printf(&memory, "%s/support", folder),
                            .run = run_fake};
    toolchain tools = find_toolchain(language_of(source), &search, settings.limits.memory);
    pipeline_request request = {
        .submission = tested,
        .settings = &settings,
        .tools = &tools,
        .build_folder = arena_printf(&memory, "%s/build", folder),
        .run = run_fake,
    };
    remove_folder(request.build_folder);
    tester_result_free(&result);
    result = run_pipeline(&request);
    return result.verdict;
}

static verdict test_source(void) {
    submission tested = {.kind = SUBMISSION_SOURCE};
    string_list_append(&memory, &tested.command, STRING_LIST(source));
    return test_as(tested);
}

TEST(the_sanitizer_build_is_made_once_with_any_number_of_jobs) {
    for (settings.jobs = 1; settings.jobs <= 3; settings.jobs++) {
        memset(&seen, 0, sizeof seen);
        assert_int_equal(test_source(), PASSED);
        assert_true(result.sanitized.has_sanitizers);
        assert_int_equal(seen.sanitizer_builds, 1);
        assert_int_equal(seen.sanitizer_runs, 1);
    }
}

TEST(the_sanitizer_build_uses_the_standard_that_the_normal_build_chose) {
    fake.required_standard = "++2b";
    for (settings.jobs = 1; settings.jobs <= 2; settings.jobs++) {
        assert_int_equal(test_source(), PASSED);
        assert_true(result.sanitized.has_sanitizers);
    }
}

TEST(a_sanitizer_build_under_the_wrong_standard_is_cancelled) {
    fake.required_standard = "++2b";
    fake.sanitizer_build_hangs = true;
    assert_int_equal(test_source(), PASSED);
    assert_int_equal(seen.cancelled_builds, 1);
}

TEST(a_compile_error_cancels_the_sanitizer_build_or_never_starts_it) {
    fake.required_standard = "none at all";
    fake.sanitizer_build_hangs = true;
    settings.jobs = 1;
    assert_int_equal(test_source(), COMPILE_ERROR);
    assert_int_equal(seen.sanitizer_builds, 0);
    settings.jobs = 2;
    assert_int_equal(test_source(), COMPILE_ERROR);
    assert_int_equal(seen.cancelled_builds, 1);
    assert_has(result.normal.status.log.text, "does not name a type");
}

TEST(a_failed_sanitizer_build_prevents_a_pass_but_not_a_failure) {
    fake.sanitizer_build_times_out = true;
    assert_int_equal(test_source(), NOT_JUDGED);
    assert_has(result.reason, "--build-time");
    fake.crash_message = "";
    assert_int_equal(test_source(), CRASH);
    assert_has(result.sanitized.status.toolchain_error, "--build-time");
}

TEST(a_time_out_is_run_again_with_no_other_run_beside_it) {
    fake.is_slow_unless_exclusive = true;
    assert_int_equal(test_source(), PASSED);
    assert_int_equal(seen.exclusive_runs, 1);
}

TEST(a_sanitizer_build_that_fails_to_start_is_retried_but_not_for_ever) {
    fake.failed_starts = 5;
    assert_int_equal(test_source(), PASSED);
    assert_int_equal(seen.sanitizer_runs, 1);
    fake.failed_starts = 1000;
    assert_int_equal(test_source(), NOT_JUDGED);
    assert_has(result.reason, "no longer starts");
    assert_int_equal(seen.failed_starts, 6 + 20);
}

TEST(a_broken_runtime_is_not_blamed_on_the_source) {
    fake.crash_message = "no libfake.so";
    assert_int_equal(test_source(), CRASH);
    fake.runtime_is_broken = true;
    assert_int_equal(test_source(), NOT_JUDGED);
    assert_has(result.log.text, "no libfake.so");
}

// The file is replaced in one step, because the thread of the sanitizer build may be reading it.
static void save_source_as(const char *text) {
    arena scratch = {0};
    const char *draft = arena_printf(&scratch, "%s.new", source);
    write_file(draft, span_of(text));
    rename(draft, source);
    arena_free(&scratch);
}

static void edit_source(void) {
    save_source_as("int main() {;\n");
}

TEST(a_source_that_is_edited_during_the_test_is_not_judged) {
    fake.on_run = edit_source;
    assert_int_equal(test_source(), NOT_JUDGED);
    assert_has(result.reason, "F.cc changed");
    assert_int_equal(test_source(), PASSED); // now it is only saved again, with the same text
}

TEST(an_empty_source_is_called_empty) {
    save_source_as("\xef\xbb\xbf \r\n");
    fake.required_standard = "none at all";
    assert_int_equal(test_source(), COMPILE_ERROR);
    assert_string_equal(make_result_row(&memory, &result, &settings).cause, "The source is empty.");
}

TEST(in_a_class_both_builds_and_every_run_are_confined) {
    assert_int_equal(test_source(), PASSED);
    assert_int_equal(seen.unconfined_runs, 4);
    confinement rules = confinement_for_class(&memory, folder);
    settings.confinement = &rules;
    assert_int_equal(test_as((submission){SUBMISSION_SOURCE, STRING_LIST(source), source}), PASSED);
    assert_int_equal(seen.sanitizer_runs, 2);
    assert_int_equal(seen.unconfined_runs, 4);

    // The student is a link to the whole class.
    assert_int_equal(test_as((submission){SUBMISSION_SOURCE, STRING_LIST(source), folder}),
                     NOT_JUDGED);
    assert_has(result.reason, "which no student may read");
}

TEST(only_a_command_runs_with_the_users_rights) {
    assert_int_equal(
        test_as((submission){.kind = SUBMISSION_COMMAND, .command = STRING_LIST("fake")}), PASSED);
    assert_int_equal(seen.role, RUN_AS_USER);
    assert_int_equal(
        test_as((submission){.kind = SUBMISSION_PROGRAM, .command = STRING_LIST("fake")}), PASSED);
    assert_int_equal(seen.role, RUN_AS_SUBMISSION);
    assert_false(language_has_sanitizers(&result));
}

TEST(the_default_number_of_jobs_fits_the_cpus_and_the_memory) {
    const uint64_t mebibyte = 1 << 20;
    const uint64_t gibibyte = 1 << 30;
    assert_int_equal(default_job_count(8, 64 * gibibyte, 256 * mebibyte), 8);
    assert_int_equal(default_job_count(8, 4 * gibibyte, 256 * mebibyte), 3);
    assert_int_equal(default_job_count(8, 16 * gibibyte, 7 * gibibyte), 2);
    assert_int_equal(default_job_count(8, 512 * mebibyte, 256 * mebibyte), 1);
    assert_int_equal(default_job_count(500, 4096 * gibibyte, 256 * mebibyte), 64);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SOURCE(the_sanitizer_build_is_made_once_with_any_number_of_jobs),
        WITH_SOURCE(the_sanitizer_build_uses_the_standard_that_the_normal_build_chose),
        WITH_SOURCE(a_sanitizer_build_under_the_wrong_standard_is_cancelled),
        WITH_SOURCE(a_compile_error_cancels_the_sanitizer_build_or_never_starts_it),
        WITH_SOURCE(a_failed_sanitizer_build_prevents_a_pass_but_not_a_failure),
        WITH_SOURCE(a_time_out_is_run_again_with_no_other_run_beside_it),
        WITH_SOURCE(a_sanitizer_build_that_fails_to_start_is_retried_but_not_for_ever),
        WITH_SOURCE(a_broken_runtime_is_not_blamed_on_the_source),
        WITH_SOURCE(a_source_that_is_edited_during_the_test_is_not_judged),
        WITH_SOURCE(an_empty_source_is_called_empty),
        WITH_SOURCE(in_a_class_both_builds_and_every_run_are_confined),
        WITH_SOURCE(only_a_command_runs_with_the_users_rights),
        WITH_SOURCE(the_default_number_of_jobs_fits_the_cpus_and_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
