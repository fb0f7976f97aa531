// Tests the tuned solver on large cases, with distributions that are aimed at each of its steps.
#include "solver_check.h"

#include "lib/solver/histogram.h"

TEST(a_reused_solver_accepts_values_in_batches_of_any_size) {
    FOR_ALL_RULES(rules) {
        enig_solver *solver = NULL;
        assert_ok(enig_solver_new(rules.game->id, rules.convention, 1, &solver));
        for (unsigned round = 0; round < 36; round++) {
            size_t n = (size_t)random_of_bits(round / 2 + 1);
            fill_values(n, (distribution)(round % DISTRIBUTION_COUNT), 0, round % 5 ? 30 : 34);
            for (size_t done = 0; done < n;) {
                size_t batch_size =
                    (size_t)random_of_bits(1 + (unsigned)random_below(&generator, 18));
                batch_size = MIN(batch_size, n - done);
                assert_ok(enig_solver_add(solver, values + done, batch_size));
                done += batch_size;
            }
            enig_sort(values, n);
            uint64_t grundy = 0;
            assert_ok(enig_solver_grundy(solver, &grundy));
            assert_int_equal(grundy, reference_grundy(make_position(rules, values, n)));
            assert_int_equal(enig_solver_add(solver, values, 1), ENIG_BAD_ARGUMENT);
            enig_solver_reset(solver);
        }
        enig_solver_free(solver);
    }
}

TEST(random_sizes_and_distributions) {
    for (int round = 0; round < 300; round++) {
        size_t n = (size_t)random_of_bits((unsigned)random_below(&generator, 18));
        unsigned bit_limit = round % 2 ? 33 : 65;
        fill_values(n, (distribution)random_below(&generator, DISTRIBUTION_COUNT),
                    1 + random_of_bits((unsigned)random_below(&generator, bit_limit)),
                    (unsigned)random_below(&generator, bit_limit));
        check_case(n, 1);
    }
}

TEST(one_bucket_at_the_size_limit_of_each_sorting_method) {
    static const size_t thresholds[] = {MAX_SMALL_CASE, HISTOGRAM_SLOTS,
                                        (size_t)3 * MAX_DENSE_RANGE, MAX_LEAF_BYTES / 8,
                                        MAX_LEAF_BYTES / 4};
    static const unsigned bit_counts[] = {14, 15, 22, 31};
    for (size_t i = 0; i < COUNT_OF(thresholds) * COUNT_OF(bit_counts); i++) {
        unsigned bits = bit_counts[i / COUNT_OF(thresholds)];
        size_t threshold = thresholds[i % COUNT_OF(thresholds)];
        for (size_t n = threshold; n <= threshold + 1; n++) {
            fill_values(n, n % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 31, bits);
            check_case(n, 1);
            fill_values(n, i % 2 ? CLUSTERS : UNIFORM, UINT64_C(1) << 63,
                        bits + (unsigned)i % 3 * 11);
            check_case(n, 1);
        }
    }
}

// Puts `extra` more keys into the first bin or the last bin.
static void check_overfull_bin(size_t n, size_t extra) {
    fill_values(n, UNIFORM, 1, 30);
    for (size_t i = 0; i < extra; i++)
        values[i] = (extra % 2 ? 1 : 1 << 30) + random_of_bits(8);
    check_case(n, 1);
}

// First a bin overflows by a little. Then it overflows so far that its slot number wraps round
// several times.
TEST(bins_that_overflow) {
    for (size_t extra = 5; extra < 40; extra++)
        check_overfull_bin(5000, extra);
    for (size_t extra = 80; extra < 400; extra += 7)
        check_overfull_bin(9000, extra);
}

TEST(uniform_buckets_between_clustered_ones) {
    for (unsigned selector_bit = 20; selector_bit < 30; selector_bit += 3) {
        fill_values(1 << 19, UNIFORM, 1, 30);
        for (size_t i = 0; i < 1 << 19; i++)
            values[i] |= values[i] >> selector_bit & 1 ? 0x7fff0 : 0;
        check_case(1 << 19, 1);
    }
}

TEST(one_frequent_value_at_the_bottom_the_middle_or_the_top) {
    for (unsigned round = 0; round < 12; round++) {
        unsigned bits = round % 2 ? 32 : 64;
        uint64_t largest = UINT64_MAX >> (64 - bits);
        fill_values(200000, UNIFORM, 0, bits);
        for (size_t i = 0; i < 200000; i++)
            if (i % (round < 6 ? 3 : 500) > 0)
                values[i] = largest - largest / 2 * (round % 3);
        check_case(200000, 1);
    }
}

// In the first case, the small values are at the positions from which pivots are sampled. In the
// second, each split at the middle of the range separates only a few values.
TEST(inputs_that_give_bad_pivots) {
    for (size_t n = 300; n <= MAX_CASE_SIZE / 4; n *= 3) {
        for (size_t i = 0; i < n; i++)
            values[i] = i < n / 8 || i > n - n / 8 ? random_of_bits(32) : i;
        check_case(n, 1);
        for (size_t i = 0; i < n; i++)
            values[i] = (UINT64_C(1) << random_below(&generator, 64)) + random_of_bits(2);
        check_case(n, 1);
    }
}

TEST(values_at_bucket_boundaries) {
    for (size_t n = 1 << 10; n <= MAX_CASE_SIZE; n *= 4) {
        for (size_t i = 0; i < n; i++)
            values[i] = (random_of_bits(9) << random_below(&generator, i % 2 ? 24 : 56)) +
                        random_below(&generator, 5) - 2;
        check_case(n, 1);
    }
}

TEST(sizes_at_which_the_bucket_map_changes) {
    for (size_t threshold = 1 << 14; threshold < MAX_CASE_SIZE; threshold *= 2) {
        for (size_t n = threshold - 1; n <= threshold; n++) {
            fill_values(n, threshold % 3 == 1 ? UNIFORM : SKEWED, 0, 32);
            check_case(n, 1);
        }
    }
}

TEST(few_distinct_values_at_the_limits_of_the_histogram) {
    for (uint64_t distinct_count = MAX_HISTOGRAM_VALUES - 1;
         distinct_count <= MAX_HISTOGRAM_VALUES + 2; distinct_count++) {
        size_t n = 1 << 19;
        // The last three values are new ones, which arrive when the histogram is nearly full.
        for (size_t i = 0; i < n; i++) {
            uint64_t id = i < n - 3 ? random_below(&generator, distinct_count - 2)
                                    : distinct_count - (n - i) % 3;
            values[i] = id * 1000003;
        }
        check_case(n, 1 + distinct_count % 2);
    }
}

TEST(one_or_two_positive_values_among_many_zeros) {
    for (size_t n = 33; n <= MAX_CASE_SIZE; n *= 26) {
        for (uint64_t last = 0; last < 4; last++) {
            memset(values, 0, n * sizeof *values);
            values[0] = 1000000000 + last / 2;
            values[n - 1] = last % 2 * 1000000000;
            check_case(n, 1);
        }
    }
}

// At each level, nearly all the values fall in one bucket.
TEST(buckets_are_partitioned_again) {
    for (unsigned round = 0; round < 4; round++) {
        fill_values(1 << 18, round % 2 ? NESTED : UNIFORM, UINT64_C(1) << 31, 23);
        values[0] = 1;
        values[1] = round < 2 ? UINT32_MAX : UINT64_MAX;
        check_case(1 << 18, 1);
    }
}

// Misère play depends on whether there is no big heap, one, or more than one, wherever in the case
// they are.
TEST(large_cases_with_few_big_heaps) {
    for (unsigned round = 0; round < 24; round++) {
        size_t n = (round % 2 ? 70000 : 300) + round / 2 % 2;
        uint64_t value = 0;
        for (size_t i = 0; i < n; i++) {
            value += random_below(&generator, 2);
            value += random_below(&generator, n) < round / 4 ? 2 + random_of_bits(3) : 0;
            sorted[i] = value;
            values[n - 1 - i] = value;
        }
        FOR_ALL_RULES(rules)
            assert_matches_reference(rules, n, 1);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reused_solver_accepts_values_in_batches_of_any_size),
        cmocka_unit_test(random_sizes_and_distributions),
        cmocka_unit_test(one_bucket_at_the_size_limit_of_each_sorting_method),
        cmocka_unit_test(bins_that_overflow),
        cmocka_unit_test(uniform_buckets_between_clustered_ones),
        cmocka_unit_test(one_frequent_value_at_the_bottom_the_middle_or_the_top),
        cmocka_unit_test(inputs_that_give_bad_pivots),
        cmocka_unit_test(values_at_bucket_boundaries),
        cmocka_unit_test(sizes_at_which_the_bucket_map_changes),
        cmocka_unit_test(few_distinct_values_at_the_limits_of_the_histogram),
        cmocka_unit_test(one_or_two_positive_values_among_many_zeros),
        cmocka_unit_test(buckets_are_partitioned_again),
        cmocka_unit_test(large_cases_with_few_big_heaps)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
