// The Enigmatic game by ranks. The value of rank j is how many rows have j cells or more. So the
// xor of the rows is the xor of j ^ (j - 1) over the ranks j that hold an odd value:
//
//     value      3   5   5   8
//     rank       4   3   2   1
//     adds       7   1   3   -       xor 5
#include "lib/solver/games/tiny.h"

// Along equal values, the terms cancel but for the two at the ends.
static heap_sum sum_of_equals(uint64_t value, size_t copies, size_t rank, uint64_t below) {
    (void)below;
    size_t rank_after = rank - copies;
    heap_sum sum = {0};
    sum.xor_of_sizes = (rank ^ rank_after) * (value % 2);
    if (rank >= 2 && rank_after < 2)
        sum.big_heaps = value;
    return sum;
}

static heap_sum solve_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    return solve_tiny_with(values, n, sorted, sum_of_equals);
}

// The largest rank up to this one that has a bit. With the bit 100, 1011 gives 0111.
static size_t rank_with_bit(size_t rank, size_t bit) {
    size_t lacks_bit = (rank & bit) == 0;
    return rank - lacks_bit * ((rank & (bit - 1)) + 1);
}

// Only a row whose length has the top bit of the xor can be cut to cancel it, and some row has.
// Rows begin where a value is above its neighbour.
static size_t longest_row_to_cut(ranking *values, uint64_t xor_of_rows) {
    size_t top_bit = (size_t)1 << (bit_length(xor_of_rows) - 1);
    size_t length = values->n;
    for (;;) {
        length = rank_with_bit(length, top_bit);
        size_t place = values->n - length;
        if (value_in_place(values, place) > value_below_place(values, place))
            return length;
        length -= 1 + enig_equals_above(values, place);
    }
}

static bool take_one_cell(ranking *values, enig_move *move) {
    size_t place = enig_first_positive(values);
    if (place == values->n)
        return false;
    uint64_t value = value_in_place(values, place);
    *move = (enig_move){.low = value, .high = value, .count = 1};
    return true;
}

static bool best_move(ranking *values, heap_sum sum, enig_convention convention, enig_move *move) {
    bool misere = convention == ENIG_MISERE;
    bool has_no_choice = misere && sum.big_heaps == 0;
    if (sum.xor_of_sizes == 0 || has_no_choice)
        return take_one_cell(values, move);

    size_t length = longest_row_to_cut(values, sum.xor_of_sizes);
    size_t kept = length ^ (size_t)sum.xor_of_sizes;
    if (misere && sum.big_heaps == 1) // cutting the last big row, leave an odd number of 1s
        kept ^= 1;
    size_t last_lowered = values->n - kept - 1;
    move->low = value_in_place(values, values->n - length);
    move->high = value_in_place(values, last_lowered);
    move->count = 1 + enig_equals_below(values, last_lowered);
    return true;
}

const tuned_game enig_tuned_rows = {
    .fold = FOLD_ROWS,
    .sum_of_equals = sum_of_equals,
    .solve_tiny = solve_tiny,
    .high_bits_need_few_values = true,
    .two_values_make_a_big_heap = true,
    .best_move = best_move,
};
