// A case is generated in three steps. Its shape supplies sorted values, those values are adjusted
// until they have the requested answer, and then the shape puts them in their final order.
#include "testdata/generate.h"

#include "testdata/adjust/adjust.h"

// Returns whether the first player wins on n ones. From n = 4 up, only the parity of n matters.
static bool all_ones_win(game_rules rules, size_t n) {
    static const uint64_t ones[] = {1, 1, 1, 1, 1};
    return position_wins(make_position(rules, ones, n < 4 ? n : 4 + n % 2));
}

const char *why_impossible(const case_request *request) {
    const grundy_adjuster *adjuster = grundy_adjuster_for(request->rules.game);
    size_t n = request->n;
    if (request->goal == GOAL_GRUNDY)
        return adjuster->why_grundy_is_unreachable(n, request->max, request->grundy);
    if (request->max == 1) {
        bool wins = all_ones_win(request->rules, n);
        if (wins != (request->goal == GOAL_YES))
            return wins ? "when every value is 1, the answer is YES"
                        : "when every value is 1, the answer is NO";
    }
    if (request->rules.convention == ENIG_MISERE || request->goal == GOAL_YES)
        return NULL;
    // In normal play, the answer is NO exactly when the Grundy value is 0.
    const char *reason = adjuster->why_grundy_is_unreachable(n, request->max, 0);
    if (reason && n == 1)
        return "a single value is a single heap, and the first player wins by taking it";
    return reason;
}

// Returns the size of the Nim heap that the first column would give if its height were 1. In the
// Enigmatic game, that is the length of a full row. The array is left unchanged.
static uint64_t full_row_heap_size(const nim_game *game, uint64_t *sorted, size_t n) {
    uint64_t smallest = sorted[0];
    sorted[0] = 1;
    position lowered = {game, ENIG_NORMAL, sorted, n};
    uint64_t size = heaps_at_column(&lowered, 0).size;
    sorted[0] = smallest;
    return size;
}

static bool has_requested_answer(const case_request *request, const uint64_t *sorted) {
    bool wins = position_wins(make_position(request->rules, sorted, request->n));
    return wins == (request->goal == GOAL_YES);
}

// The last resort gives up the shape. It fills the array with ones, and then turns ones into twos
// until the answer is right.
static void fall_back_to_ones_and_twos(const case_request *request, uint64_t *sorted) {
    for (size_t i = 0; i < request->n; i++)
        sorted[i] = 1;
    for (size_t i = request->n; i > 0 && !has_requested_answer(request, sorted); i--)
        sorted[i - 1] = 2;
}

// Tries a few Grundy values until the array has the requested answer. In normal play, 0 gives NO,
// and the size of a full row gives YES: adding or removing a full row preserves any shape. Misere
// play may need the Grundy value 2.
static void adjust_to_answer(const case_request *request, uint64_t *sorted) {
    const nim_game *game = request->rules.game;
    if (request->goal == GOAL_NO && request->rules.convention == ENIG_NORMAL) {
        adjust_to_grundy(game, sorted, request->n, request->max, 0);
        return;
    }
    const uint64_t grundy_values[] = {0, full_row_heap_size(game, sorted, request->n), 2};
    for (size_t i = 0; !has_requested_answer(request, sorted); i++) {
        if (i == COUNT_OF(grundy_values)) {
            fall_back_to_ones_and_twos(request, sorted);
            return;
        }
        adjust_to_grundy(game, sorted, request->n, request->max, grundy_values[i]);
    }
}

void generate_case(const case_request *request, rng *random, uint64_t *values) {
    request->shape->fill(request, random, values);
    if (request->goal == GOAL_GRUNDY)
        adjust_to_grundy(request->rules.game, values, request->n, request->max, request->grundy);
    else
        adjust_to_answer(request, values);
    if (request->shape->reorder)
        request->shape->reorder(values, request->n);
    else
        shuffle(random, values, request->n);
}
