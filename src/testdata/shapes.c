#include "testdata/shapes.h"

#include "lib/base/sort.h"
#include "testdata/hash_hacks.h"
#include "testdata/sort_hacks.h"
#include "testdata/steering/steering.h"
#include "testdata/test_input.h"

#include <string.h>

// ---- One value at a time. Each of these draws the i-th, less 1.

#define DRAW(name)                                                                                 \
    static uint64_t name(const case_request *of, __attribute__((unused)) rng *random,              \
                         __attribute__((unused)) const uint64_t *shared,                           \
                         __attribute__((unused)) size_t i)

DRAW(uniform) {
    return random_below(random, of->max);
}

DRAW(few) {
    (void)of;
    return shared[random_below(random, SHARED_VALUES)];
}

DRAW(equal) {
    (void)of;
    return shared[0];
}

DRAW(consecutive) {
    return of->n > of->max ? i % of->max : shared[0] % (of->max - of->n + 1) + i;
}

DRAW(skewed) {
    uint64_t dropped_bits = random_below(random, 1 + bit_length(of->max / 2));
    return random_below(random, of->max >> dropped_bits);
}

DRAW(near_a_limit) {
    enum { FARTHEST = 4, ONE_LOW_IN = 4 };
    uint64_t distance = random_below(random, MIN(of->max, FARTHEST));
    return random_below(random, ONE_LOW_IN) == 0 ? distance : of->max - 1 - distance;
}

DRAW(in_high_bits) {
    unsigned low_bits = bit_length(of->max) * 2 / 3;
    uint64_t low_part = shared[0] % (UINT64_C(1) << low_bits);
    return random_below(random, of->max >> low_bits) << low_bits | low_part;
}

DRAW(in_low_bits) {
    enum { RANGE = 256 };
    uint64_t base = shared[0] - shared[0] % RANGE;
    return base + random_below(random, MIN(of->max - base, RANGE - 1));
}

// Far enough apart that steering leaves them distinct.
DRAW(spaced_out) {
    uint64_t step = of->max / of->n;
    return step > 0 ? i * step + random_below(random, MAX(step, 3) - 2) : i % of->max;
}

static void by_values(const case_request *request, rng *random, uint64_t *sorted) {
    uint64_t shared[SHARED_VALUES];
    for (size_t i = 0; i < SHARED_VALUES; i++)
        shared[i] = random_below(random, request->max);
    for (size_t i = 0; i < request->n; i++)
        sorted[i] = 1 + request->shape->draw(request, random, shared, i);
    enig_sort(sorted, request->n);
}

// ---- Keys that collide

static uint64_t buckets_of(const case_request *request) {
    return request->buckets ? request->buckets : request->shape->default_buckets;
}

static void for_full_chains(const case_request *of, rng *random, uint64_t *keys, size_t n,
                            uint64_t max) {
    keys_against_chains(keys, n, max, buckets_of(of), buckets_of(of), random);
}

static void for_sparse_chains(const case_request *of, rng *random, uint64_t *keys, size_t n,
                              uint64_t max) {
    keys_against_chains(keys, n, max, buckets_of(of), buckets_of(of) / 4, random);
}

static void for_dict(const case_request *of, rng *random, uint64_t *keys, size_t n, uint64_t max) {
    (void)of;
    keys_against_python(keys, n, max, DICT_PROBES, random);
}

static void for_set(const case_request *of, rng *random, uint64_t *keys, size_t n, uint64_t max) {
    (void)of;
    keys_against_python(keys, n, max, SET_PROBES, random);
}

// To steer rows is to raise the largest values, as many as the change in the Grundy value, and keys
// that are raised collide no more. So the top quarter is ballast, and the keys are drawn again
// until the change fits in it. About one try in four does.
static void with_ballast(const case_request *request, rng *random, uint64_t *sorted) {
    enum { MOST_TRIES = 64 };
    size_t ballast = request->has_no_ballast ? 0 : request->n / 4;
    size_t keys = request->n - ballast;
    uint64_t max = MAX(request->max, 3) - 2;
    uint64_t wanted = request->aim == AIM_GRUNDY ? request->grundy : 0;
    const game_steering *steering = steering_of(request->rules.game);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        request->shape->draw_keys(request, random, sorted, keys, max);
        for (size_t i = 0; i < request->n; i++)
            sorted[i] = i < keys ? MIN(sorted[i], max) : MAX(request->max - 1, 1);
        uint64_t now = case_grundy((test_case){sorted, request->n}, request->rules);
        if (request->has_no_ballast && now % 2 == 1)
            continue;
        if (request->aim == AIM_YES ? now != 0 : steering->is_gentle(now, wanted, ballast))
            break;
    }
    enig_sort(sorted, keys);
}

// A table that was reserved has its buckets from the start, so every value can be a multiple of
// their count. The multipliers are steered first: an odd factor changes no gap's parity, and so
// leaves the rows' xor as it is. That spares the ballast.
static void as_multiples(const case_request *request, rng *random, uint64_t *sorted) {
    uint64_t factor = MIN(buckets_of(request), request->max);
    uint64_t most = request->max / factor;
    uint64_t spare_for_steering = most > 2 ? 2 : 0;
    multipliers_for_one_chain(sorted, request->n, most - spare_for_steering, random);
    enig_sort(sorted, request->n);
    if (request->aim != AIM_YES)
        steer_to_grundy(request->rules.game, sorted, request->n, most,
                        request->aim == AIM_GRUNDY ? request->grundy : 0);
    for (size_t i = 0; i < request->n; i++)
        sorted[i] *= factor;
}

// ---- The table

static void ascending(uint64_t *values, size_t n) {
    (void)values;
    (void)n;
}

// clang-format off
const case_shape case_shapes[] = {
    {"uniform", "random values, against slow code, small arrays and memory for each possible value",
     NO_HACK, by_values, .draw = uniform},
    {"few", "five distinct values, against slow handling of repeats",
     NO_HACK, by_values, .draw = few},
    {"equal", "equal values, against a quicksort that puts them all on one side",
     NO_HACK, by_values, .draw = equal},
    {"consecutive", "consecutive values, shuffled",
     NO_HACK, by_values, .draw = consecutive},
    {"sorted", "ascending values, against a quicksort whose pivot is the first or the last",
     NO_HACK, by_values, ascending, .draw = uniform},
    {"reversed", "descending values, against insertion sort and a first or last pivot",
     NO_HACK, by_values, reverse, .draw = uniform},
    {"skewed", "values of every magnitude, against buckets and sorting as text",
     NO_HACK, by_values, .draw = skewed},
    {"limits", "values next to 1 and to the limit, against overflow and sentinels",
     NO_HACK, by_values, .draw = near_a_limit},
    {"high-bits", "values that differ only in their high bits, against weak hashes and radix sorts",
     NO_HACK, by_values, .draw = in_high_bits},
    {"low-bits", "values that differ only in their low bits, against floating point and buckets",
     NO_HACK, by_values, .draw = in_low_bits},

    // The usual counts are what GCC's table has: by itself; after reserve(1024), with a
    // max_load_factor of 0.25; and after reserve(30000).
    {"gcc-hash", "keys that share a chain of unordered_map and unordered_set",
     HACK_BY_KEYS, with_ballast, order_repeats_last, .draw_keys = for_full_chains,
     .default_buckets = 42043},
    {"sparse-hash", "keys that share a chain of an unordered_map whose max_load_factor is 0.25",
     HACK_BY_KEYS, with_ballast, order_repeats_last, .draw_keys = for_sparse_chains,
     .default_buckets = 78779},
    {"reserved-hash", "keys that all share one chain of an unordered_map",
     HACK_BY_KEYS, as_multiples, order_repeats_last, .default_buckets = 30727},
    {"python-dict", "keys along the probe sequence of CPython's dict, and of PyPy's dict and set",
     HACK_BY_KEYS, with_ballast, order_repeats_last, .draw_keys = for_dict},
    {"python-set", "keys along the probe sequence of CPython's set",
     HACK_BY_KEYS, with_ballast, order_repeats_last, .draw_keys = for_set},

    {"quicksort-hoare", "an order against a middle or median-of-three pivot, with Hoare's partition",
     HACK_BY_ORDER, by_values, order_against_hoare, .draw = spaced_out},
    {"quicksort-lomuto",
     "an order against a middle or median-of-three pivot, with Lomuto's partition or filtered lists",
     HACK_BY_ORDER, by_values, order_against_lomuto, .draw = spaced_out},
    {"quicksort-front", "an order against a middle or median-of-three pivot that is swapped to the front",
     HACK_BY_ORDER, by_values, order_against_front, .draw = spaced_out},
    {"quicksort-3way", "an order against a middle or median-of-three pivot, with a three-way partition",
     HACK_BY_ORDER, by_values, order_against_three_way, .draw = spaced_out},
    {"java-sort", "an order against Arrays.sort of Java 8 to 13, on ints and longs",
     HACK_BY_ORDER, by_values, order_against_java, .draw = spaced_out},
    {.name = NULL}};
// clang-format on

size_t plain_shape_count(void) {
    size_t count = 0;
    while (case_shapes[count].hack == NO_HACK)
        count++;
    return count;
}

const case_shape *shape_named(const char *name) {
    for (const case_shape *each = case_shapes; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    return NULL;
}
