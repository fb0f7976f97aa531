// The kernel's steps, one at a time. A network that sorts every input of 0s and 1s sorts any.
#include "support.h"

#undef SIMD_AVX512 // which the linter names
#define SIMD_PLAIN
#undef KEY_BITS
#define KEY_BITS 32

#include "lib/simd/partition_shuffles.h"
#include "lib/solver/kernel.h"
#include "lib/solver/kernel/sorting_network.h"

static rng generator = {33};

// ---- The networks

static void assert_lane_is_sorted(const vector *v, size_t count, size_t ones) {
    for (size_t i = 0; i < count; i++)
        assert_int_equal(v[i][0], i + ones >= count);
}

TEST(the_network_down_the_lanes_sorts_all_0s_and_1s) {
    for (size_t count = 1; count <= NETWORK_VECTORS; count++) {
        for (uint32_t bits = 0; bits < 1U << count; bits++) {
            vector v[NETWORK_VECTORS] = {{0}};
            for (size_t i = 0; i < count; i++)
                v[i][0] = bits >> i & 1;
            sort_down_lanes(v, count);
            assert_lane_is_sorted(v, count, (size_t)__builtin_popcount(bits));
        }
    }
}

TEST(the_last_merge_of_a_bin_takes_all_sorted_halves) {
    const size_t half = BIN_HEIGHT / 2;
    for (size_t first = 0; first <= half; first++) {
        for (size_t second = 0; second <= half; second++) {
            vector v[BIN_HEIGHT] = {{0}};
            for (size_t i = 0; i < half; i++) {
                v[i][0] = i + first >= half;
                v[half + i][0] = i + second >= half;
            }
            merge_runs(v, BIN_HEIGHT, half);
            assert_lane_is_sorted(v, BIN_HEIGHT, first + second);
        }
    }
}

enum { MOST_NETWORK_KEYS = NETWORK_VECTORS * (CACHE_LINE / sizeof(uint32_t)), EXHAUSTED = 12 };

static void assert_sorts(const rank_kernel *kernel, key_width width, const uint64_t *bits,
                         size_t n) {
    static uint64_t sorted[2 * MOST_NETWORK_KEYS], spare[2 * MOST_NETWORK_KEYS];
    size_t ones = 0;
    for (size_t i = 0; i < n; i++)
        ones += (size_t)bits[i];
    size_t keys = kernel->sort_small(bits, n, sorted, spare);
    assert_true(keys >= n);
    for (size_t i = 0; i < keys; i++)
        assert_true(key_at(sorted, width, i) == (i + ones >= keys));
}

// Every input of a few keys, and past that inputs of every density.
TEST(each_paths_networks_across_the_lanes_sort_0s_and_1s) {
    static uint64_t bits[MOST_NETWORK_KEYS + READ_AHEAD_VALUES];
    FOR_ALL_PATHS(path) {
        for (key_width width = NARROW; width < WIDTHS; width++) {
            for (size_t n = 1; n <= MOST_NETWORK_KEYS; n++) {
                for (uint64_t round = 0; round < (n <= EXHAUSTED ? 1U << n : 32); round++) {
                    for (size_t i = 0; i < n; i++)
                        bits[i] =
                            n <= EXHAUSTED ? round >> i & 1 : random_below(&generator, 32) <= round;
                    assert_sorts(enig_kernels_for(path)[width], width, bits, n);
                }
            }
        }
    }
}

// ---- The partition

TEST(the_table_of_shuffles_puts_the_set_lanes_first) {
    for (unsigned mask = 0; mask < COUNT_OF(set_first); mask++) {
        uint32_t expected = 0;
        for (unsigned turn = 0; turn < 16; turn++)
            if ((mask >> turn % 8 & 1) == (turn < 8))
                expected = expected << 4 | turn % 8;
        assert_int_equal(set_first[mask], expected);
    }
}

enum { MOST_KEYS = CHUNK_PAYLOAD / sizeof(uint32_t), CHILDREN = 64 };

static const chunk *chunk_of(memory_pool *pool, key_width width, const uint64_t *keys, size_t n) {
    bag_cursor cursor = NULL;
    for (size_t i = 0; i < n; i++) {
        uint32_t narrow = (uint32_t)keys[i];
        const void *one = width == WIDE ? (const void *)&keys[i] : &narrow;
        assert_true(enig_bag_append(pool, &cursor, one, key_bytes(width)));
    }
    return enig_bag_close(cursor, NULL);
}

// The child must have just the keys from `low` to `high`. They ascend in `sorted`.
static void assert_holds(bag_cursor child, key_width width, const uint64_t *sorted, size_t n,
                         uint64_t low, uint64_t high) {
    uint64_t held[MOST_KEYS];
    size_t count = 0;
    for (const chunk *part = enig_bag_close(child, NULL); part; part = part->next)
        for (size_t i = 0; i < part->bytes / key_bytes(width); i++)
            held[count++] = key_at(part->keys, width, i);
    qsort(held, count, sizeof *held, ascending);
    size_t matched = 0;
    for (size_t i = 0; i < n; i++)
        if (low <= sorted[i] && sorted[i] <= high)
            assert_true(matched < count && held[matched++] == sorted[i]);
    assert_int_equal(matched, count);
}

static void check_dealing(const rank_kernel *kernel, key_width width, size_t n, memory_pool *pool) {
    // Steps of 16 up to 128, which then double with every 8 children.
    scale by = {.low = width == WIDE ? UINT64_MAX - 40000 : UINT32_MAX - 40000, 4, 3};
    uint64_t keys[MOST_KEYS];
    for (size_t i = 0; i < n; i++)
        keys[i] = by.low + (random_below(&generator, 32000) >> random_below(&generator, 12));
    const chunk *from = chunk_of(pool, width, keys, n);
    uint64_t pivot = keys[random_below(&generator, n)];
    qsort(keys, n, sizeof *keys, ascending);

    bag_cursor halves[2] = {0};
    assert_true(kernel->halve(from, pivot, halves, pool));
    assert_holds(halves[0], width, keys, n, 0, pivot);
    assert_holds(halves[1], width, keys, n, pivot + 1, UINT64_MAX);

    bag_cursor children[CHILDREN] = {0};
    assert_true(kernel->scatter(from, by, children, pool));
    uint64_t low = by.low;
    for (size_t child = 0; child < CHILDREN; child++) {
        uint64_t step = UINT64_C(16) << child / 8;
        assert_holds(children[child], width, keys, n, low, low + step - 1);
        low += step;
    }
}

TEST(a_chunk_of_any_size_is_dealt_to_just_the_right_children) {
    memory_pool pool = {0};
    FOR_ALL_PATHS(path) {
        for (key_width width = NARROW; width < WIDTHS; width++) {
            for (size_t n = 1; n <= CHUNK_PAYLOAD / key_bytes(width); n++) {
                check_dealing(enig_kernels_for(path)[width], width, n, &pool);
                enig_pool_rewind(&pool);
            }
        }
    }
    enig_pool_free(&pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_network_down_the_lanes_sorts_all_0s_and_1s),
        cmocka_unit_test(the_last_merge_of_a_bin_takes_all_sorted_halves),
        cmocka_unit_test(each_paths_networks_across_the_lanes_sort_0s_and_1s),
        cmocka_unit_test(the_table_of_shuffles_puts_the_set_lanes_first),
        cmocka_unit_test(a_chunk_of_any_size_is_dealt_to_just_the_right_children)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
