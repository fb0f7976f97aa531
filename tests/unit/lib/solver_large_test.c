// Large cases, in shapes that try each step of the tuned solver.
#include "solver_check.h"

#include "lib/solver/histogram.h"

TEST(one_solver_takes_position_after_position_in_any_pieces) {
    FOR_ALL_RULES(rules) {
        enig_solver *solver = NULL;
        assert_ok(enig_solver_new(rules.game->id, rules.convention, 1, &solver));
        for (unsigned round = 0; round < 36; round++) {
            size_t n = (size_t)bits_of(round / 2 + 1);
            fill(n, (spread)(round % SPREADS), 0, round % 5 ? 30 : 34);
            for (size_t done = 0; done < n;) {
                size_t piece = (size_t)bits_of(1 + (unsigned)random_below(&generator, 18));
                piece = MIN(piece, n - done);
                assert_ok(enig_solver_add(solver, values + done, piece));
                done += piece;
            }
            enig_sort(values, n);
            uint64_t grundy = 0;
            assert_ok(enig_solver_grundy(solver, &grundy));
            assert_int_equal(grundy, plain_grundy(position_of(rules, values, n)));
            assert_int_equal(enig_solver_add(solver, values, 1), ENIG_BAD_ARGUMENT);
            enig_solver_reset(solver);
        }
        enig_solver_free(solver);
    }
}

TEST(seeded_sizes_and_spreads) {
    for (int round = 0; round < 300; round++) {
        size_t n = (size_t)bits_of((unsigned)random_below(&generator, 18));
        unsigned widest = round % 2 ? 33 : 65;
        fill(n, (spread)random_below(&generator, SPREADS),
             1 + bits_of((unsigned)random_below(&generator, widest)),
             (unsigned)random_below(&generator, widest));
        check(n, 1);
    }
}

TEST(one_bucket_at_the_edge_of_each_method) {
    static const size_t edges[] = {SMALL_CASE, HISTOGRAM_SLOTS, (size_t)3 * DENSE_RANGE,
                                   LEAF_BYTES / 8, LEAF_BYTES / 4};
    static const unsigned widths[] = {14, 15, 22, 31};
    for (size_t i = 0; i < COUNT_OF(edges) * COUNT_OF(widths); i++) {
        unsigned bits = widths[i / COUNT_OF(edges)];
        for (size_t edge = edges[i % COUNT_OF(edges)], n = edge; n <= edge + 1; n++) {
            fill(n, n % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 31, bits);
            check(n, 1);
            fill(n, i % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 63, bits + (unsigned)i % 3 * 11);
            check(n, 1);
        }
    }
}

// Puts `extra` keys into the first bin or the last.
static void check_crowded_bin(size_t n, size_t extra) {
    fill(n, UNIFORM, 1, 30);
    for (size_t i = 0; i < extra; i++)
        values[i] = (extra % 2 ? 1 : 1 << 30) + bits_of(8);
    check(n, 1);
}

// By a little, and then up to several times round the table of cells.
TEST(bins_that_overflow) {
    for (size_t extra = 5; extra < 40; extra++)
        check_crowded_bin(5000, extra);
    for (size_t extra = 80; extra < 400; extra += 7)
        check_crowded_bin(9000, extra);
}

TEST(even_buckets_between_lumpy_ones) {
    for (unsigned stretch = 20; stretch < 30; stretch += 3) {
        fill(1 << 19, UNIFORM, 1, 30);
        for (size_t i = 0; i < 1 << 19; i++)
            values[i] |= values[i] >> stretch & 1 ? 0x7fff0 : 0;
        check(1 << 19, 1);
    }
}

TEST(one_value_abounds_at_the_bottom_the_middle_or_the_top) {
    for (unsigned round = 0; round < 12; round++) {
        unsigned bits = round % 2 ? 32 : 64;
        uint64_t largest = UINT64_MAX >> (64 - bits);
        fill(200000, UNIFORM, 0, bits);
        for (size_t i = 0; i < 200000; i++)
            if (i % (round < 6 ? 3 : 500) > 0)
                values[i] = largest - largest / 2 * (round % 3);
        check(200000, 1);
    }
}

// Small values lie where pivots are drawn from; then each halving of the range parts off few.
TEST(samples_that_mislead) {
    for (size_t n = 300; n <= LARGEST / 4; n *= 3) {
        for (size_t i = 0; i < n; i++)
            values[i] = i < n / 8 || i > n - n / 8 ? bits_of(32) : i;
        check(n, 1);
        for (size_t i = 0; i < n; i++)
            values[i] = (UINT64_C(1) << random_below(&generator, 64)) + bits_of(2);
        check(n, 1);
    }
}

TEST(values_at_the_edges_of_the_buckets) {
    for (size_t n = 1 << 10; n <= LARGEST; n *= 4) {
        for (size_t i = 0; i < n; i++)
            values[i] = (bits_of(9) << random_below(&generator, i % 2 ? 24 : 56)) +
                        random_below(&generator, 5) - 2;
        check(n, 1);
    }
}

TEST(sizes_at_which_the_scale_changes) {
    for (size_t edge = 1 << 14; edge < LARGEST; edge *= 2) {
        for (size_t n = edge - 1; n <= edge; n++) {
            fill(n, edge % 3 == 1 ? UNIFORM : SKEWED, 0, 32);
            check(n, 1);
        }
    }
}

TEST(few_distinct_values_at_the_limits_of_the_histogram) {
    for (uint64_t kinds = HISTOGRAM_VALUES - 1; kinds <= HISTOGRAM_VALUES + 2; kinds++) {
        size_t n = 1 << 19;
        for (size_t i = 0; i < n; i++)
            values[i] =
                (i < n - 3 ? random_below(&generator, kinds - 2) : kinds - (n - i) % 3) * 1000003;
        check(n, 1 + kinds % 2);
    }
}

TEST(one_or_two_positive_values_among_many_zeros) {
    for (size_t n = 33; n <= LARGEST; n *= 26) {
        for (uint64_t last = 0; last < 4; last++) {
            memset(values, 0, n * sizeof *values);
            values[0] = 1000000000 + last / 2;
            values[n - 1] = last % 2 * 1000000000;
            check(n, 1);
        }
    }
}

// Nearly all in one bucket, at each level.
TEST(buckets_are_partitioned_again) {
    for (unsigned round = 0; round < 4; round++) {
        fill(1 << 18, round % 2 ? NESTED : UNIFORM, UINT64_C(1) << 31, 23);
        values[0] = 1;
        values[1] = round < 2 ? UINT32_MAX : UINT64_MAX;
        check(1 << 18, 1);
    }
}

// Misere play turns on whether no heap, one heap or more hold 2, wherever they lie.
TEST(large_cases_with_few_big_heaps) {
    for (unsigned round = 0; round < 24; round++) {
        size_t n = (round % 2 ? 70000 : 300) + round / 2 % 2;
        uint64_t value = 0;
        for (size_t i = 0; i < n; i++) {
            value += random_below(&generator, 2);
            value += random_below(&generator, n) < round / 4 ? 2 + bits_of(3) : 0;
            sorted[i] = value;
            values[n - 1 - i] = value;
        }
        FOR_ALL_RULES(rules)
            assert_agrees(rules, n, 1);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_solver_takes_position_after_position_in_any_pieces),
        cmocka_unit_test(seeded_sizes_and_spreads),
        cmocka_unit_test(one_bucket_at_the_edge_of_each_method),
        cmocka_unit_test(bins_that_overflow),
        cmocka_unit_test(even_buckets_between_lumpy_ones),
        cmocka_unit_test(one_value_abounds_at_the_bottom_the_middle_or_the_top),
        cmocka_unit_test(samples_that_mislead),
        cmocka_unit_test(values_at_the_edges_of_the_buckets),
        cmocka_unit_test(sizes_at_which_the_scale_changes),
        cmocka_unit_test(few_distinct_values_at_the_limits_of_the_histogram),
        cmocka_unit_test(one_or_two_positive_values_among_many_zeros),
        cmocka_unit_test(buckets_are_partitioned_again),
        cmocka_unit_test(large_cases_with_few_big_heaps)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
