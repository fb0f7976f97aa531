// The staircase game is Nim on every other gap of the sorted array, counted from the top.
//
//     0 ... 2 ... 3 ... 7 ... 8 ... 14
//       [2]         [4]         [6]        xor 0
//
// Lowering the value above a heap shrinks it. Lowering the value below makes it grow, which the
// other player can undo by lowering the value above just as far.
#include "game/game.h"

// ---- The theorem

static heap heaps_at(const position *at, size_t column) {
    bool has_heap = (at->n - column) % 2 == 1;
    return (heap){.size = gap_at(at, column), .copies = has_heap ? 1 : 0};
}

// A heap can shrink to any size. It can grow as far as its left neighbour can go down.
static cut resize(const position *at, size_t column, uint64_t size) {
    uint64_t gap = gap_at(at, column);
    if (size < gap)
        return (cut){column, gap - size};
    if (size > gap && column > 0 && size - gap <= gap_at(at, column - 1))
        return (cut){column - 1, size - gap};
    return NO_CUT;
}

// ---- Moves

static enig_move move_of(const position *at, cut made) {
    uint64_t from = at->sorted[made.column];
    return (enig_move){.low = from - made.cells, .high = from, .count = 1};
}

static enig_status check(const uint64_t *values, size_t n, enig_move move) {
    if (move.count != 1 || move.low > move.high)
        return ENIG_MOVE_MALFORMED;
    bool present = false;
    bool blocked = false;
    for (size_t i = 0; i < n; i++) {
        present |= values[i] == move.high;
        blocked |= values[i] > move.low && values[i] < move.high;
    }
    if (!present)
        return ENIG_MOVE_LACKS_VALUES;
    if (move.low == move.high)
        return ENIG_MOVE_LOWERS_NOTHING;
    return blocked ? ENIG_MOVE_BLOCKED : ENIG_OK;
}

static void apply(uint64_t *values, size_t n, enig_move move) {
    for (size_t i = 0; i < n; i++) {
        if (values[i] == move.high) {
            values[i] = move.low;
            return;
        }
    }
}

// ---- The picture

static bool is_in_heap(const position *at, size_t column, uint64_t height) {
    return heaps_at(at, column).copies > 0 && height > value_left_of(at, column);
}

// A cell that has nothing to its left goes with all the cells above it.
static cut cut_ending_at(const position *at, size_t column, uint64_t height) {
    if (height <= value_left_of(at, column))
        return NO_CUT;
    return (cut){column, at->sorted[column] - height + 1};
}

static cell_block cells_of(const position *at, cut made, uint64_t height) {
    (void)height;
    uint64_t top = at->sorted[made.column];
    return (cell_block){
        .left = made.column, .right = made.column, .bottom = top - made.cells + 1, .top = top};
}

// ---- Steering

// The lowest value is a heap if n is odd, and else it uses up at least 1 of the height.
static const char *why_unreachable(size_t n, uint64_t max, uint64_t grundy) {
    if (grundy > (n % 2 ? max : max - 1))
        return "the heaps cannot add up to that much, and their xor is no more than their sum";
    if (grundy == 0 && n % 2 && (n == 1 || max == 1))
        return "there is just one heap, and it is not empty";
    return NULL;
}

static void steer(uint64_t *sorted, size_t n, uint64_t max, uint64_t now, uint64_t wanted) {
    (void)max; // no value is raised past what why_unreachable() allows
    position at = {.sorted = sorted, .n = n};
    for (size_t column = 0; column < n; column++) {
        heap here = heaps_at(&at, column);
        if (here.copies == 0)
            continue;
        cut made = resize(&at, column, here.size ^ now ^ wanted);
        if (made.cells > 0 && made.cells < sorted[made.column]) {
            sorted[made.column] -= made.cells;
            return;
        }
    }
    // No move does it, so start afresh, with heaps only at the bottom and the top.
    uint64_t bottom_heap = n % 2 ? MAX(wanted, 1) : 0;
    for (size_t i = 0; i < n; i++)
        sorted[i] = MAX(bottom_heap, 1);
    sorted[n - 1] += wanted ^ bottom_heap;
}

// As a rule, one value is lowered.
static bool steering_is_gentle(uint64_t now, uint64_t wanted, size_t ballast) {
    (void)now;
    (void)wanted;
    (void)ballast;
    return true;
}

// ---- Words

static phrase describe_move(enig_move move) {
    return joined("lower a value from ", number(move.high).text, " to ", number(move.low).text);
}

static phrase describe_start(const position *at, size_t column) {
    return joined("column of ", number(at->sorted[column]).text);
}

static phrase describe_resize(uint64_t from, uint64_t to) {
    return joined(to < from ? "shrink" : "grow", " a heap of ", number(from).text, " to ",
                  number(to).text);
}

const nim_game enig_staircase_game = {
    .id = ENIG_GAME_STAIRCASE,
    .name = "staircase",
    .heaps_at = heaps_at,
    .resize = resize,
    .longest_cut = gap_at,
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
    .field_count = 2,
    .fields = {{"from", offsetof(enig_move, high)}, {"to", offsetof(enig_move, low)}},
    .words = {
        .malformed = "a value can only go down",
        .lacks_values = "the array has no such value",
        .typing = "A move is \"from to\": lower one value, but not below its left neighbour, or 0.",
        .heaps_drawn = "The ## cells of a column are a Nim heap.",
        .heaps_listed = "Every other gap, counted from the top, is a heap:",
        .title = "Staircase",
        .pointing = "Choose a cell that has nothing to its left: it goes, with all cells above it.",
        .heaps = "In every other column from the right, the filled cells, which rise above its "
                 "left neighbour, are a heap.",
        .proof = "Pair the columns from the right. The step between the two of a pair is a heap. "
                 "Lowering the higher one shrinks that heap by any amount, as in Nim. Lowering the "
                 "other makes it grow, which gains nothing: the other player can shrink it back. "
                 "So this is Nim, with those steps as heaps.",
        .aside = ""}};
