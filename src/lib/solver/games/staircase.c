// The staircase game by ranks: each value of odd rank has a heap, which is its step up from the
// value below.
#include "lib/solver/games/tiny.h"

static heap_sum sum_of_equals(uint64_t value, size_t copies, size_t rank, uint64_t below) {
    (void)copies; // those after the first have no step
    uint64_t step = rank % 2 == 1 ? value - below : 0;
    return (heap_sum){.xor_of_sizes = step, .big_heaps = step > 1};
}

static heap_sum solve_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    return solve_tiny_with(values, n, sorted, sum_of_equals);
}

static uint64_t step_at(ranking *values, size_t place) {
    uint64_t below = value_below_place(values, place);
    return value_in_place(values, place) - below;
}

static bool has_heap(const ranking *values, size_t place) {
    return (values->n - place) % 2 == 1;
}

static enig_move lowering(ranking *values, size_t place, uint64_t by) {
    uint64_t from = value_in_place(values, place);
    return (enig_move){.low = from - by, .high = from, .count = 1};
}

// Walks up the heaps. The step before a heap is the most that it can grow.
//
// Before the move or after it, the heap has the top bit of the xor. So those two steps come
// to that bit or more, and values that lie closer together can be passed over.
static bool find_winning_move(ranking *values, heap_sum sum, enig_convention convention,
                              enig_move *move) {
    uint64_t top_bit = UINT64_C(1) << (bit_length(sum.xor_of_sizes | 1) - 1);
    size_t place = has_heap(values, 0) ? 0 : 1;
    while (place < values->n) {
        uint64_t most_growth = place > 0 ? step_at(values, place - 1) : 0;
        uint64_t step = step_at(values, place);
        heap_sum others = {sum.xor_of_sizes ^ step, sum.big_heaps - (step > 1)};
        uint64_t wanted = grundy_of_sum(others, convention);
        if (wanted < step) {
            *move = lowering(values, place, step - wanted);
            return true;
        }
        if (wanted - step <= most_growth) {
            *move = lowering(values, place - 1, wanted - step);
            return true;
        }
        size_t hopeless_heaps = enig_near_above(values, place, top_bit - 1) / 2;
        place += 2 * (hopeless_heaps + 1);
    }
    return false;
}

// Changes the lowest heap that can change, by one.
static bool take_one_cell(ranking *values, enig_move *move) {
    size_t place = enig_first_positive(values);
    if (place == values->n)
        return false;
    if (!has_heap(values, place) && step_at(values, place + 1) > 0)
        place++;
    *move = lowering(values, place, 1);
    return true;
}

static bool best_move(ranking *values, heap_sum sum, enig_convention convention, enig_move *move) {
    bool is_won = grundy_of_sum(sum, convention) != 0;
    if (is_won && find_winning_move(values, sum, convention, move))
        return true;
    return take_one_cell(values, move);
}

const tuned_game enig_tuned_staircase = {
    .fold = FOLD_STAIRCASE,
    .sum_of_equals = sum_of_equals,
    .solve_tiny = solve_tiny,
    .high_bits_need_few_values = false,
    .two_values_make_a_big_heap = false,
    .best_move = best_move,
};
