// The Enigmatic game in terms of ranks. The highest value has rank 1, and the lowest has rank n.
// The game's Nim heaps are the rows of the bar chart in lib/game/rows/theorem.c, and the value of
// rank j is the number of rows that have at least j cells. So the xor of the row lengths is the xor
// of j ^ (j - 1) over all ranks j whose value is odd:
//
//     value      3   5   5   8
//     rank       4   3   2   1
//     adds       7   1   3   -       xor 5
#include "lib/solver/games/tiny.h"

// The terms of equal values telescope, so only the ranks at the two ends remain.
static heap_sum sum_of_copies(uint64_t value, size_t copies, size_t rank, uint64_t previous) {
    (void)previous;
    size_t rank_after = rank - copies;
    heap_sum sum = {0};
    sum.xor_of_sizes = (rank ^ rank_after) * (value % 2);
    if (rank >= 2 && rank_after < 2)
        sum.big_heap_count = value;
    return sum;
}

static heap_sum solve_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    return solve_tiny_with(values, n, sorted, sum_of_copies);
}

// Returns the largest number, up to `rank`, in which `bit` is set. For example, in binary, the rank
// 1011 and the bit 100 give 0111.
static size_t rank_with_bit(size_t rank, size_t bit) {
    size_t lacks_bit = (rank & bit) == 0;
    return rank - lacks_bit * ((rank & (bit - 1)) + 1);
}

// Returns the length of the longest row that can be shortened to make the xor 0. Those are the rows
// whose length has the top bit of the xor set, and at least one exists. A row starts wherever a
// value is greater than the value before it.
static size_t longest_row_to_shorten(sorted_view *view, uint64_t xor_of_rows) {
    size_t top_bit = (size_t)1 << (bit_length(xor_of_rows) - 1);
    size_t length = view->n;
    for (;;) {
        length = rank_with_bit(length, top_bit);
        size_t index = view->n - length;
        if (value_at(view, index) > value_before(view, index))
            return length;
        length -= 1 + enig_count_equal_after(view, index);
    }
}

// The move for when no move wins, or all moves are equivalent: it lowers the lowest positive value
// by one. Returns false if no move is left.
static bool take_one_cell(sorted_view *view, enig_move *move) {
    size_t index = enig_first_positive_index(view);
    if (index == view->n)
        return false;
    uint64_t value = value_at(view, index);
    *move = (enig_move){.low = value, .high = value, .count = 1};
    return true;
}

static bool best_move(sorted_view *view, heap_sum sum, enig_convention convention,
                      enig_move *move) {
    bool is_misere = convention == ENIG_MISERE;
    bool all_moves_are_equivalent = is_misere && sum.big_heap_count == 0;
    if (sum.xor_of_sizes == 0 || all_moves_are_equivalent)
        return take_one_cell(view, move);

    size_t length = longest_row_to_shorten(view, sum.xor_of_sizes);
    size_t new_length = length ^ (size_t)sum.xor_of_sizes;
    // In misère play, a move on the last big heap must leave an odd number of heaps of size 1.
    if (is_misere && sum.big_heap_count == 1)
        new_length ^= 1;
    size_t last_lowered_index = view->n - new_length - 1;
    move->low = value_at(view, view->n - length);
    move->high = value_at(view, last_lowered_index);
    move->count = 1 + enig_count_equal_before(view, last_lowered_index);
    return true;
}

const tuned_game enig_tuned_rows = {
    .reduction = REDUCE_ROWS,
    .sum_of_copies = sum_of_copies,
    .solve_tiny = solve_tiny,
    .high_bits_need_few_values = true,
    .two_values_make_a_big_heap = true,
    .best_move = best_move,
};
