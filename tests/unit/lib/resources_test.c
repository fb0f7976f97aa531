// What the library asks of the system. The linker sends its calls for memory and for threads here.
#include "support.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

static atomic_long allocations_left = -1; // the one that finds 0 here fails
static atomic_int threads_started;
static bool threads_are_refused;

static bool may_allocate(void) {
    return allocations_left-- != 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
typedef void *thread_work(void *);
void *__real_malloc(size_t), *__wrap_malloc(size_t);
void *__real_calloc(size_t, size_t), *__wrap_calloc(size_t, size_t);
void *__real_realloc(void *, size_t), *__wrap_realloc(void *, size_t);
int __real_pthread_create(pthread_t *, const pthread_attr_t *, thread_work *, void *);
int __wrap_pthread_create(pthread_t *, const pthread_attr_t *, thread_work *, void *);

void *__wrap_malloc(size_t bytes) {
    return may_allocate() ? __real_malloc(bytes) : NULL;
}

void *__wrap_calloc(size_t count, size_t bytes) {
    return may_allocate() ? __real_calloc(count, bytes) : NULL;
}

void *__wrap_realloc(void *old, size_t bytes) {
    return may_allocate() ? __real_realloc(old, bytes) : NULL;
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *how, thread_work *work,
                          void *argument) {
    if (threads_are_refused)
        return EAGAIN;
    threads_started++;
    return __real_pthread_create(thread, how, work, argument);
}
// NOLINTEND(bugprone-reserved-identifier)

// The wide keys of so many values nearly fill a slab, so that partitioning them needs another.
enum { MANY = 960000 };

static uint64_t values[MANY];
static uint64_t grundy_of_values;

static int draw_values(__attribute__((unused)) void **state) {
    static uint64_t sorted[MANY];
    rng random = {1};
    for (size_t i = 0; i < MANY; i++)
        values[i] = random_bits(&random);
    memcpy(sorted, values, sizeof values);
    enig_sort(sorted, MANY);
    grundy_of_values = plain_grundy(position_of(MAIN_RULES, sorted, MANY));
    return 0;
}

static enig_solver *new_solver(unsigned threads) {
    enig_solver *solver = NULL;
    assert_ok(enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, threads, &solver));
    return solver;
}

static void assert_solves(enig_solver *solver, size_t piece) {
    uint64_t grundy = 0;
    for (size_t done = 0; done < MANY; done += piece)
        assert_ok(enig_solver_add(solver, values + done, piece));
    assert_ok(enig_solver_grundy(solver, &grundy));
    assert_int_equal(grundy, grundy_of_values);
}

static int threads_used(unsigned threads, size_t piece) {
    enig_solver *solver = new_solver(threads);
    threads_started = 0;
    assert_solves(solver, piece);
    enig_solver_free(solver);
    return threads_started;
}

// One each to store, to partition and to fold; small pieces are stored by the caller's thread.
TEST(threads_are_used_however_the_values_come) {
    assert_int_equal(threads_used(2, MANY), 3);
    assert_int_equal(threads_used(2, 1000), 2);
    assert_int_equal(threads_used(2, 1), 2);
}

TEST(no_thread_starts_unless_it_is_allowed_and_worth_while) {
    assert_int_equal(threads_used(0, MANY), 0);
    assert_int_equal(threads_used(1, MANY), 0);
    uint64_t grundy;
    assert_ok(enig_grundy(ENIG_GAME_ENIGMATIC, values, 300000, 8, &grundy));
    assert_int_equal(threads_started, 0);
}

TEST(a_thread_that_cannot_start_is_done_without) {
    threads_are_refused = true;
    assert_int_equal(threads_used(2, MANY), 0);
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

// Fails each allocation in turn, and counts the failures that show at an add and at a question.
static void starve_a_solver(unsigned threads, int *at_add, int *at_question) {
    for (long allowed = 0;; allowed++) {
        enig_solver *solver = new_solver(threads);
        uint64_t grundy = 0;
        allocations_left = allowed;
        enig_status added = enig_solver_add(solver, values, MANY);
        enig_status asked = enig_solver_grundy(solver, &grundy);
        bool was_starved = allocations_left < 0;
        allocations_left = -1;
        assert_int_equal(asked, was_starved ? ENIG_OUT_OF_MEMORY : ENIG_OK);
        if (was_starved) {
            ++*(added == ENIG_OK ? at_question : at_add);
            assert_every_call_is_out_of_memory(solver);
            enig_solver_reset(solver);
            assert_solves(solver, MANY);
        }
        enig_solver_free(solver);
        if (!was_starved)
            return;
    }
}

TEST(a_solver_stays_out_of_memory_until_its_reset) {
    int at_add = 0;
    int at_question = 0;
    starve_a_solver(1, &at_add, &at_question);
    starve_a_solver(2, &at_add, &at_question);
    assert_true(at_add >= 3 && at_question >= 1);
}

static enig_status ask_for_a_verdict(void) {
    bool wins;
    return enig_wins(ENIG_GAME_STAIRCASE, ENIG_MISERE, values, MANY, 1, &wins);
}

// Often enough that slabs run out in the midst of values of both widths.
static enig_status add_mixed_widths(void) {
    static uint64_t mixed[MANY];
    for (size_t i = 0; i < MANY; i++)
        mixed[i] = values[i] >> i % 2 * 32;
    enig_solver *solver = NULL;
    enig_status status = enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, 1, &solver);
    for (int round = 0; round < 6 && status == ENIG_OK; round++)
        status = enig_solver_add(solver, mixed, MANY);
    enig_solver_free(solver);
    return status;
}

static enig_status ask_for_the_best_move(void) {
    enig_move move;
    return enig_best_move(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, MANY, 1, &move);
}

static enig_status ask_for_winning_moves(void) {
    size_t total;
    return enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, 9, NULL, 0, &total);
}

static enig_status ask_the_search(void) {
    enig_search *search = NULL;
    uint64_t grundy;
    enig_status status = enig_search_new(enig_rules(ENIG_GAME_ENIGMATIC), NULL, &search);
    if (status == ENIG_OK)
        status = enig_search_grundy(search, ARRAY(1, 2, 3), &grundy);
    enig_search_free(search);
    return status;
}

TEST(any_allocation_may_fail_in_any_function) {
    enig_status (*const questions[])(void) = {ask_for_a_verdict, add_mixed_widths,
                                              ask_for_the_best_move, ask_for_winning_moves,
                                              ask_the_search};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        bool was_starved = true;
        for (long allowed = 0; was_starved; allowed++) {
            allocations_left = allowed;
            enig_status status = questions[i]();
            was_starved = allocations_left < 0;
            allocations_left = -1;
            assert_true(was_starved || allowed > 0);
            assert_int_equal(status, was_starved ? ENIG_OUT_OF_MEMORY : ENIG_OK);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_are_used_however_the_values_come),
        cmocka_unit_test(no_thread_starts_unless_it_is_allowed_and_worth_while),
        cmocka_unit_test(a_thread_that_cannot_start_is_done_without),
        cmocka_unit_test(a_solver_stays_out_of_memory_until_its_reset),
        cmocka_unit_test(any_allocation_may_fail_in_any_function)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, draw_values, NULL);
}
