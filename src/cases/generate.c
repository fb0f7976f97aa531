#include "cases/generate.h"

#include "cases/hacks.h"

const char *const shape_names[] = {"uniform",
                                   "few",
                                   "equal",
                                   "consecutive",
                                   "sorted",
                                   "reversed",
                                   "skewed",
                                   "limits",
                                   "high-bits",
                                   "low-bits",
                                   "gcc-hash",
                                   "python-dict",
                                   "python-set",
                                   "quicksort-hoare",
                                   "quicksort-lomuto",
                                   "quicksort-front",
                                   "quicksort-3way",
                                   "sparse-hash",
                                   "java-sort",
                                   NULL};

const char *const shape_purposes[] = {
    "random values, against slow code, small arrays and memory for each possible value",
    "five distinct values, against slow handling of repeats",
    "equal values, against a quicksort that puts them all on one side",
    "consecutive values, shuffled",
    "ascending values, against a quicksort whose pivot is the first or the last",
    "descending values, against insertion sort and a first or last pivot",
    "values of every magnitude, against buckets and sorting as text",
    "values next to 1 and to the limit, against overflow and sentinels",
    "values that differ only in their high bits, against weak hashes and radix sorts",
    "values that differ only in their low bits, against floating point and buckets",
    "keys that share a chain of unordered_map and unordered_set",
    "keys along the probe sequence of CPython's dict, and of PyPy's dict and set",
    "keys along the probe sequence of CPython's set",
    "against a middle or median-of-three pivot, with Hoare's partition",
    "against a middle or median-of-three pivot, with Lomuto's partition or filtered lists",
    "against a middle or median-of-three pivot that is swapped to the front",
    "against a middle or median-of-three pivot, with a three-way partition",
    "keys that share a chain of an unordered_map whose max_load_factor is 0.25",
    "against Arrays.sort of Java 8 to 13, on ints and longs"};

bool is_sorting_hack(case_shape shape) {
    return shape == SHAPE_QUICKSORT_HOARE || shape == SHAPE_QUICKSORT_LOMUTO ||
           shape == SHAPE_QUICKSORT_FRONT || shape == SHAPE_QUICKSORT_THREE_WAY ||
           shape == SHAPE_JAVA_SORT;
}

enum { FEW_KINDS = 5, NEAR_A_LIMIT = 4, LOW_BITS_RANGE = 256 };

// The i-th value of a case, less 1. `pool` holds values that were drawn for the whole case.
static uint64_t draw(const case_request *of, rng *random, const uint64_t *pool, size_t i) {
    uint64_t max = of->max;
    switch (of->shape) {
    case SHAPE_FEW:
        return pool[random_below(random, FEW_KINDS)];
    case SHAPE_EQUAL:
        return pool[0];
    case SHAPE_CONSECUTIVE:
        return of->n > max ? i % max : pool[0] % (max - of->n + 1) + i;
    case SHAPE_SKEWED:
        return random_below(random, max >> random_below(random, 1 + bit_length(max / 2)));
    case SHAPE_LIMITS: {
        uint64_t distance = random_below(random, MIN(max, NEAR_A_LIMIT));
        return random_below(random, 4) == 0 ? distance : max - 1 - distance;
    }
    case SHAPE_HIGH_BITS: {
        unsigned low_bits = bit_length(max) * 2 / 3;
        return random_below(random, max >> low_bits) << low_bits |
               pool[0] % (UINT64_C(1) << low_bits);
    }
    case SHAPE_LOW_BITS: {
        uint64_t base = pool[0] - pool[0] % LOW_BITS_RANGE;
        return base + random_below(random, MIN(max - base, LOW_BITS_RANGE - 1));
    }
    case SHAPE_JAVA_SORT:
    case SHAPE_QUICKSORT_HOARE:
    case SHAPE_QUICKSORT_LOMUTO:
    case SHAPE_QUICKSORT_FRONT:
    case SHAPE_QUICKSORT_THREE_WAY: { // far enough apart that steering leaves them distinct
        uint64_t step = max / of->n;
        return step > 0 ? i * step + random_below(random, MAX(step, 3) - 2) : i % max;
    }
    default:
        return random_below(random, max);
    }
}

// Of 4 or more ones, only whether they are even in number matters to the verdict.
static bool all_ones_win(game_rules rules, size_t n) {
    static const uint64_t ones[] = {1, 1, 1, 1, 1};
    return position_wins(position_of(rules, ones, n < 4 ? n : 4 + n % 2));
}

const char *why_impossible(const case_request *request) {
    const nim_game *game = request->rules.game;
    size_t n = request->n;
    if (request->aim == AIM_GRUNDY)
        return game->why_unreachable(n, request->max, request->grundy);
    if (request->max == 1) {
        bool wins = all_ones_win(request->rules, n);
        if (wins != (request->aim == AIM_YES))
            return wins ? "when every value is 1, the answer is YES"
                        : "when every value is 1, the answer is NO";
    }
    if (n == 1 && request->rules.convention == ENIG_NORMAL && request->aim == AIM_NO &&
        game->why_unreachable(n, request->max, 0))
        return "a single value is a single heap, which the first player takes";
    return NULL;
}

// The size of the heap that the lowest column would have if it were a single cell.
static uint64_t heap_of_a_full_row(const nim_game *game, uint64_t *sorted, size_t n) {
    uint64_t lowest = sorted[0];
    sorted[0] = 1;
    position lowered = {game, ENIG_NORMAL, sorted, n};
    uint64_t size = heap_at(&lowered, 0).size;
    sorted[0] = lowest;
    return size;
}

// In normal play a loss is the first target, and a win is the first or the second. Adding or
// removing a full row keeps any shape.
static void steer_to_verdict(const case_request *request, uint64_t *sorted) {
    const nim_game *game = request->rules.game;
    position at = position_of(request->rules, sorted, request->n);
    const uint64_t targets[] = {0, heap_of_a_full_row(game, sorted, request->n), 2};
    if (request->aim == AIM_NO && request->rules.convention == ENIG_NORMAL) {
        steer_to_grundy(game, sorted, request->n, request->max, 0);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(targets) && position_wins(at) != (request->aim == AIM_YES); i++)
        steer_to_grundy(game, sorted, request->n, request->max, targets[i]);
}

static void draw_plainly(const case_request *request, rng *random, uint64_t *sorted) {
    uint64_t pool[FEW_KINDS];
    for (size_t i = 0; i < FEW_KINDS; i++)
        pool[i] = random_below(random, request->max);
    for (size_t i = 0; i < request->n; i++)
        sorted[i] = 1 + draw(request, random, pool, i);
    enig_sort(sorted, request->n);
}

static void draw_colliding_keys(const case_request *request, rng *random, uint64_t *keys, size_t n,
                                uint64_t max) {
    if (request->shape == SHAPE_GCC_HASH) {
        uint64_t buckets = request->buckets ? request->buckets : USUAL_BUCKETS;
        keys_against_chains(keys, n, max, buckets, buckets, random);
    } else if (request->shape == SHAPE_SPARSE_HASH) {
        uint64_t buckets = request->buckets ? request->buckets : USUAL_SPARSE_BUCKETS;
        keys_against_chains(keys, n, max, buckets, buckets / 4, random);
    } else {
        unsigned probes = request->shape == SHAPE_PYTHON_SET ? SET_PROBES : DICT_PROBES;
        keys_against_python(keys, n, max, probes, random);
    }
}

// To steer rows is to raise the largest values, as many as the change in the Grundy value, and keys
// that are raised collide no more. So the top quarter is ballast, and the keys are drawn again
// until the change fits in it.
static void draw_keys(const case_request *request, rng *random, uint64_t *sorted) {
    size_t ballast = request->n / 4, keys = request->n - ballast;
    uint64_t max = MAX(request->max, 3) - 2;
    for (int tries = 0; tries < 64; tries++) {
        draw_colliding_keys(request, random, sorted, keys, max);
        for (size_t i = 0; i < request->n; i++)
            sorted[i] = i < keys ? MIN(sorted[i], max) : MAX(request->max - 1, 1);
        enig_sort(sorted, keys);
        position at = position_of(request->rules, sorted, request->n);
        uint64_t now = enig_nim_sum(&at).grundy;
        uint64_t wanted = request->aim == AIM_GRUNDY ? request->grundy : 0;
        if (request->aim == AIM_YES ? now != 0 : at.game->steering_is_gentle(now, wanted, ballast))
            return;
    }
}

void generate_case(const case_request *request, rng *random, uint64_t *values) {
    static void (*const orders[SHAPES])(uint64_t *, size_t) = {
        [SHAPE_REVERSED] = reverse,
        [SHAPE_GCC_HASH] = order_repeats_last,
        [SHAPE_SPARSE_HASH] = order_repeats_last,
        [SHAPE_JAVA_SORT] = order_against_java,
        [SHAPE_PYTHON_DICT] = order_repeats_last,
        [SHAPE_PYTHON_SET] = order_repeats_last,
        [SHAPE_QUICKSORT_HOARE] = order_against_hoare,
        [SHAPE_QUICKSORT_LOMUTO] = order_against_lomuto,
        [SHAPE_QUICKSORT_FRONT] = order_against_front,
        [SHAPE_QUICKSORT_THREE_WAY] = order_against_three_way};
    if (orders[request->shape] == order_repeats_last)
        draw_keys(request, random, values);
    else
        draw_plainly(request, random, values);
    if (request->aim == AIM_GRUNDY)
        steer_to_grundy(request->rules.game, values, request->n, request->max, request->grundy);
    else
        steer_to_verdict(request, values);
    if (orders[request->shape])
        orders[request->shape](values, request->n);
    else if (request->shape != SHAPE_SORTED)
        shuffle(random, values, request->n);
}
