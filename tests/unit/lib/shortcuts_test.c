// Tests the shortcuts that prove a win without a full sort. A wrong shortcut can only turn a NO
// into a YES, and does so rarely. So each shortcut is given many losing positions near its
// boundaries.
#include "solver_check.h"

// Asserts that the first n `values` are a losing position, according to both the reference formula
// and the tuned solver.
static void assert_losing(game_rules rules, size_t n) {
    static tuned_solver *cached_solvers[MAX_GAMES][2];
    tuned_solver **solver = &cached_solvers[rules.game->id][rules.convention];
    if (!tuned_game_for(rules.game->id))
        return;
    if (!*solver)
        *solver = new_solver(rules, enig_cpu_path(), 1);
    assert_int_equal(reference_grundy(make_position(rules, values, n)), 0);
    bool wins = true;
    assert_true(enig_tuned_load(*solver, values, n));
    assert_true(enig_tuned_wins(*solver, &wins));
    assert_false(wins);
}

// The clusters are so far apart that each becomes one bucket. So the cluster sizes decide at which
// ranks the buckets start and end.
static void fill_with_clusters(size_t n, size_t top_cluster_size, size_t cluster_size) {
    for (size_t rank = 1; rank <= n; rank++) {
        size_t cluster_index =
            rank <= top_cluster_size ? 0 : 1 + (rank - top_cluster_size - 1) / cluster_size;
        uint64_t base = (uint64_t)(31 - MIN(cluster_index, 31)) << 58 | UINT64_C(1) << 50;
        values[n - rank] = base + 4 * (n - rank) + random_below(&generator, 2);
    }
}

// At these sizes, the shortcut reduces only the buckets that contain a rank divisible by 512, or by
// 1,024.
TEST(the_top_bits_shortcut_includes_the_first_and_last_rank_of_a_bucket) {
    static const size_t sizes[] = {16383, 16384, 20000};
    for (size_t round = 0; round < 216; round++) {
        size_t n = sizes[round % 3];
        size_t cluster_size = (size_t)256 << round / 3 % 3;
        fill_with_clusters(n, cluster_size - 1 + round / 9 % 3, cluster_size);
        game_rules rules = {enig_games[0], round / 27 % 2 ? ENIG_MISERE : ENIG_NORMAL};
        assert_true(adjust_to_grundy(rules.game, values, n, UINT64_MAX, 0));
        assert_losing(rules, n);
    }
}

TEST(positions_stay_lost_around_each_size_at_which_a_shortcut_starts) {
    static const size_t sizes[] = {31, 32, 33, MAX_SMALL_CASE, MAX_SMALL_CASE + 1, 30000};
    FOR_ALL_RULES(rules) {
        for (size_t round = 0; round < 16 * COUNT_OF(sizes); round++) {
            size_t n = sizes[round % COUNT_OF(sizes)];
            fill_values(n, UNIFORM, 2, round / COUNT_OF(sizes) % 2 ? 40 : 30);
            enig_sort(values, n);
            assert_true(adjust_to_grundy(rules.game, values, n, UINT64_MAX, 0));
            assert_losing(rules, n);
        }
    }
}

// In misère play these positions are losing, although their sums are odd.
TEST(an_odd_sum_proves_no_misere_win_without_a_big_heap) {
    static const size_t sizes[] = {33, MAX_SMALL_CASE + 1, 30001};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t n = sizes[i];
        memset(values, 0, n * sizeof *values);
        values[n - 1] = 999999999;
        assert_losing((game_rules){enig_games[ENIG_GAME_ENIGMATIC], ENIG_MISERE}, n);
        for (size_t k = 0; k < n; k++)
            values[k] = k == 0 ? 1 : (k + 1) / 2 * 1000;
        assert_losing((game_rules){enig_games[ENIG_GAME_STAIRCASE], ENIG_MISERE}, n);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_bits_shortcut_includes_the_first_and_last_rank_of_a_bucket),
        cmocka_unit_test(positions_stay_lost_around_each_size_at_which_a_shortcut_starts),
        cmocka_unit_test(an_odd_sum_proves_no_misere_win_without_a_big_heap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
