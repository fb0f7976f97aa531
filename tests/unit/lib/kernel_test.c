// Tests the kernel's inner loops one at a time. The tests of the sorting networks rely on the 0-1
// principle: a network that sorts every input of 0s and 1s sorts every input.
#include "support.h"

#undef SIMD_AVX512 // scripts/lint defines this macro for every file
#define SIMD_PLAIN
#undef KEY_BITS
#define KEY_BITS 32

#include "lib/simd/partition_shuffles.h"
#include "lib/solver/kernel.h"
#include "lib/solver/kernel/sorting_network.h"

static rng generator = {33};

// ---- Sorting networks

static void assert_first_column_is_sorted(const vector *rows, size_t count, size_t ones) {
    for (size_t i = 0; i < count; i++)
        assert_int_equal(rows[i][0], i + ones >= count);
}

TEST(sort_columns_sorts_all_inputs_of_0s_and_1s) {
    for (size_t count = 1; count <= MAX_NETWORK_VECTORS; count++) {
        for (uint32_t bits = 0; bits < 1U << count; bits++) {
            vector rows[MAX_NETWORK_VECTORS] = {{0}};
            for (size_t i = 0; i < count; i++)
                rows[i][0] = bits >> i & 1;
            sort_columns(rows, count);
            assert_first_column_is_sorted(rows, count, (size_t)__builtin_popcount(bits));
        }
    }
}

TEST(the_final_merge_of_a_bin_merges_all_sorted_halves) {
    const size_t half = BIN_NETWORK_ROWS / 2;
    for (size_t first_ones = 0; first_ones <= half; first_ones++) {
        for (size_t second_ones = 0; second_ones <= half; second_ones++) {
            vector rows[BIN_NETWORK_ROWS] = {{0}};
            for (size_t i = 0; i < half; i++) {
                rows[i][0] = i + first_ones >= half;
                rows[half + i][0] = i + second_ones >= half;
            }
            odd_even_merge(rows, BIN_NETWORK_ROWS, half);
            assert_first_column_is_sorted(rows, BIN_NETWORK_ROWS, first_ones + second_ones);
        }
    }
}

enum {
    MAX_NETWORK_KEYS = MAX_NETWORK_VECTORS * (CACHE_LINE_BYTES / sizeof(uint32_t)),
    MAX_EXHAUSTIVE_SIZE = 12
};

static void assert_sorts(const solver_kernel *kernel, key_width width, const uint64_t *bits,
                         size_t n) {
    static uint64_t sorted[2 * MAX_NETWORK_KEYS];
    static uint64_t scratch[2 * MAX_NETWORK_KEYS];
    size_t ones = 0;
    for (size_t i = 0; i < n; i++)
        ones += (size_t)bits[i];
    size_t keys = kernel->sort_small(bits, n, sorted, scratch);
    assert_true(keys >= n);
    for (size_t i = 0; i < keys; i++)
        assert_true(key_at(sorted, width, i) == (i + ones >= keys));
}

// Tries every input of up to MAX_EXHAUSTIVE_SIZE keys. For larger sizes, it tries random inputs
// with every proportion of 1s.
TEST(sort_small_sorts_0s_and_1s_on_every_code_path) {
    static uint64_t bits[MAX_NETWORK_KEYS + READ_AHEAD_VALUES];
    FOR_ALL_PATHS(path) {
        for (key_width width = KEY_32; width < KEY_WIDTH_COUNT; width++) {
            for (size_t n = 1; n <= MAX_NETWORK_KEYS; n++) {
                bool is_exhaustive = n <= MAX_EXHAUSTIVE_SIZE;
                uint64_t rounds = is_exhaustive ? 1U << n : 32;
                for (uint64_t round = 0; round < rounds; round++) {
                    for (size_t i = 0; i < n; i++)
                        bits[i] =
                            is_exhaustive ? round >> i & 1 : random_below(&generator, 32) <= round;
                    assert_sorts(enig_kernels_for(path)[width], width, bits, n);
                }
            }
        }
    }
}

// ---- Partitioning

TEST(partition_shuffles_put_the_set_lanes_first) {
    for (unsigned mask = 0; mask < COUNT_OF(partition_shuffles); mask++) {
        uint32_t expected = 0;
        for (unsigned lane = 0; lane < 8; lane++)
            if (mask >> lane & 1)
                expected = expected << 4 | lane;
        for (unsigned lane = 0; lane < 8; lane++)
            if (!(mask >> lane & 1))
                expected = expected << 4 | lane;
        assert_int_equal(partition_shuffles[mask], expected);
    }
}

enum { MAX_CHUNK_KEYS = CHUNK_PAYLOAD_BYTES / sizeof(uint32_t), CHILD_COUNT = 64 };

static const chunk *make_chunk(memory_pool *pool, key_width width, const uint64_t *keys, size_t n) {
    chunk_cursor cursor = NULL;
    for (size_t i = 0; i < n; i++) {
        uint32_t key_32 = (uint32_t)keys[i];
        const void *key_address = width == KEY_64 ? (const void *)&keys[i] : &key_32;
        assert_true(enig_chunk_list_append(pool, &cursor, key_address, key_bytes(width)));
    }
    return enig_chunk_list_finish(cursor, NULL);
}

// Asserts that the child holds exactly those keys of `sorted` that lie between `low` and `high`.
static void assert_child_holds(chunk_cursor child, key_width width, const uint64_t *sorted,
                               size_t n, uint64_t low, uint64_t high) {
    uint64_t actual[MAX_CHUNK_KEYS];
    size_t count = 0;
    for (const chunk *current = enig_chunk_list_finish(child, NULL); current;
         current = current->next)
        for (size_t i = 0; i < current->used_bytes / key_bytes(width); i++)
            actual[count++] = key_at(current->keys, width, i);
    qsort(actual, count, sizeof *actual, compare_uint64);
    size_t matched = 0;
    for (size_t i = 0; i < n; i++)
        if (low <= sorted[i] && sorted[i] <= high)
            assert_true(matched < count && actual[matched++] == sorted[i]);
    assert_int_equal(matched, count);
}

static void check_split_and_scatter(const solver_kernel *kernel, key_width width, size_t n,
                                    memory_pool *pool) {
    // The first 8 children each cover 16 values, and the width doubles after every 8 children.
    uint64_t max_key = width == KEY_64 ? UINT64_MAX : UINT32_MAX;
    bucket_map map = {.low = max_key - 40000, .shift = 4, .precision = 3};
    uint64_t keys[MAX_CHUNK_KEYS];
    for (size_t i = 0; i < n; i++)
        keys[i] = map.low + (random_below(&generator, 32000) >> random_below(&generator, 12));
    const chunk *source = make_chunk(pool, width, keys, n);
    uint64_t pivot = keys[random_below(&generator, n)];
    qsort(keys, n, sizeof *keys, compare_uint64);

    chunk_cursor halves[2] = {0};
    assert_true(kernel->split_at_pivot(source, pivot, halves, pool));
    assert_child_holds(halves[0], width, keys, n, 0, pivot);
    assert_child_holds(halves[1], width, keys, n, pivot + 1, UINT64_MAX);

    chunk_cursor children[CHILD_COUNT] = {0};
    assert_true(kernel->scatter(source, map, children, pool));
    uint64_t low = map.low;
    for (size_t child = 0; child < CHILD_COUNT; child++) {
        uint64_t child_width = UINT64_C(16) << child / 8;
        assert_child_holds(children[child], width, keys, n, low, low + child_width - 1);
        low += child_width;
    }
}

TEST(each_key_of_a_chunk_goes_to_the_right_child) {
    memory_pool pool = {0};
    FOR_ALL_PATHS(path) {
        for (key_width width = KEY_32; width < KEY_WIDTH_COUNT; width++) {
            for (size_t n = 1; n <= CHUNK_PAYLOAD_BYTES / key_bytes(width); n++) {
                check_split_and_scatter(enig_kernels_for(path)[width], width, n, &pool);
                enig_pool_reset(&pool);
            }
        }
    }
    enig_pool_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sort_columns_sorts_all_inputs_of_0s_and_1s),
        cmocka_unit_test(the_final_merge_of_a_bin_merges_all_sorted_halves),
        cmocka_unit_test(sort_small_sorts_0s_and_1s_on_every_code_path),
        cmocka_unit_test(partition_shuffles_put_the_set_lanes_first),
        cmocka_unit_test(each_key_of_a_chunk_goes_to_the_right_child)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
