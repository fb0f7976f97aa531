// Tests how the library uses memory and threads, and how it behaves when it cannot get them. The
// linker's --wrap option redirects the library's calls of malloc(), calloc(), realloc() and
// pthread_create() to this file.
#include "support.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

// This many allocations succeed, and then one fails. While the number is negative, none fails.
static atomic_long allocations_left = -1;
static atomic_int threads_started;
static bool threads_are_refused;

static bool may_allocate(void) {
    return allocations_left-- != 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
typedef void *thread_routine(void *);
void *__real_malloc(size_t), *__wrap_malloc(size_t);
void *__real_calloc(size_t, size_t), *__wrap_calloc(size_t, size_t);
void *__real_realloc(void *, size_t), *__wrap_realloc(void *, size_t);
int __real_pthread_create(pthread_t *, const pthread_attr_t *, thread_routine *, void *);
int __wrap_pthread_create(pthread_t *, const pthread_attr_t *, thread_routine *, void *);

void *__wrap_malloc(size_t bytes) {
    return may_allocate() ? __real_malloc(bytes) : NULL;
}

void *__wrap_calloc(size_t count, size_t bytes) {
    return may_allocate() ? __real_calloc(count, bytes) : NULL;
}

void *__wrap_realloc(void *old, size_t bytes) {
    return may_allocate() ? __real_realloc(old, bytes) : NULL;
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, thread_routine *work,
                          void *argument) {
    if (threads_are_refused)
        return EAGAIN;
    threads_started++;
    return __real_pthread_create(thread, attributes, work, argument);
}
// NOLINTEND(bugprone-reserved-identifier)

// This many 64-bit keys nearly fill one slab of the pool, so partitioning them needs a second slab.
enum { VALUE_COUNT = 960000 };

static uint64_t values[VALUE_COUNT];
static uint64_t grundy_of_values;

static int generate_values(__attribute__((unused)) void **state) {
    static uint64_t sorted[VALUE_COUNT];
    rng random = {1};
    for (size_t i = 0; i < VALUE_COUNT; i++)
        values[i] = random_bits(&random);
    memcpy(sorted, values, sizeof values);
    enig_sort(sorted, VALUE_COUNT);
    grundy_of_values = reference_grundy(make_position(DEFAULT_RULES, sorted, VALUE_COUNT));
    return 0;
}

static enig_solver *new_solver(unsigned threads) {
    enig_solver *solver = NULL;
    assert_ok(enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, threads, &solver));
    return solver;
}

static void assert_solves(enig_solver *solver, size_t batch_size) {
    uint64_t grundy = 0;
    for (size_t done = 0; done < VALUE_COUNT; done += batch_size)
        assert_ok(enig_solver_add(solver, values + done, batch_size));
    assert_ok(enig_solver_grundy(solver, &grundy));
    assert_int_equal(grundy, grundy_of_values);
}

static int count_started_threads(unsigned threads, size_t batch_size) {
    enig_solver *solver = new_solver(threads);
    threads_started = 0;
    assert_solves(solver, batch_size);
    enig_solver_free(solver);
    return threads_started;
}

// One thread is started for each of storing, partitioning and reducing. Small batches are stored by
// the calling thread, so they need one thread fewer.
TEST(threads_are_used_for_any_batch_size) {
    assert_int_equal(count_started_threads(2, VALUE_COUNT), 3);
    assert_int_equal(count_started_threads(2, 1000), 2);
    assert_int_equal(count_started_threads(2, 1), 2);
}

TEST(no_thread_starts_unless_it_is_allowed_and_worthwhile) {
    assert_int_equal(count_started_threads(0, VALUE_COUNT), 0);
    assert_int_equal(count_started_threads(1, VALUE_COUNT), 0);
    uint64_t grundy;
    assert_ok(enig_grundy(ENIG_GAME_ENIGMATIC, values, 300000, 8, &grundy));
    assert_int_equal(threads_started, 0);
}

TEST(the_answer_is_right_if_no_thread_can_start) {
    threads_are_refused = true;
    assert_int_equal(count_started_threads(2, VALUE_COUNT), 0);
    threads_are_refused = false;
}

static void assert_every_call_is_out_of_memory(enig_solver *solver) {
    bool wins = false;
    uint64_t grundy = 77;
    enig_move move = {77, 77, 77};
    assert_int_equal(enig_solver_add(solver, NULL, 0), ENIG_OUT_OF_MEMORY);
    assert_int_equal(enig_solver_wins(solver, &wins), ENIG_OUT_OF_MEMORY);
    assert_int_equal(enig_solver_grundy(solver, &grundy), ENIG_OUT_OF_MEMORY);
    assert_int_equal(enig_solver_best_move(solver, &move), ENIG_OUT_OF_MEMORY);
    assert_int_equal(enig_solver_add(solver, values, 1), ENIG_OUT_OF_MEMORY);
    assert_true(!wins && grundy == 77 && move.low == 77);
}

// Makes each allocation fail in turn. It counts the failures that are reported when values are
// added, and those that are reported by the query.
static void fail_each_allocation(unsigned threads, int *add_failures, int *query_failures) {
    for (long allowed = 0;; allowed++) {
        enig_solver *solver = new_solver(threads);
        uint64_t grundy = 0;
        allocations_left = allowed;
        enig_status add_status = enig_solver_add(solver, values, VALUE_COUNT);
        enig_status query_status = enig_solver_grundy(solver, &grundy);
        bool allocation_failed = allocations_left < 0;
        allocations_left = -1;
        assert_int_equal(query_status, allocation_failed ? ENIG_OUT_OF_MEMORY : ENIG_OK);
        if (allocation_failed) {
            if (add_status == ENIG_OK)
                ++*query_failures;
            else
                ++*add_failures;
            assert_every_call_is_out_of_memory(solver);
            enig_solver_reset(solver);
            assert_solves(solver, VALUE_COUNT);
        }
        enig_solver_free(solver);
        if (!allocation_failed)
            return;
    }
}

TEST(a_solver_reports_out_of_memory_until_it_is_reset) {
    int add_failures = 0;
    int query_failures = 0;
    fail_each_allocation(1, &add_failures, &query_failures);
    fail_each_allocation(2, &add_failures, &query_failures);
    assert_true(add_failures >= 3 && query_failures >= 1);
}

static enig_status call_wins(void) {
    bool wins;
    return enig_wins(ENIG_GAME_STAIRCASE, ENIG_MISERE, values, VALUE_COUNT, 1, &wins);
}

// Adds the values so many times that the pool needs new slabs while it is storing keys of both
// widths.
static enig_status add_mixed_widths(void) {
    static uint64_t mixed[VALUE_COUNT];
    for (size_t i = 0; i < VALUE_COUNT; i++)
        mixed[i] = values[i] >> i % 2 * 32;
    enig_solver *solver = NULL;
    enig_status status = enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, 1, &solver);
    for (int round = 0; round < 6 && status == ENIG_OK; round++)
        status = enig_solver_add(solver, mixed, VALUE_COUNT);
    enig_solver_free(solver);
    return status;
}

static enig_status call_best_move(void) {
    enig_move move;
    return enig_best_move(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, VALUE_COUNT, 1, &move);
}

static enig_status call_winning_moves(void) {
    size_t total;
    return enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, 9, NULL, 0, &total);
}

static enig_status call_search(void) {
    enig_search *search = NULL;
    uint64_t grundy;
    enig_status status = enig_search_new(enig_rules(ENIG_GAME_ENIGMATIC), NULL, &search);
    if (status == ENIG_OK)
        status = enig_search_grundy(search, ARRAY(1, 2, 3), &grundy);
    enig_search_free(search);
    return status;
}

TEST(any_allocation_may_fail_in_any_function) {
    enig_status (*const calls[])(void) = {call_wins, add_mixed_widths, call_best_move,
                                          call_winning_moves, call_search};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        bool allocation_failed = true;
        for (long allowed = 0; allocation_failed; allowed++) {
            allocations_left = allowed;
            enig_status status = calls[i]();
            allocation_failed = allocations_left < 0;
            allocations_left = -1;
            assert_true(allocation_failed || allowed > 0);
            assert_int_equal(status, allocation_failed ? ENIG_OUT_OF_MEMORY : ENIG_OK);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_are_used_for_any_batch_size),
        cmocka_unit_test(no_thread_starts_unless_it_is_allowed_and_worthwhile),
        cmocka_unit_test(the_answer_is_right_if_no_thread_can_start),
        cmocka_unit_test(a_solver_reports_out_of_memory_until_it_is_reset),
        cmocka_unit_test(any_allocation_may_fail_in_any_function)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, generate_values, NULL);
}
