// Each hack bites: the code that it aims at takes quadratically many steps. Steps are counted on
// models that share nothing with the generator.
#include "support.h"

#include "testdata/contest.h"
#include "testdata/generate.h"

enum { SORTED = 3001 };

typedef enum { HOARE, LOMUTO, FRONT, THREE_WAY } partition;

static const char *const against[] = {"quicksort-hoare", "quicksort-lomuto", "quicksort-front",
                                      "quicksort-3way"};

static uint64_t a[CONTEST_MAX_TOTAL_SIZE], steps;

static bool less(uint64_t x, uint64_t y) {
    steps++;
    return x < y;
}

static long pivot_of(long low, long high, unsigned rule) {
    long middle = (low + high + (long)(rule % 2)) / 2;
    if (rule < 2 || (a[low] < a[middle]) == (a[middle] < a[high]))
        return middle;
    return (a[middle] < a[low]) == (a[low] < a[high]) ? low : high;
}

static void quicksort(long low, long high, unsigned rule, partition kind) {
    if (low >= high)
        return;
    long at = pivot_of(low, high, rule), left = low, right = high;
    uint64_t pivot = a[at];
    if (kind != HOARE)
        swap_values(&a[at], &a[kind == LOMUTO ? high : low]);
    if (kind == LOMUTO || kind == THREE_WAY) {
        for (long i = low; i <= right;)
            if (less(a[i], pivot))
                swap_values(&a[left++], &a[i++]);
            else if (kind == THREE_WAY && less(pivot, a[i]))
                swap_values(&a[i], &a[right--]);
            else
                i++;
        if (kind == LOMUTO)
            swap_values(&a[right = left], &a[high]);
        quicksort(low, left - 1, rule, kind);
        quicksort(right + 1, high, rule, kind);
        return;
    }
    for (left += kind == FRONT; left <= right;) {
        while (left <= high && less(a[left], pivot))
            left++;
        while (less(pivot, a[right]))
            right--;
        if (left <= right)
            swap_values(&a[left++], &a[right--]);
    }
    if (kind == FRONT)
        swap_values(&a[low], &a[right--]);
    quicksort(low, right, rule, kind);
    quicksort(left, high, rule, kind);
}

static void generate(case_request request, rng *random) {
    request.max = CONTEST_MAX_VALUE;
    generate_case(&request, random, a);
    steps = 0;
}

TEST(quicksort_is_quadratic_with_each_pivot_and_partition) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (partition kind = HOARE; kind <= THREE_WAY; kind++)
            for (unsigned round = 0; round < 8; round++) {
                generate((case_request){rules, shape_named(against[kind]), SORTED,
                                        .aim = (case_aim)(round / 4)},
                         &random);
                quicksort(0, SORTED - 1, round % 4, kind);
                assert_true(steps > SORTED * SORTED / 5);
                for (size_t i = 1; i < SORTED; i++)
                    assert_true(a[i - 1] <= a[i]);
            }
    }
}

// The keys come distinct at first. A search for one passes those that came later to its bucket.
TEST(a_chain_of_gcc_is_long_at_each_bucket_count) {
    static const uint64_t counts[] = {42043, 85229, 172933, 53201, 107897, 62233, 126271};
    static uint32_t chain[172933], place[CONTEST_MAX_TOTAL_SIZE];
    rng random = {1};
    for (size_t round = 0; round < 2 * COUNT_OF(counts); round++) {
        uint64_t buckets = counts[round / 2];
        generate((case_request){MAIN_RULES, shape_named("gcc-hash"), CONTEST_MAX_TOTAL_SIZE,
                                .aim = (case_aim)(round % 2), .buckets = buckets},
                 &random);
        memset(chain, 0, sizeof chain);
        size_t distinct = 0;
        for (; distinct == 0 || a[distinct] > a[distinct - 1]; distinct++)
            place[distinct] = chain[a[distinct] % buckets]++;
        assert_in_range(distinct, buckets / 2, buckets);
        for (size_t i = distinct; i < CONTEST_MAX_TOTAL_SIZE; i++) {
            size_t first = 0;
            for (size_t step = 1 << 18; step > 0; step /= 2)
                first += first + step < distinct && a[first + step] <= a[i] ? step : 0;
            steps += chain[a[i] % buckets] - place[first];
        }
        assert_true(steps > 500000000);
    }
}

TEST(every_key_shares_one_chain_of_a_reserved_table_with_either_answer) {
    enum { N = 30726, BUCKETS = 30727 };
    rng random = {1};
    for (case_aim aim = AIM_YES; aim <= AIM_NO; aim++) {
        generate((case_request){MAIN_RULES, shape_named("reserved-hash"), N, .aim = aim}, &random);
        size_t distinct = 1;
        for (size_t i = 0; i < N; i++) {
            assert_int_equal(a[i] % BUCKETS, a[0] % BUCKETS);
            distinct += i > 0 && a[i] > a[i - 1];
        }
        assert_true(distinct > N - 9);
    }
}

static void probe(uint32_t *table, uint64_t mask, unsigned extra, uint64_t key) {
    for (uint64_t i = key & mask, perturb = key;; perturb >>= 5, i = (5 * i + 1 + perturb) & mask)
        for (uint64_t slot = i; slot <= i + (i + extra <= mask ? extra : 0); slot++, steps++)
            if (table[slot] == 0 || table[slot] == key) {
                table[slot] = (uint32_t)key;
                return;
            }
}

TEST(a_search_of_python_runs_far) {
    static uint32_t table[1 << 17];
    enum { SAMPLED = 200 };
    rng random = {1};
    for (unsigned round = 0; round < 4; round++) {
        bool set = round / 2;
        generate((case_request){MAIN_RULES,
                                set ? shape_named("python-set") : shape_named("python-dict"),
                                CONTEST_MAX_TOTAL_SIZE, .aim = (case_aim)(round % 2)},
                 &random);
        memset(table, 0, sizeof table);
        uint64_t slots = set ? 1 << 17 : 1 << 16;
        size_t distinct = 0;
        for (; distinct == 0 || a[distinct] > a[distinct - 1]; distinct++)
            probe(table, slots - 1, set ? 9 : 0, a[distinct]);
        assert_in_range(distinct, slots / 3 + 1, slots * 3 / 5 - 1);
        steps = 0;
        for (size_t i = 0; i < SAMPLED; i++)
            probe(table, slots - 1, set ? 9 : 0, a[random_below(&random, CONTEST_MAX_TOTAL_SIZE)]);
        assert_true(steps / SAMPLED * CONTEST_MAX_TOTAL_SIZE > 1500000000);
    }
}

// The partition of Java 8's Arrays.sort, as far as the values that lie between its pivots.
static void java_partition(size_t *left, size_t *right) {
    size_t length = *right - *left + 1;
    size_t seventh = (length >> 3) + (length >> 6) + 1;
    size_t first = (*left + *right) / 2 - 2 * seventh;
    for (size_t i = 0; i < 4; i++)
        assert_true(a[first + i * seventh] < a[first + (i + 1) * seventh]);
    uint64_t low = a[first + seventh];
    uint64_t high = a[first + 3 * seventh];
    a[first + seventh] = a[*left];
    a[first + 3 * seventh] = a[*right];
    ++*left;
    --*right;
    for (size_t k = *left; k <= *right; k++) {
        if (less(a[k], low))
            swap_values(&a[k], &a[(*left)++]);
        else if (less(high, a[k]))
            swap_values(&a[k], &a[(*right)--]);
    }
}

TEST(the_sort_of_java_8_finds_too_many_runs_and_is_then_quadratic) {
    rng random = {1};
    for (size_t n = SORTED; n < SORTED + 4; n++) {
        generate((case_request){MAIN_RULES, shape_named("java-sort"), n, .aim = (case_aim)(n % 2)},
                 &random);
        for (size_t run = 0; run < 67; run++)
            assert_true(a[2 * run] < a[2 * run + 1] && a[2 * run + 1] > a[2 * run + 2]);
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
        cmocka_unit_test(a_chain_of_gcc_is_long_at_each_bucket_count),
        cmocka_unit_test(the_sort_of_java_8_finds_too_many_runs_and_is_then_quadratic),
        cmocka_unit_test(every_key_shares_one_chain_of_a_reserved_table_with_either_answer),
        cmocka_unit_test(a_search_of_python_runs_far)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
