// Cases that several threads share, or are expected to.
#include "solver_check.h"

#include "lib/base/threads.h"

// The size that is expected sets the team, whatever the real size and the machine are.
static tuned_solver *solver_expecting(game_rules rules, uint64_t expected, unsigned threads) {
    tuned_solver *solver = new_solver(rules, enig_cpu_path(), threads);
    unsigned thread_count = 0;
    assert_true(enig_tuned_add_workers(solver, expected, &thread_count));
    assert_int_equal(thread_count, threads);
    return solver;
}

enum { PARTS = 8, SHARED = 1 << 19 };

static void add_a_part(void *solver, unsigned thread_index) {
    enig_tuned_add_from_thread(solver, thread_index,
                               values + (size_t)thread_index * (SHARED / PARTS), SHARED / PARTS);
}

TEST(threads_give_the_same_answers) {
    for (spread kind = UNIFORM; kind < SPREADS; kind++) {
        size_t n = (1 << 19) + kind;
        fill(n, kind, kind == UNIFORM, kind % 3 == 1 ? 64 : 30);
        game_rules rules = {enig_games[kind % 2], ENIG_NORMAL};
        tuned_solver *solver = solver_expecting(rules, 40000000, PARTS);
        enig_threads_run(PARTS, add_a_part, solver);
        memcpy(sorted, values, SHARED * sizeof *values);
        enig_sort(sorted, SHARED);
        assert_answers(solver, plain_answers(rules, sorted, SHARED));
        enig_tuned_free(solver);
        check(n, 2);
    }
}

TEST(many_members_may_add_to_one_case) {
    for (unsigned round = 0; round < 4 * SPREADS; round++) {
        game_rules rules = {enig_games[round / SPREADS % 2], ENIG_NORMAL};
        tuned_solver *solver = solver_expecting(rules, 30000000, 7);
        fill(100000, (spread)(round % SPREADS), 0, round % 4 ? 32 : 40);
        for (unsigned part = 0; part < 10; part++)
            assert_true(enig_tuned_add_from_thread(solver, (part + round) % (2 + round % 6),
                                                   values + (size_t)10000 * part, 10000));
        enig_sort(values, 100000);
        assert_answers(solver, plain_answers(rules, values, 100000));
        enig_tuned_free(solver);
    }
}

// In misere play an odd number of heaps of 1 is lost, though their xor is not 0.
TEST(a_case_may_be_far_smaller_than_expected) {
    FOR_ALL_RULES(rules) {
        for (uint64_t round = 0; round < 16 && tuned_game_for(rules.game->id); round++) {
            uint64_t value = round % 4;
            size_t n = round / 4 % 2;
            tuned_solver *solver = solver_expecting(rules, round < 8 ? 10000 : 1000000, 1);
            assert_true(enig_tuned_add(solver, &value, n));
            assert_answers(solver, plain_answers(rules, &value, n));
            enig_tuned_free(solver);
        }
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_give_the_same_answers),
                                       cmocka_unit_test(many_members_may_add_to_one_case),
                                       cmocka_unit_test(a_case_may_be_far_smaller_than_expected)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
