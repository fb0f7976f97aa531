// The staircase game in terms of ranks. A value's gap is its difference from the value before it,
// in ascending order. The Nim heaps are the gaps of the values of odd rank.
#include "lib/solver/games/tiny.h"

static heap_sum sum_of_copies(uint64_t value, size_t copies, size_t rank, uint64_t previous) {
    (void)copies; // every copy after the first has a gap of 0
    uint64_t gap = rank % 2 == 1 ? value - previous : 0;
    return (heap_sum){.xor_of_sizes = gap, .big_heap_count = gap > 1};
}

static heap_sum solve_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    return solve_tiny_with(values, n, sorted, sum_of_copies);
}

static uint64_t gap_at(sorted_view *view, size_t index) {
    uint64_t previous = value_before(view, index);
    return value_at(view, index) - previous;
}

static bool has_heap(const sorted_view *view, size_t index) {
    return (view->n - index) % 2 == 1;
}

static enig_move lowering_move(sorted_view *view, size_t index, uint64_t amount) {
    uint64_t value = value_at(view, index);
    return (enig_move){.low = value - amount, .high = value, .count = 1};
}

// Tries the heaps from the lowest value up. A heap shrinks if its own value is lowered. It grows if
// the value before it is lowered, by at most that value's gap.
//
// In a winning move, the heap has the top bit of the xor set either before or after the move. So
// the heap and the gap before it add up to at least that bit, and the search skips values that lie
// closer together.
static bool find_winning_move(sorted_view *view, heap_sum sum, enig_convention convention,
                              enig_move *move) {
    uint64_t top_bit = UINT64_C(1) << (bit_length(sum.xor_of_sizes | 1) - 1);
    size_t index = has_heap(view, 0) ? 0 : 1;
    while (index < view->n) {
        uint64_t max_growth = index > 0 ? gap_at(view, index - 1) : 0;
        uint64_t gap = gap_at(view, index);
        heap_sum other_heaps = {sum.xor_of_sizes ^ gap, sum.big_heap_count - (gap > 1)};
        uint64_t wanted_gap = grundy_of_sum(other_heaps, convention);
        if (wanted_gap < gap) {
            *move = lowering_move(view, index, gap - wanted_gap);
            return true;
        }
        if (wanted_gap - gap <= max_growth) {
            *move = lowering_move(view, index - 1, wanted_gap - gap);
            return true;
        }
        size_t skipped_heaps = enig_count_near_after(view, index, top_bit - 1) / 2;
        index += 2 * (skipped_heaps + 1);
    }
    return false;
}

// The move for a losing position: it changes by one the lowest heap that can change. Returns false
// if no move is left.
static bool take_one_cell(sorted_view *view, enig_move *move) {
    size_t index = enig_first_positive_index(view);
    if (index == view->n)
        return false;
    if (!has_heap(view, index) && gap_at(view, index + 1) > 0)
        index++;
    *move = lowering_move(view, index, 1);
    return true;
}

static bool best_move(sorted_view *view, heap_sum sum, enig_convention convention,
                      enig_move *move) {
    bool is_winning = grundy_of_sum(sum, convention) != 0;
    if (is_winning && find_winning_move(view, sum, convention, move))
        return true;
    return take_one_cell(view, move);
}

const tuned_game enig_tuned_staircase = {
    .reduction = REDUCE_STAIRCASE,
    .sum_of_copies = sum_of_copies,
    .solve_tiny = solve_tiny,
    .high_bits_need_few_values = false,
    .two_values_make_a_big_heap = false,
    .best_move = best_move,
};
