// The table of shapes, and the functions that produce their values.
#include "testdata/shapes.h"

#include "lib/base/sort.h"
#include "testdata/adjust/adjust.h"
#include "testdata/hash_hacks.h"
#include "testdata/sort_hacks.h"
#include "testdata/test_input.h"

#include <string.h>

// ---- Shapes that are drawn one value at a time

// To "draw" here is to choose at random. This macro defines a function that draws the value at
// index i of a case. `parameters` holds random numbers that are the same for the whole case. Each
// parameter and the result are from 0 to request->max - 1. The caller adds 1 to the result.
#define DRAW_FUNCTION(name)                                                                        \
    static uint64_t name(                                                                          \
        __attribute__((unused)) const case_request *request, __attribute__((unused)) rng *random,  \
        __attribute__((unused)) const uint64_t *parameters, __attribute__((unused)) size_t i)

DRAW_FUNCTION(draw_uniform) {
    return random_below(random, request->max);
}

DRAW_FUNCTION(draw_few_distinct) {
    return parameters[random_below(random, CASE_PARAMETER_COUNT)];
}

DRAW_FUNCTION(draw_equal) {
    return parameters[0];
}

DRAW_FUNCTION(draw_consecutive) {
    if (request->n > request->max)
        return i % request->max;
    uint64_t first = parameters[0] % (request->max - request->n + 1);
    return first + i;
}

DRAW_FUNCTION(draw_skewed) {
    uint64_t dropped_bits = random_below(random, 1 + bit_length(request->max / 2));
    return random_below(random, request->max >> dropped_bits);
}

// One value in four is near the lower limit, and the others are near the upper limit.
DRAW_FUNCTION(draw_near_limits) {
    enum { VALUES_NEAR_A_LIMIT = 4 };
    uint64_t distance = random_below(random, MIN(request->max, VALUES_NEAR_A_LIMIT));
    bool is_low = random_below(random, 4) == 0;
    return is_low ? distance : request->max - 1 - distance;
}

DRAW_FUNCTION(draw_high_bits) {
    unsigned low_bit_count = bit_length(request->max) * 2 / 3;
    uint64_t low_part = parameters[0] % (UINT64_C(1) << low_bit_count);
    return random_below(random, request->max >> low_bit_count) << low_bit_count | low_part;
}

DRAW_FUNCTION(draw_low_bits) {
    enum { RANGE = 256 };
    uint64_t base = parameters[0] - parameters[0] % RANGE;
    return base + random_below(random, MIN(request->max - base, RANGE - 1));
}

// The values are far enough apart to stay distinct when the answer is adjusted.
DRAW_FUNCTION(draw_spaced) {
    uint64_t spacing = request->max / request->n;
    if (spacing == 0)
        return i % request->max;
    return i * spacing + random_below(random, MAX(spacing, 3) - 2);
}

static void fill_with_draws(const case_request *request, rng *random, uint64_t *sorted) {
    uint64_t parameters[CASE_PARAMETER_COUNT];
    for (size_t i = 0; i < CASE_PARAMETER_COUNT; i++)
        parameters[i] = random_below(random, request->max);
    for (size_t i = 0; i < request->n; i++)
        sorted[i] = 1 + request->shape->random_value(request, random, parameters, i);
    enig_sort(sorted, request->n);
}

// ---- Shapes whose keys collide in a hash table

static uint64_t bucket_count(const case_request *request) {
    return request->buckets ? request->buckets : request->shape->default_buckets;
}

static void draw_map_keys(const case_request *request, rng *random, uint64_t *keys, size_t n,
                          uint64_t max) {
    uint64_t buckets = bucket_count(request);
    keys_against_unordered_map(keys, n, max, buckets, buckets, random);
}

// This targets a max_load_factor of 0.25.
static void draw_sparse_map_keys(const case_request *request, rng *random, uint64_t *keys, size_t n,
                                 uint64_t max) {
    uint64_t buckets = bucket_count(request);
    keys_against_unordered_map(keys, n, max, buckets, buckets / 4, random);
}

static void draw_dict_keys(const case_request *request, rng *random, uint64_t *keys, size_t n,
                           uint64_t max) {
    (void)request;
    keys_against_python(keys, n, max, DICT_LINEAR_PROBES, random);
}

static void draw_set_keys(const case_request *request, rng *random, uint64_t *keys, size_t n,
                          uint64_t max) {
    (void)request;
    keys_against_python(keys, n, max, SET_LINEAR_PROBES, random);
}

// To xor k into the Grundy value, the adjuster raises the k largest values, and a key that is
// raised no longer collides. So the largest quarter of the array is padding: equal values that are
// not part of the hack. The keys are drawn again until the padding can absorb the whole change,
// which happens in about one attempt in four.
static void fill_with_padded_keys(const case_request *request, rng *random, uint64_t *sorted) {
    enum { MAX_ATTEMPTS = 64 };
    size_t padding = request->omits_padding ? 0 : request->n / 4;
    size_t key_count = request->n - padding;
    uint64_t max_key = MAX(request->max, 3) - 2;
    uint64_t padding_value = MAX(request->max - 1, 1);
    uint64_t target = request->goal == GOAL_GRUNDY ? request->grundy : 0;
    const grundy_adjuster *adjuster = grundy_adjuster_for(request->rules.game);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        request->shape->generate_hack_keys(request, random, sorted, key_count, max_key);
        for (size_t i = 0; i < request->n; i++)
            sorted[i] = i < key_count ? MIN(sorted[i], max_key) : padding_value;
        uint64_t current = case_grundy((test_case){sorted, request->n}, request->rules);
        // `omits_padding` requires an even sum (see shapes.h). In the Enigmatic game, the sum is
        // even exactly when the Grundy value is even.
        if (request->omits_padding && current % 2 == 1)
            continue;
        if (request->goal == GOAL_YES ? current != 0
                                      : adjuster->fits_in_padding(current, target, padding))
            break;
    }
    enig_sort(sorted, key_count);
}

// A reserved table has its final bucket count from the start, so every value can be a multiple of
// that count. No padding is needed, because the answer is adjusted before multiplying: an odd
// factor keeps the parity of every gap, and therefore keeps the xor of the row lengths.
static void fill_with_multiples(const case_request *request, rng *random, uint64_t *sorted) {
    uint64_t factor = MIN(bucket_count(request), request->max);
    uint64_t max_multiplier = request->max / factor;
    uint64_t room_to_adjust = max_multiplier > 2 ? 2 : 0;
    multipliers_against_reserved_map(sorted, request->n, max_multiplier - room_to_adjust, random);
    enig_sort(sorted, request->n);
    if (request->goal != GOAL_YES)
        adjust_to_grundy(request->rules.game, sorted, request->n, max_multiplier,
                         request->goal == GOAL_GRUNDY ? request->grundy : 0);
    for (size_t i = 0; i < request->n; i++)
        sorted[i] *= factor;
}

// ---- The table

static void keep_ascending(uint64_t *values, size_t n) {
    (void)values;
    (void)n;
}

// clang-format off
const case_shape case_shapes[] = {
    {"uniform",
     "random values, to catch slow code, arrays that are too small, and tables indexed by value",
     NO_HACK, fill_with_draws, .random_value = draw_uniform},
    {"few", "five distinct values, to catch slow handling of duplicates",
     NO_HACK, fill_with_draws, .random_value = draw_few_distinct},
    {"equal", "equal values, to catch a quicksort that puts them all on one side of the pivot",
     NO_HACK, fill_with_draws, .random_value = draw_equal},
    {"consecutive", "consecutive values in random order",
     NO_HACK, fill_with_draws, .random_value = draw_consecutive},
    {"sorted", "ascending values, to catch a quicksort whose pivot is the first or last element",
     NO_HACK, fill_with_draws, keep_ascending, .random_value = draw_uniform},
    {"reversed",
     "descending values, to catch insertion sort, and a quicksort whose pivot is the first or last "
     "element",
     NO_HACK, fill_with_draws, reverse, .random_value = draw_uniform},
    {"skewed", "values of every magnitude, to catch bucket sort and sorting as text",
     NO_HACK, fill_with_draws, .random_value = draw_skewed},
    {"limits", "values close to 1 and to the upper limit, to catch overflow and bad sentinels",
     NO_HACK, fill_with_draws, .random_value = draw_near_limits},
    {"high-bits",
     "values that differ only in their high bits, to catch weak hash functions and radix sorts",
     NO_HACK, fill_with_draws, .random_value = draw_high_bits},
    {"low-bits",
     "values that differ only in their low bits, to catch floating-point rounding and bucket sort",
     NO_HACK, fill_with_draws, .random_value = draw_low_bits},

    // Each default is a bucket count of GCC's unordered_map. The table reaches 42043 when it grows
    // from empty, and 78779 after reserve(1024) with a max_load_factor of 0.25. It starts with
    // 30727 after reserve(30000).
    {"gcc-hash", "keys that collide in unordered_map and unordered_set",
     HASH_HACK, fill_with_padded_keys, order_repeats_last, .generate_hack_keys = draw_map_keys,
     .default_buckets = 42043},
    {"sparse-hash", "keys that collide in an unordered_map whose max_load_factor is 0.25",
     HASH_HACK, fill_with_padded_keys, order_repeats_last, .generate_hack_keys = draw_sparse_map_keys,
     .default_buckets = 78779},
    {"reserved-hash", "keys that all land in one bucket of an unordered_map",
     HASH_HACK, fill_with_multiples, order_repeats_last, .default_buckets = 30727},
    {"python-dict", "keys that collide in CPython's dict, and in PyPy's dict and set",
     HASH_HACK, fill_with_padded_keys, order_repeats_last, .generate_hack_keys = draw_dict_keys},
    {"python-set", "keys that collide in CPython's set",
     HASH_HACK, fill_with_padded_keys, order_repeats_last, .generate_hack_keys = draw_set_keys},

    {"quicksort-hoare",
     "an order that is slow for a quicksort with a middle or median-of-three pivot and Hoare's partition",
     SORT_HACK, fill_with_draws, order_against_hoare, .random_value = draw_spaced},
    {"quicksort-lomuto",
     "an order that is slow for a quicksort with a middle or median-of-three pivot that uses Lomuto's "
     "partition or filters into lists",
     SORT_HACK, fill_with_draws, order_against_lomuto, .random_value = draw_spaced},
    {"quicksort-front",
     "an order that is slow for a quicksort that swaps a middle or median-of-three pivot to the front",
     SORT_HACK, fill_with_draws, order_against_front_pivot, .random_value = draw_spaced},
    {"quicksort-3way",
     "an order that is slow for a quicksort with a middle or median-of-three pivot and a three-way "
     "partition",
     SORT_HACK, fill_with_draws, order_against_three_way, .random_value = draw_spaced},
    {"java-sort", "an order that is slow for Arrays.sort on int[] and long[] in Java 8 to 13",
     SORT_HACK, fill_with_draws, order_against_java, .random_value = draw_spaced},
    {.name = NULL}};
// clang-format on

size_t ordinary_shape_count(void) {
    size_t count = 0;
    while (case_shapes[count].hack == NO_HACK)
        count++;
    return count;
}

const case_shape *find_shape(const char *name) {
    for (const case_shape *shape = case_shapes; shape->name; shape++)
        if (strcmp(shape->name, name) == 0)
            return shape;
    return NULL;
}
