// A shortcut can only turn a NO into a YES, and a faulty one does so rarely. So each meets many
// lost positions, at its own edges.
#include "solver_check.h"

// The values must be lost already.
static void assert_lost(game_rules rules, size_t n) {
    static tuned_solver *kept[MAX_GAMES][2];
    tuned_solver **solver = &kept[rules.game->id][rules.convention];
    if (!tuned_game_for(rules.game->id))
        return;
    if (!*solver)
        *solver = new_solver(rules, enig_cpu_path(), 1);
    assert_int_equal(plain_grundy(position_of(rules, values, n)), 0);
    bool wins = true;
    assert_true(enig_tuned_load(*solver, values, n));
    assert_true(enig_tuned_wins(*solver, &wins));
    assert_false(wins);
}

// Far apart, so that each cluster is a bucket, whose ends then fall on chosen ranks.
static void fill_with_clusters(size_t n, size_t top_cluster, size_t cluster) {
    for (size_t rank = 1; rank <= n; rank++) {
        size_t from_the_top = rank <= top_cluster ? 0 : 1 + (rank - top_cluster - 1) / cluster;
        uint64_t base = (uint64_t)(31 - MIN(from_the_top, 31)) << 58 | UINT64_C(1) << 50;
        values[n - rank] = base + 4 * (n - rank) + random_below(&generator, 2);
    }
}

// The verdict folds only the buckets with a rank that is a multiple of 512 here, or of 1,024.
TEST(the_top_bits_see_a_bucket_whose_first_or_last_rank_counts) {
    static const size_t sizes[] = {16383, 16384, 20000};
    for (size_t round = 0; round < 216; round++) {
        size_t n = sizes[round % 3];
        size_t cluster = (size_t)256 << round / 3 % 3;
        fill_with_clusters(n, cluster - 1 + round / 9 % 3, cluster);
        game_rules rules = {enig_games[0], round / 27 % 2 ? ENIG_MISERE : ENIG_NORMAL};
        assert_true(steer_to_grundy(rules.game, values, n, UINT64_MAX, 0));
        assert_lost(rules, n);
    }
}

TEST(lost_positions_on_both_sides_of_each_size_at_which_a_shortcut_begins) {
    static const size_t sizes[] = {31, 32, 33, SMALL_CASE, SMALL_CASE + 1, 30000};
    FOR_ALL_RULES(rules) {
        for (size_t round = 0; round < 16 * COUNT_OF(sizes); round++) {
            size_t n = sizes[round % COUNT_OF(sizes)];
            fill(n, UNIFORM, 2, round / COUNT_OF(sizes) % 2 ? 40 : 30);
            enig_sort(values, n);
            assert_true(steer_to_grundy(rules.game, values, n, UINT64_MAX, 0));
            assert_lost(rules, n);
        }
    }
}

// In misère play these are lost, though their sums are odd.
TEST(an_odd_sum_proves_nothing_where_no_heap_is_above_1) {
    static const size_t sizes[] = {33, SMALL_CASE + 1, 30001};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t n = sizes[i];
        memset(values, 0, n * sizeof *values);
        values[n - 1] = 999999999;
        assert_lost((game_rules){enig_games[ENIG_GAME_ENIGMATIC], ENIG_MISERE}, n);
        for (size_t k = 0; k < n; k++)
            values[k] = k == 0 ? 1 : (k + 1) / 2 * 1000;
        assert_lost((game_rules){enig_games[ENIG_GAME_STAIRCASE], ENIG_MISERE}, n);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_bits_see_a_bucket_whose_first_or_last_rank_counts),
        cmocka_unit_test(lost_positions_on_both_sides_of_each_size_at_which_a_shortcut_begins),
        cmocka_unit_test(an_odd_sum_proves_nothing_where_no_heap_is_above_1)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
