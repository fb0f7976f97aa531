// Tests that each hack makes its target take a quadratic number of steps. The steps are counted in
// models of the sorts and hash tables, which share no code with the generator.
#include "support.h"

#include "testdata/contest.h"
#include "testdata/generate.h"

enum { SORT_SIZE = 3001 };

typedef enum { HOARE, LOMUTO, FRONT, THREE_WAY } partition_scheme;

static const char *const shape_for_scheme[] = {"quicksort-hoare", "quicksort-lomuto",
                                               "quicksort-front", "quicksort-3way"};

static uint64_t values[CONTEST_MAX_TOTAL_SIZE];
static uint64_t steps; // comparisons or probes

static bool counted_less(uint64_t x, uint64_t y) {
    steps++;
    return x < y;
}

// Rules 0 and 1 take the middle element, and rules 2 and 3 take the median of three. The odd rules
// round the middle index up.
static long choose_pivot(long low, long high, unsigned pivot_rule) {
    long middle = (low + high + (long)(pivot_rule % 2)) / 2;
    if (pivot_rule < 2 || (values[low] < values[middle]) == (values[middle] < values[high]))
        return middle;
    return (values[middle] < values[low]) == (values[low] < values[high]) ? low : high;
}

static void quicksort(long low, long high, unsigned pivot_rule, partition_scheme scheme) {
    if (low >= high)
        return;
    long pivot_index = choose_pivot(low, high, pivot_rule);
    long left = low;
    long right = high;
    uint64_t pivot = values[pivot_index];
    if (scheme != HOARE)
        swap_values(&values[pivot_index], &values[scheme == LOMUTO ? high : low]);
    if (scheme == LOMUTO || scheme == THREE_WAY) {
        for (long i = low; i <= right;)
            if (counted_less(values[i], pivot))
                swap_values(&values[left++], &values[i++]);
            else if (scheme == THREE_WAY && counted_less(pivot, values[i]))
                swap_values(&values[i], &values[right--]);
            else
                i++;
        if (scheme == LOMUTO) {
            right = left;
            swap_values(&values[right], &values[high]);
        }
        quicksort(low, left - 1, pivot_rule, scheme);
        quicksort(right + 1, high, pivot_rule, scheme);
        return;
    }
    if (scheme == FRONT)
        left++;
    while (left <= right) {
        while (left <= high && counted_less(values[left], pivot))
            left++;
        while (counted_less(pivot, values[right]))
            right--;
        if (left <= right)
            swap_values(&values[left++], &values[right--]);
    }
    if (scheme == FRONT)
        swap_values(&values[low], &values[right--]);
    quicksort(low, right, pivot_rule, scheme);
    quicksort(left, high, pivot_rule, scheme);
}

static void generate_hack(case_request request, rng *random) {
    request.max = CONTEST_MAX_VALUE;
    generate_case(&request, random, values);
    steps = 0;
}

TEST(quicksort_is_quadratic_with_each_pivot_and_partition) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (partition_scheme scheme = HOARE; scheme <= THREE_WAY; scheme++)
            for (unsigned round = 0; round < 8; round++) {
                generate_hack((case_request){rules, find_shape(shape_for_scheme[scheme]), SORT_SIZE,
                                             .goal = (case_goal)(round / 4)},
                              &random);
                quicksort(0, SORT_SIZE - 1, round % 4, scheme);
                assert_true(steps > SORT_SIZE * SORT_SIZE / 5);
                for (size_t i = 1; i < SORT_SIZE; i++)
                    assert_true(values[i - 1] <= values[i]);
            }
    }
}

// Returns the index of `key` among the first `count` values, which are ascending.
static size_t binary_search(size_t count, uint64_t key) {
    size_t index = 0;
    for (size_t stride = 1 << 18; stride > 0; stride /= 2)
        if (index + stride < count && values[index + stride] <= key)
            index += stride;
    return index;
}

// The input starts with its distinct keys, in ascending order. Looking a key up walks past every
// key that was inserted into the same bucket after it.
TEST(gcc_lookups_walk_a_long_chain_at_each_bucket_count) {
    static const uint64_t bucket_counts[] = {42043, 85229, 172933, 53201, 107897, 62233, 126271};
    static uint32_t chain_length[172933];
    static uint32_t index_in_chain[CONTEST_MAX_TOTAL_SIZE];
    rng random = {1};
    for (size_t round = 0; round < 2 * COUNT_OF(bucket_counts); round++) {
        uint64_t buckets = bucket_counts[round / 2];
        generate_hack((case_request){DEFAULT_RULES, find_shape("gcc-hash"), CONTEST_MAX_TOTAL_SIZE,
                                     .goal = (case_goal)(round % 2), .buckets = buckets},
                      &random);
        memset(chain_length, 0, sizeof chain_length);
        size_t distinct = 0;
        for (; distinct == 0 || values[distinct] > values[distinct - 1]; distinct++)
            index_in_chain[distinct] = chain_length[values[distinct] % buckets]++;
        assert_in_range(distinct, buckets / 2, buckets);
        for (size_t i = distinct; i < CONTEST_MAX_TOTAL_SIZE; i++) {
            size_t first = binary_search(distinct, values[i]);
            steps += chain_length[values[i] % buckets] - index_in_chain[first];
        }
        assert_true(steps > 500000000);
    }
}

TEST(every_key_shares_one_chain_of_a_reserved_table_with_either_answer) {
    enum { N = 30726, BUCKETS = 30727 };
    rng random = {1};
    for (case_goal goal = GOAL_YES; goal <= GOAL_NO; goal++) {
        generate_hack((case_request){DEFAULT_RULES, find_shape("reserved-hash"), N, .goal = goal},
                      &random);
        size_t distinct = 1;
        for (size_t i = 0; i < N; i++) {
            assert_int_equal(values[i] % BUCKETS, values[0] % BUCKETS);
            distinct += i > 0 && values[i] > values[i - 1];
        }
        assert_true(distinct > N - 9);
    }
}

// Finds or inserts a key as CPython does, and counts the probes that miss. 0 marks an empty slot.
static void python_insert(uint32_t *table, uint64_t mask, unsigned extra_probes, uint64_t key) {
    uint64_t start = key & mask;
    uint64_t perturb = key;
    for (;;) {
        uint64_t last = start + extra_probes <= mask ? start + extra_probes : start;
        for (uint64_t slot = start; slot <= last; slot++) {
            if (table[slot] == 0 || table[slot] == key) {
                table[slot] = (uint32_t)key;
                return;
            }
            steps++;
        }
        perturb >>= 5;
        start = (5 * start + 1 + perturb) & mask;
    }
}

TEST(python_lookups_need_many_probes) {
    static uint32_t table[1 << 17];
    enum { SAMPLED_LOOKUPS = 200 };
    rng random = {1};
    for (unsigned round = 0; round < 4; round++) {
        bool is_set = round / 2;
        generate_hack((case_request){DEFAULT_RULES,
                                     is_set ? find_shape("python-set") : find_shape("python-dict"),
                                     CONTEST_MAX_TOTAL_SIZE, .goal = (case_goal)(round % 2)},
                      &random);
        memset(table, 0, sizeof table);
        uint64_t slots = is_set ? 1 << 17 : 1 << 16;
        size_t distinct = 0;
        for (; distinct == 0 || values[distinct] > values[distinct - 1]; distinct++)
            python_insert(table, slots - 1, is_set ? 9 : 0, values[distinct]);
        assert_in_range(distinct, slots / 3 + 1, slots * 3 / 5 - 1);
        steps = 0;
        for (size_t i = 0; i < SAMPLED_LOOKUPS; i++)
            python_insert(table, slots - 1, is_set ? 9 : 0,
                          values[random_below(&random, CONTEST_MAX_TOTAL_SIZE)]);
        assert_true(steps / SAMPLED_LOOKUPS * CONTEST_MAX_TOTAL_SIZE > 1500000000);
    }
}

// Does one partition step of Java 8's Arrays.sort, and narrows the range to the values between the
// two pivots.
static void java_partition(size_t *left, size_t *right) {
    size_t length = *right - *left + 1;
    size_t seventh = (length >> 3) + (length >> 6) + 1;
    size_t first = (*left + *right) / 2 - 2 * seventh;
    for (size_t i = 0; i < 4; i++)
        assert_true(values[first + i * seventh] < values[first + (i + 1) * seventh]);
    uint64_t low = values[first + seventh];
    uint64_t high = values[first + 3 * seventh];
    values[first + seventh] = values[*left];
    values[first + 3 * seventh] = values[*right];
    ++*left;
    --*right;
    for (size_t k = *left; k <= *right; k++) {
        if (counted_less(values[k], low))
            swap_values(&values[k], &values[(*left)++]);
        else if (counted_less(high, values[k]))
            swap_values(&values[k], &values[(*right)--]);
    }
}

TEST(java_8_finds_too_many_runs_to_merge_and_its_quicksort_is_quadratic) {
    rng random = {1};
    for (size_t n = SORT_SIZE; n < SORT_SIZE + 4; n++) {
        generate_hack(
            (case_request){DEFAULT_RULES, find_shape("java-sort"), n, .goal = (case_goal)(n % 2)},
            &random);
        for (size_t run = 0; run < 67; run++)
            assert_true(values[2 * run] < values[2 * run + 1] &&
                        values[2 * run + 1] > values[2 * run + 2]);
        size_t left = 0;
        size_t right = n - 1;
        while (right - left + 1 >= 47)
            java_partition(&left, &right);
        assert_true(steps > n * n / 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quicksort_is_quadratic_with_each_pivot_and_partition),
        cmocka_unit_test(gcc_lookups_walk_a_long_chain_at_each_bucket_count),
        cmocka_unit_test(java_8_finds_too_many_runs_to_merge_and_its_quicksort_is_quadratic),
        cmocka_unit_test(every_key_shares_one_chain_of_a_reserved_table_with_either_answer),
        cmocka_unit_test(python_lookups_need_many_probes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
