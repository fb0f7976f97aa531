// The search runs the normal build through the tests, and then the sanitizer build:
//
//     normal build      . . . . . . . . . X      every test, up to the first failure
//     sanitizer build   . . .   .   .     .      the smaller tests, up to that same test
//
// A dot is a test that is run, and X is the first failure.
//
// The tests come either from the test plan or from the user. The sanitizer build runs the user's
// inputs however large they are.
//
// The tests are grouped into parts (see plan.h), and each user input is one part. Worker threads
// take one part at a time, and stop at the first test that does not pass. The calling thread then
// decides whether that failure counts, usually by rerunning the test. If the failure does not
// count, the workers resume after that test.
#include "tester/judge/find_failure.h"

#include "lib/base/threads.h"

#include <stdatomic.h>

// The sanitizer build is slow, so it gets only the inputs with up to this many values. That covers
// nearly all of the plan's first five stages.
enum { MAX_SANITIZER_INPUT_VALUES = 70000 };

// Identifies one test.
typedef struct {
    size_t part;
    size_t index; // within the part
} test_id;

static bool is_before(test_id a, test_id b) {
    return a.part < b.part || (a.part == b.part && a.index < b.index);
}

// Only the thread that runs a part writes to its result, so no lock is needed.
typedef struct {
    size_t passed_count;
    size_t skipped_count;
    peak_usage seconds, memory;

    // These are set if a test of this part did not pass.
    trial failure;
    test_info failed_test;
    size_t failed_index;
} part_result;

// The search with one build: either the normal build or the sanitizer build.
typedef struct {
    const judge_target *program;
    const search_settings *settings;
    bool uses_sanitizers;
    test_id start, end; // the tests that remain to be run; `end` is not included
    // Inputs with this many values or more are skipped, because the sanitizer build has already
    // exceeded a limit on an input of this size.
    size_t skip_threshold;
    size_t part_count;
    part_result *results; // one for each part

    atomic_size_t next_queue_index;  // see part_at_queue_index()
    atomic_size_t first_failed_part; // part_count while no part has failed
} search_state;

// The test that a worker thread has reached.
typedef struct {
    search_state *search;
    test_id id;
} worker_cursor;

static bool uses_plan(const search_state *search) {
    return search->settings->user_input_count == 0;
}

static void visit_part(const search_state *search, size_t part, input_visitor *visit,
                       void *context) {
    if (uses_plan(search)) {
        plan_generate_part(&search->program->plan, part, visit, context);
        return;
    }
    const user_input *test = &search->settings->user_inputs[part];
    visit(context, &(test_info){.name = test->name}, test_input_copy(&test->input));
}

// ---- Running one test

// Once an earlier part has failed, the results of this part no longer matter.
static bool has_earlier_part_failed(const void *context) {
    const worker_cursor *cursor = context;
    return cursor->search->first_failed_part < cursor->id.part;
}

// Atomically sets first_failed_part to the minimum of itself and `part`.
static void record_failed_part(search_state *search, size_t part) {
    size_t current = search->first_failed_part;
    while (part < current &&
           !atomic_compare_exchange_weak(&search->first_failed_part, &current, part))
        continue;
}

static void update_peak(peak_usage *peak, peak_usage usage) {
    if (usage.amount > peak->amount)
        *peak = usage;
}

static void record_pass(part_result *result, const trial *passed, const test_info *test) {
    result->passed_count++;
    update_peak(&result->memory, (peak_usage){(double)passed->run.peak_memory, *test});
    update_peak(&result->seconds, (peak_usage){passed->run.seconds, *test});
}

static bool has_max_size_case(const test_input *input) {
    return case_count(input) > 0 && case_at(input, 0).n == CONTEST_MAX_TOTAL_SIZE;
}

// Besides the smaller inputs, the sanitizer build gets a case of the maximum size. That case
// exposes an array that is one element too short.
static bool should_run_with_sanitizers(const search_state *search, const test_input *input) {
    return !uses_plan(search) || value_count(input) <= MAX_SANITIZER_INPUT_VALUES ||
           has_max_size_case(input);
}

// An input_visitor that runs the program on the input, unless the search leaves that test out.
static bool run_test(void *context, const test_info *test, test_input input) {
    worker_cursor *cursor = context;
    search_state *search = cursor->search;
    test_id id = cursor->id;
    part_result *result = &search->results[id.part];
    cursor->id.index++;

    bool is_finished = !is_before(id, search->end) || has_earlier_part_failed(cursor);
    bool should_run = !is_finished && !is_before(id, search->start) &&
                      (!search->uses_sanitizers || should_run_with_sanitizers(search, &input));
    if (should_run && value_count(&input) >= search->skip_threshold) {
        result->skipped_count++;
        should_run = false;
    }
    if (!should_run) {
        test_input_free(&input);
        return !is_finished;
    }

    if (search->settings->on_input)
        search->settings->on_input(search->settings->context, test, search->uses_sanitizers);
    run_options options = default_run_options(search->program, search->uses_sanitizers);
    options.cancel = (cancel_token){has_earlier_part_failed, cursor};
    trial attempt = trial_run(search->program, input, options);
    if (attempt.verdict == PASSED) {
        record_pass(result, &attempt, test);
        trial_free(&attempt);
        return true;
    }
    result->failure = attempt;
    result->failed_test = *test;
    result->failed_index = id.index;
    record_failed_part(search, id.part);
    return false;
}

// ---- Running the parts in parallel

// The workers take the parts from a queue, which is normally in the order of the parts. In the
// plan, the sanitizer build's last part is usually the case of the maximum size, which takes longer
// than all its other parts together. So for parallel workers, that part moves to the front of the
// queue.
static size_t part_at_queue_index(const search_state *search, size_t queue_index, size_t end_part) {
    if (!search->uses_sanitizers || !uses_plan(search) || search->settings->jobs == 1)
        return queue_index;
    return queue_index == search->start.part ? end_part - 1 : queue_index - 1;
}

static void run_worker(void *context, unsigned thread_index) {
    (void)thread_index;
    search_state *search = context;
    size_t end_part = search->end.index > 0 ? search->end.part + 1 : search->end.part;
    for (size_t queue_index = search->next_queue_index++; queue_index < end_part;
         queue_index = search->next_queue_index++) {
        size_t part = part_at_queue_index(search, queue_index, end_part);
        if (part < search->first_failed_part)
            visit_part(search, part, run_test, &(worker_cursor){search, {part, 0}});
    }
}

// Runs the remaining tests until one does not pass, and returns the result of that test's part.
// Returns NULL if all of them pass. The next call resumes after the failed test.
static part_result *run_until_failure(search_state *search) {
    search->next_queue_index = search->start.part;
    search->first_failed_part = search->part_count;
    size_t threads = MIN(search->settings->jobs, search->part_count - search->start.part);
    enig_threads_run_unpinned((unsigned)threads, run_worker, search);
    if (search->first_failed_part == search->part_count)
        return NULL;

    // How far the later parts got depends on timing, so their results are discarded.
    for (size_t part = search->first_failed_part + 1; part < search->part_count; part++) {
        trial_free(&search->results[part].failure);
        search->results[part] = (part_result){0};
    }
    part_result *failed = &search->results[search->first_failed_part];
    search->start = (test_id){search->first_failed_part, failed->failed_index + 1};
    return failed;
}

static void search_init(search_state *search, arena *memory, const judge_target *program,
                        const search_settings *settings) {
    size_t part_count = settings->user_input_count;
    if (part_count == 0)
        part_count = plan_part_count(&program->plan);
    *search = (search_state){.program = program,
                             .settings = settings,
                             .end = {part_count, 0},
                             .skip_threshold = SIZE_MAX,
                             .part_count = part_count,
                             .results = arena_alloc(memory, part_count * sizeof(part_result))};
}

// Replaces a trial with a new run on the same input.
static void rerun(const judge_target *program, trial *previous, bool exclusive) {
    run_options options = previous->options;
    options.exclusive = exclusive;
    trial_replace(previous, trial_run(program, test_input_copy(&previous->input), options));
}

static void move_failure_to_result(part_result *failed, judge_result *result) {
    trial_replace(&result->failure, failed->failure);
    failed->failure = (trial){0};
    result->failed_test = failed->failed_test;
    result->verdict = result->failure.verdict;
}

// ---- The normal build

// Other runs, a virus scanner or a cold cache can slow a run down. So a time-out counts only if it
// happens again while no other program is running.
static part_result *find_normal_build_failure(search_state *search) {
    for (part_result *part = run_until_failure(search); part; part = run_until_failure(search)) {
        if (part->failure.verdict == TIME_OUT)
            rerun(search->program, &part->failure, true);
        if (part->failure.verdict != PASSED)
            return part;
        record_pass(part, &part->failure, &part->failed_test);
        trial_free(&part->failure);
    }
    return NULL;
}

static bool has_yes_or_no(span output) {
    for (span token = next_token(&output); token.length > 0; token = next_token(&output))
        if (is_yes_or_no(token))
            return true;
    return false;
}

// Returns the test that failed, or the end of the tests if none failed.
static test_id test_normal_build(search_state *search, judge_result *result) {
    part_result *failed = find_normal_build_failure(search);
    for (size_t part = 0; part < search->part_count; part++) {
        result->passed_runs += search->results[part].passed_count;
        update_peak(&result->peak_memory, search->results[part].memory);
        update_peak(&result->peak_seconds, search->results[part].seconds);
    }
    result->has_answered = result->passed_runs > 0;
    if (!failed)
        return search->end;
    move_failure_to_result(failed, result);
    result->has_answered |= has_yes_or_no(result->failure.run.output);
    return (test_id){search->first_failed_part, failed->failed_index};
}

// ---- The sanitizer build

// A failure without a sanitizer's report counts only if it happens again. Exceeding a limit never
// counts, because the sanitizers may be the cause: that input is skipped.
static part_result *find_sanitizer_build_failure(search_state *search) {
    for (part_result *part = run_until_failure(search); part; part = run_until_failure(search)) {
        trial *failure = &part->failure;
        bool is_final = failure->run.sanitizer_report.length > 0 || failure->verdict == NOT_JUDGED;
        if (!is_final && !is_limit_verdict(failure->verdict))
            rerun(search->program, failure, false);
        if (failure->verdict == PASSED) {
            part->passed_count++;
        } else if (is_limit_verdict(failure->verdict)) {
            part->skipped_count++;
            // One user input says little about the next, so all of them are tried.
            if (uses_plan(search))
                search->skip_threshold = value_count(&failure->input);
        } else {
            return part;
        }
        trial_free(failure);
    }
    return NULL;
}

// Runs the sanitizer build on the normal build's failing input, however large that input is. If a
// sanitizer reports an error, its report replaces the failure, because it names the faulty line.
static void rerun_failure_with_sanitizers(const judge_target *program, judge_result *result) {
    trial sanitized = trial_run(program, test_input_copy(&result->failure.input),
                                default_run_options(program, true));
    if (!is_limit_verdict(sanitized.verdict))
        result->sanitizer_runs++;
    if (sanitized.verdict == CRASH && sanitized.run.sanitizer_report.length > 0)
        trial_replace(&result->failure, sanitized);
    else
        trial_free(&sanitized);
    result->verdict = result->failure.verdict;
}

// Runs the tests before `end`, which is where the normal build stopped.
static void test_sanitizer_build(search_state *search, test_id end, judge_result *result) {
    search->uses_sanitizers = true;
    search->end = end;
    // One case of the maximum size is enough, so the search ends after the first such case. A plan
    // with caps has only small inputs, and all of them are run.
    if (uses_plan(search) && !is_capped(search->program->plan.caps)) {
        test_id after_max_size_case = {plan_first_max_size_part() + 1, 0};
        if (is_before(after_max_size_case, search->end))
            search->end = after_max_size_case;
    }
    part_result *failed = find_sanitizer_build_failure(search);
    for (size_t part = 0; part < search->part_count; part++) {
        result->sanitizer_runs += search->results[part].passed_count;
        result->skipped_sanitizer_runs += search->results[part].skipped_count;
    }
    // A sanitizer run that was cancelled or did not start must not hide the normal build's failure.
    if (failed && failed->failure.verdict == NOT_JUDGED && result->verdict != PASSED)
        trial_free(&failed->failure);
    else if (failed)
        move_failure_to_result(failed, result);
    else if (result->verdict != PASSED)
        rerun_failure_with_sanitizers(search->program, result);
}

judge_result find_failure(const judge_target *program, const search_settings *settings) {
    judge_result result = {.verdict = PASSED, .normal_build_verdict = NOT_JUDGED};
    arena memory = {0};
    search_state search;
    search_init(&search, &memory, program, settings);
    test_id end = test_normal_build(&search, &result);
    if (result.verdict != NOT_JUDGED && program->wait_for_sanitizer_build &&
        program->wait_for_sanitizer_build(program->context)) {
        search_init(&search, &memory, program, settings);
        test_sanitizer_build(&search, end, &result);
    }
    arena_free(&memory);
    return result;
}
