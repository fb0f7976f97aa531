// Tests the radix sort, and the tuned solver on small cases, which it sorts whole.
#include "solver_check.h"

TEST(the_radix_sort_agrees_with_qsort) {
    for (int round = 0; round < 200; round++) {
        size_t n = (size_t)random_of_bits((unsigned)random_below(&generator, 14));
        fill_values(n, (distribution)random_below(&generator, DISTRIBUTION_COUNT), 0,
                    (unsigned)random_below(&generator, 65));
        memcpy(sorted, values, n * sizeof *values);
        enig_sort(sorted, n);
        qsort(values, n, sizeof *values, compare_uint64);
        assert_memory_equal(sorted, values, n * sizeof *values);
    }
}

TEST(every_small_size) {
    static const unsigned bit_counts[] = {0, 1, 3, 16, 31, 32, 33, 64};
    for (size_t n = 0; n <= 260; n++) {
        for (size_t i = 0; i < COUNT_OF(bit_counts); i++) {
            fill_values(n, UNIFORM, 0, bit_counts[i]);
            check_case(n, 1);
        }
    }
}

TEST(every_small_multiset) {
    for (size_t n = 0; n <= 6; n++) {
        memset(sorted, 0, n * sizeof *sorted);
        do {
            memcpy(values, sorted, n * sizeof *values);
            reverse(values, n);
            FOR_ALL_RULES(rules)
                assert_matches_reference(rules, n, 1);
        } while (next_multiset(sorted, n, 6));
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_radix_sort_agrees_with_qsort),
                                       cmocka_unit_test(every_small_size),
                                       cmocka_unit_test(every_small_multiset)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
