// Tests the tuned solver with several threads, and with cases that are smaller than it was told to
// expect.
#include "solver_check.h"

#include "lib/base/threads.h"

// The expected size decides the number of workers, regardless of the real size and of the number of
// CPUs.
static tuned_solver *solver_expecting(game_rules rules, uint64_t expected_count, unsigned threads) {
    tuned_solver *solver = new_solver(rules, enig_cpu_path(), threads);
    unsigned thread_count = 0;
    assert_true(enig_tuned_add_workers(solver, expected_count, &thread_count));
    assert_int_equal(thread_count, threads);
    return solver;
}

enum { THREAD_COUNT = 8, TOTAL_VALUES = 1 << 19, VALUES_PER_THREAD = TOTAL_VALUES / THREAD_COUNT };

static void add_values_of_thread(void *solver, unsigned thread_index) {
    enig_tuned_add_from_thread(
        solver, thread_index, values + (size_t)thread_index * VALUES_PER_THREAD, VALUES_PER_THREAD);
}

TEST(threads_give_the_same_answers) {
    for (distribution kind = UNIFORM; kind < DISTRIBUTION_COUNT; kind++) {
        size_t n = (1 << 19) + kind;
        fill_values(n, kind, kind == UNIFORM, kind % 3 == 1 ? 64 : 30);
        game_rules rules = {enig_games[kind % 2], ENIG_NORMAL};
        tuned_solver *solver = solver_expecting(rules, 40000000, THREAD_COUNT);
        enig_threads_run(THREAD_COUNT, add_values_of_thread, solver);
        memcpy(sorted, values, TOTAL_VALUES * sizeof *values);
        enig_sort(sorted, TOTAL_VALUES);
        assert_answers(solver, reference_answers(rules, sorted, TOTAL_VALUES));
        enig_tuned_free(solver);
        check_case(n, 2);
    }
}

TEST(many_workers_may_add_to_one_case) {
    for (unsigned round = 0; round < 4 * DISTRIBUTION_COUNT; round++) {
        game_rules rules = {enig_games[round / DISTRIBUTION_COUNT % 2], ENIG_NORMAL};
        tuned_solver *solver = solver_expecting(rules, 30000000, 7);
        fill_values(100000, (distribution)(round % DISTRIBUTION_COUNT), 0, round % 4 ? 32 : 40);
        for (unsigned batch = 0; batch < 10; batch++)
            assert_true(enig_tuned_add_from_thread(solver, (batch + round) % (2 + round % 6),
                                                   values + (size_t)10000 * batch, 10000));
        enig_sort(values, 100000);
        assert_answers(solver, reference_answers(rules, values, 100000));
        enig_tuned_free(solver);
    }
}

// The large solver gets no value or one value. In misère play, one value can be a losing position
// although its xor is not 0, so the shortcuts must not report a win.
TEST(a_case_may_be_far_smaller_than_expected) {
    FOR_ALL_RULES(rules) {
        for (uint64_t round = 0; round < 16 && tuned_game_for(rules.game->id); round++) {
            uint64_t value = round % 4;
            size_t n = round / 4 % 2;
            tuned_solver *solver = solver_expecting(rules, round < 8 ? 10000 : 1000000, 1);
            assert_true(enig_tuned_add(solver, &value, n));
            assert_answers(solver, reference_answers(rules, &value, n));
            enig_tuned_free(solver);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_give_the_same_answers),
                                       cmocka_unit_test(many_workers_may_add_to_one_case),
                                       cmocka_unit_test(a_case_may_be_far_smaller_than_expected)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
