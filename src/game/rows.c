// The Enigmatic game is Nim on the rows of the sorted array. docs/proof.md has the proof.
//
// Draw each value as a column. A move takes one cell off the top of some neighbouring columns, and
// what is left has the same rows as before, except that one is shorter:
//
//           #   1                              #   1
//           #   1                              #   1
//           #   1        "3 5 2"               #   1
//       # # #   3        ------>               #   1
//       # # #   3      a row of 4          # # #   3
//     # # # #   4      becomes a           # # #   3
//     # # # #   4      row of 1          # # # #   4
//     # # # #   4                        # # # #   4
//     3 5 5 8   xor 5                    2 4 4 8   xor 0
#include "game/game.h"

// ---- The theorem

// A column that rises g above its left neighbour starts g rows, which reach to the right edge.
static heap heaps_at(const position *at, size_t column) {
    return (heap){.size = at->n - column, .copies = gap_at(at, column)};
}

// A row can be cut to any shorter length, and cannot grow.
static cut resize(const position *at, size_t column, uint64_t size) {
    uint64_t length = at->n - column;
    if (size >= length)
        return NO_CUT;
    return (cut){column, length - size};
}

// ---- Moves

static uint64_t longest_cut(const position *at, size_t column) {
    return gap_at(at, column) > 0 ? at->n - column : 0;
}

// By binary search, so that listing every winning move stays quick.
static size_t first_column_of(const position *at, uint64_t value) {
    size_t low = 0;
    size_t high = at->n;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (at->sorted[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static enig_move move_of(const position *at, cut made) {
    size_t last = made.column + (size_t)made.cells - 1;
    uint64_t r = at->sorted[last];
    size_t k = last - first_column_of(at, r) + 1;
    return (enig_move){.low = at->sorted[made.column], .high = r, .count = k};
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.low < 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    size_t forced = 0;
    size_t optional = 0;
    for (size_t i = 0; i < n; i++) {
        forced += values[i] >= move.low && values[i] < move.high;
        optional += values[i] == move.high;
    }
    if (move.count > optional)
        return ENIG_MOVE_LACKS_VALUES;
    return forced + move.count > 0 ? ENIG_OK : ENIG_MOVE_LOWERS_NOTHING;
}

static void apply(uint64_t *values, size_t n, enig_move move) {
    for (size_t i = 0; i < n; i++) {
        if (values[i] == move.high && move.count > 0) {
            values[i]--;
            move.count--;
        } else if (values[i] >= move.low && values[i] < move.high) {
            values[i]--;
        }
    }
}

// ---- The picture

static bool is_in_heap(const position *at, size_t column, uint64_t height) {
    return height <= at->sorted[column];
}

// A cell goes with all the cells to its left.
static cut cut_ending_at(const position *at, size_t column, uint64_t height) {
    size_t first = first_column_of(at, height);
    return (cut){first, column - first + 1};
}

static cell_block cells_of(const position *at, cut made, uint64_t height) {
    uint64_t row = height > 0 ? height : at->sorted[made.column];
    size_t last = made.column + (size_t)made.cells - 1;
    return (cell_block){.left = made.column, .right = last, .bottom = row, .top = row};
}

// ---- Steering, which moves no value by more than 2

// An array has one full row, since no value is 0, and max - 1 free rows of any length from 0 to n.
static const char *why_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (bit_length(grundy) > bit_length(n))
        return "no row is longer than n, so their xor has no more binary digits than n has";
    if (max == 1 && grundy != n)
        return "when every value is 1 there is one row, so the Grundy value is n";
    if (max == 2 && (grundy ^ n) > n)
        return "values up to 2 make two rows, one of n cells and one of at most n";
    return NULL;
}

static bool has_free_row(const uint64_t *sorted, size_t n, uint64_t max, size_t length) {
    if (length == 0)
        return sorted[n - 1] < max;
    if (length == n)
        return sorted[0] > 1;
    return sorted[n - length] > sorted[n - length - 1];
}

static void resize_row(uint64_t *sorted, size_t n, size_t from, size_t to) {
    for (size_t length = from; length < to; length++)
        sorted[n - 1 - length]++;
    for (size_t length = to; length < from; length++)
        sorted[n - 1 - length]--;
}

static bool xor_into_a_row(uint64_t *sorted, size_t n, uint64_t max, uint64_t change) {
    for (size_t length = 0; length <= n; length++) {
        if ((length ^ change) <= n && has_free_row(sorted, n, max, length)) {
            resize_row(sorted, n, length, length ^ (size_t)change);
            return true;
        }
    }
    return false;
}

// One row can take the change, unless that would always leave it with the top bit of n. Then all
// the free rows agree in that bit; flipping it in one of them lets any other take what remains.
static void steer(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted) {
    uint64_t change = now ^ wanted;
    if (xor_into_a_row(sorted, n, max, change))
        return;
    size_t top_bit = 1;
    while (top_bit <= n / 2)
        top_bit *= 2;
    size_t length = 0;
    while (!has_free_row(sorted, n, max, length))
        length++;
    size_t flipped = length >= top_bit ? length - top_bit : top_bit;
    resize_row(sorted, n, length, flipped);
    xor_into_a_row(sorted, n, max, change ^ length ^ flipped);
}

// A new row on top, as long as the change, raises that many of the largest values.
static bool steering_is_gentle(uint64_t now, uint64_t wanted, size_t ballast) {
    return (now ^ wanted) <= ballast;
}

// ---- Words

static phrase describe_move(enig_move move) {
    phrase last = joined(counted(move.count, "value").text, " equal to ", number(move.high).text);
    if (move.low == move.high)
        return joined("take 1 from ", last.text);
    phrase range = number(move.low);
    if (move.low + 1 < move.high)
        range = joined("value from ", range.text, " to ", number(move.high - 1).text);
    return joined("take 1 from every ", range.text, ", and from ", last.text);
}

static phrase describe_start(const position *at, size_t column) {
    return joined("row of ", number(at->n - column).text, ", height ",
                  number(at->sorted[column]).text);
}

static phrase describe_resize(uint64_t from, uint64_t to) {
    return joined("cut a row of ", number(from).text, " to ", number(to).text);
}

const nim_game enig_rows_game = {
    .id = ENIG_GAME_ENIGMATIC,
    .name = "enigmatic",
    .heaps_at = heaps_at,
    .resize = resize,
    .longest_cut = longest_cut,
    .move_of = move_of,
    .check = check,
    .apply = apply,
    .is_in_heap = is_in_heap,
    .cut_ending_at = cut_ending_at,
    .cells_of = cells_of,
    .why_unreachable = why_unreachable,
    .steer = steer,
    .steering_is_gentle = steering_is_gentle,
    .describe_move = describe_move,
    .describe_start = describe_start,
    .describe_resize = describe_resize,
    .field_count = 3,
    .fields = {{"l", offsetof(enig_move, low)},
               {"r", offsetof(enig_move, high)},
               {"k", offsetof(enig_move, count)}},
    .words = {
        .malformed = "l must be at least 1, and at most r",
        .lacks_values = "fewer than k values are equal to r",
        .typing = "A move is \"l r k\": take 1 from every value from l to r-1, and from k of the\n"
                  "values equal to r. So \"2 2 1\" turns one 2 into a 1.",
        .heaps_drawn = "Each row is a Nim heap: a move shortens one.",
        .heaps_listed = "A gap of g starts g equal rows, and equal heaps cancel in pairs:",
        .title = "Enigmatic",
        .pointing = "Choose a cell: it goes, with all cells to its left, and those above drop.",
        .heaps = "Each row is a heap.",
        .proof = "A move takes some cells from the left of one row, and the cells above drop down. "
                 "The picture then has the same rows as before, except that one is shorter. Any "
                 "row can be shortened by any amount. So this is Nim, with the rows as heaps.",
        .aside = "A write-up of this problem xors every other gap between the sorted values. That "
                 "solves the staircase game, and fails here. In normal play 2 is lost, since each "
                 "player must take one cell, though its gap is 2. And 1 1 is won in one move, "
                 "though its top gap is 0."}};
