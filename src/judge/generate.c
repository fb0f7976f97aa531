#include "judge/generate.h"

#include "base/compiler.h"
#include "judge/steer.h"

const char *const shape_names[] = {"uniform",   "few",      "equal",  "consecutive",
                                   "sorted",    "reversed", "skewed", "limits",
                                   "high-bits", "low-bits", NULL};

enum { FEW_KINDS = 5, NEAR_A_LIMIT = 4, LOW_BITS_RANGE = 256 };

// The i-th value of a case, less 1. `pool` holds values that were drawn for the whole case.
static uint64_t draw(const case_request *of, dice *luck, const uint64_t *pool, size_t i) {
    uint64_t max = of->max;
    switch (of->shape) {
    case SHAPE_FEW:
        return pool[roll_below(luck, FEW_KINDS)];
    case SHAPE_EQUAL:
        return pool[0];
    case SHAPE_CONSECUTIVE:
        return of->n > max ? i % max : pool[0] % (max - of->n + 1) + i;
    case SHAPE_SKEWED:
        return roll_below(luck, max >> roll_below(luck, 1 + bit_length(max / 2)));
    case SHAPE_LIMITS: {
        uint64_t distance = roll_below(luck, MIN(max, NEAR_A_LIMIT));
        return roll_below(luck, 4) == 0 ? distance : max - 1 - distance;
    }
    case SHAPE_HIGH_BITS: {
        unsigned low_bits = bit_length(max) * 2 / 3;
        return roll_below(luck, max >> low_bits) << low_bits | pool[0] % (UINT64_C(1) << low_bits);
    }
    case SHAPE_LOW_BITS: {
        uint64_t base = pool[0] - pool[0] % LOW_BITS_RANGE;
        return base + roll_below(luck, MIN(max - base, LOW_BITS_RANGE - 1));
    }
    default:
        return roll_below(luck, max);
    }
}

const char *why_impossible(const case_request *request) {
    game_choice rules = request->rules;
    if (request->aim == AIM_GRUNDY)
        return why_unreachable(rules.game, request->n, request->max, request->grundy);
    bool stairs = rules.game == ENIG_GAME_STAIRCASE;
    if (request->max == 1) {
        uint64_t only_heap = stairs ? request->n % 2 : request->n;
        bool wins = enig_nim_wins((nim_sum){only_heap, only_heap > 1}, rules.convention);
        if (wins != (request->aim == AIM_YES))
            return wins ? "when every value is 1, the answer is YES"
                        : "when every value is 1, the answer is NO";
    }
    if (stairs && request->n == 1 && rules.convention == ENIG_NORMAL && request->aim == AIM_NO)
        return "a single value is a single heap, which the first player takes";
    return NULL;
}

// In normal play the first or second target does it. Adding or removing a full row keeps any shape.
static void steer_to_verdict(const case_request *request, uint64_t *sorted) {
    enig_game game = request->rules.game;
    const uint64_t targets[] = {0, game == ENIG_GAME_STAIRCASE ? 1 : request->n, 2};
    position at = position_of(request->rules, sorted, request->n);
    for (size_t i = 0; i < COUNT_OF(targets) && position_wins(at) != (request->aim == AIM_YES); i++)
        steer(game, sorted, request->n, request->max, targets[i]);
}

void generate_case(const case_request *request, dice *luck, uint64_t *values) {
    uint64_t pool[FEW_KINDS];
    for (size_t i = 0; i < FEW_KINDS; i++)
        pool[i] = roll_below(luck, request->max);
    for (size_t i = 0; i < request->n; i++)
        values[i] = 1 + draw(request, luck, pool, i);
    enig_sort(values, request->n);
    if (request->aim == AIM_GRUNDY)
        steer(request->rules.game, values, request->n, request->max, request->grundy);
    else
        steer_to_verdict(request, values);
    if (request->shape == SHAPE_REVERSED)
        reverse(values, request->n);
    else if (request->shape != SHAPE_SORTED)
        shuffle(luck, values, request->n);
}
