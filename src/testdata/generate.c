#include "testdata/generate.h"

#include "testdata/steering/steering.h"

// Of 4 or more ones, only whether they are even in number matters to the verdict.
static bool all_ones_win(game_rules rules, size_t n) {
    static const uint64_t ones[] = {1, 1, 1, 1, 1};
    return position_wins(position_of(rules, ones, n < 4 ? n : 4 + n % 2));
}

const char *why_impossible(const case_request *request) {
    const nim_game *game = request->rules.game;
    size_t n = request->n;
    if (request->aim == AIM_GRUNDY)
        return steering_of(game)->why_grundy_is_unreachable(n, request->max, request->grundy);
    if (request->max == 1) {
        bool wins = all_ones_win(request->rules, n);
        if (wins != (request->aim == AIM_YES))
            return wins ? "when every value is 1, the answer is YES"
                        : "when every value is 1, the answer is NO";
    }
    if (request->rules.convention == ENIG_MISERE || request->aim == AIM_YES)
        return NULL;
    const char *reason = steering_of(game)->why_grundy_is_unreachable(n, request->max, 0);
    return reason && n == 1 ? "a single value is a single heap, which the first player takes"
                            : reason;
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

// The last resort, which loses the shape: ones, with as few twos on top as give the verdict.
static void settle_for_ones_and_twos(const case_request *request, uint64_t *sorted) {
    position at = position_of(request->rules, sorted, request->n);
    for (size_t i = 0; i < at.n; i++)
        sorted[i] = 1;
    for (size_t i = at.n; i > 0 && position_wins(at) != (request->aim == AIM_YES); i--)
        sorted[i - 1] = 2;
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
    for (size_t i = 0; position_wins(at) != (request->aim == AIM_YES); i++) {
        if (i == COUNT_OF(targets)) {
            settle_for_ones_and_twos(request, sorted);
            return;
        }
        steer_to_grundy(game, sorted, request->n, request->max, targets[i]);
    }
}

void generate_case(const case_request *request, rng *random, uint64_t *values) {
    request->shape->fill(request, random, values);
    if (request->aim == AIM_GRUNDY)
        steer_to_grundy(request->rules.game, values, request->n, request->max, request->grundy);
    else
        steer_to_verdict(request, values);
    if (request->shape->order)
        request->shape->order(values, request->n);
    else
        shuffle(random, values, request->n);
}
