// Checks every game, on every small position, against the contracts in lib/game/game.h,
// view/games/game_view.h and testdata/adjust/adjust.h.
#include "support.h"

#include "lib/search/search.h"
#include "view/describe.h"

enum {
    MAX_N = 5,
    MAX_HEIGHT = 5, // the largest value in a position
    MAX_MOVES = MAX_N * MAX_HEIGHT,
    HEAP_SIZE_LIMIT = MAX_N + MAX_HEIGHT, // above the size of every heap
    GRUNDY_LIMIT = 16                     // above every Grundy value
};

typedef struct {
    size_t count;
    cut cuts[MAX_MOVES];
    uint64_t after[MAX_MOVES][MAX_N]; // the sorted position after each cut
} move_list;

static uint64_t count_cells(const uint64_t *values, size_t n) {
    uint64_t cells = 0;
    for (size_t i = 0; i < n; i++)
        cells += values[i];
    return cells;
}

// Plays every cut that the game offers, and asserts that each one is a legal move.
static move_list list_moves(position pos) {
    move_list moves = {0};
    for (size_t column = 0; column < pos.n; column++) {
        uint64_t max_cells = pos.game->max_cut_cells(&pos, column);
        for (uint64_t cells = 1; cells <= max_cells; cells++) {
            cut next_cut = {.column = column, .cells = cells};
            enig_move move = pos.game->cut_to_move(&pos, next_cut);
            assert_ok(pos.game->check_move(pos.sorted, pos.n, move));
            position_after(pos, move, moves.after[moves.count]);
            moves.cuts[moves.count++] = next_cut;
        }
    }
    return moves;
}

// The number of heaps of each size. The entry for size 0 is not meaningful.
typedef struct {
    int64_t by_size[HEAP_SIZE_LIMIT];
} heap_counts;

static heap_counts count_heaps(position pos) {
    heap_counts counts = {0};
    for (size_t column = 0; column < pos.n; column++) {
        heap heaps = heaps_at_column(&pos, column);
        counts.by_size[heaps.size] += (int64_t)heaps.copies;
    }
    return counts;
}

// Also stores the sizes of the changed heap. A heap that appears or disappears has size 0 on the
// other side of the move.
static void assert_one_heap_changes(position before, position after, size_t *old_size,
                                    size_t *new_size) {
    heap_counts old_counts = count_heaps(before);
    heap_counts new_counts = count_heaps(after);
    *old_size = 0;
    *new_size = 0;
    for (size_t size = 1; size < HEAP_SIZE_LIMIT; size++) {
        int64_t change = new_counts.by_size[size] - old_counts.by_size[size];
        if (change == 0)
            continue;
        size_t *changed_size = change < 0 ? old_size : new_size;
        assert_true(change == 1 || change == -1);
        assert_int_equal(*changed_size, 0);
        *changed_size = size;
    }
    assert_int_not_equal(*old_size, *new_size);
}

static void check_moves(position pos) {
    move_list moves = list_moves(pos);
    assert_int_equal(moves.count == 0, game_is_over(&pos));
    bool can_resize[HEAP_SIZE_LIMIT][HEAP_SIZE_LIMIT] = {0}; // indexed by old size, then new size
    for (size_t i = 0; i < moves.count; i++) {
        position after = {pos.game, pos.convention, moves.after[i], pos.n};
        for (size_t column = 0; column < pos.n; column++)
            assert_true(after.sorted[column] <= pos.sorted[column]);
        assert_int_equal(count_cells(after.sorted, pos.n) + moves.cuts[i].cells,
                         count_cells(pos.sorted, pos.n));
        size_t old_size;
        size_t new_size;
        assert_one_heap_changes(pos, after, &old_size, &new_size);
        can_resize[old_size][new_size] = true;
        if (moves.count == 1 && !game_is_over(&after))
            assert_int_equal(list_moves(after).count, 1);
    }

    // Every heap can shrink to every smaller size.
    heap_counts counts = count_heaps(pos);
    for (size_t size = 1; size < HEAP_SIZE_LIMIT; size++)
        for (size_t smaller = 0; counts.by_size[size] > 0 && smaller < size; smaller++)
            assert_true(can_resize[size][smaller]);
}

// Each cut is drawn as a rectangle of its own area, and its last cell identifies the cut.
static void check_picture(position pos) {
    const game_picture *drawing = picture_of(pos.game);
    move_list moves = list_moves(pos);
    for (size_t i = 0; i < moves.count; i++) {
        cell_block block = drawing->cells_of(&pos, moves.cuts[i], 0);
        assert_int_equal((block.right - block.left + 1) * (block.top - block.bottom + 1),
                         moves.cuts[i].cells);
        cut recovered = drawing->cut_ending_at(&pos, block.right, block.bottom);
        assert_true(recovered.column == moves.cuts[i].column &&
                    recovered.cells == moves.cuts[i].cells);
    }
}

// The text of each move parses back to the same move, and each move has a description.
static void check_texts(position pos) {
    move_list moves = list_moves(pos);
    for (size_t i = 0; i < moves.count; i++) {
        enig_move move = pos.game->cut_to_move(&pos, moves.cuts[i]);
        enig_move parsed_move;
        assert_string_equal(
            read_legal_move(pos, span_of(move_to_text(pos.game, move).text), &parsed_move).text,
            "");
        assert_memory_equal(&parsed_move, &move, sizeof move);
        assert_true(*texts_of(pos.game)->describe_move(move).text);
    }
}

// adjust_to_grundy() must produce the requested Grundy value with sorted values from 1 to `max`. In
// the Enigmatic game it changes each value by at most 2. A Grundy value must be reported as
// unreachable exactly when no position has it.
static void check_grundy_adjustment(const nim_game *game, size_t n, uint64_t max) {
    bool is_reached[GRUNDY_LIMIT] = {0};
    uint64_t start[MAX_N] = {1, 1, 1, 1, 1};
    do {
        is_reached[reference_grundy((position){game, ENIG_NORMAL, start, n})] = true;
        for (uint64_t grundy = 0; grundy < GRUNDY_LIMIT; grundy++) {
            uint64_t sorted[MAX_N];
            memcpy(sorted, start, sizeof sorted);
            if (!adjust_to_grundy(game, sorted, n, max, grundy))
                continue;
            assert_int_equal(reference_grundy((position){game, ENIG_NORMAL, sorted, n}), grundy);
            for (size_t i = 0; i < n; i++)
                assert_in_range(sorted[i], i > 0 ? sorted[i - 1] : 1, max);
            for (size_t i = 0; i < n && game->id == ENIG_GAME_ENIGMATIC; i++)
                assert_in_range(sorted[i] + 2, start[i], start[i] + 4);
        }
    } while (next_multiset(start, n, max));
    for (uint64_t grundy = 0; grundy < GRUNDY_LIMIT; grundy++)
        assert_int_equal(!grundy_adjuster_for(game)->why_grundy_is_unreachable(n, max, grundy),
                         is_reached[grundy]);
}

TEST(every_game_keeps_the_contract) {
    for (const nim_game *const *game = enig_games; *game; game++) {
        assert_int_equal((*game)->id, game - enig_games);
        assert_non_null(enig_rules((*game)->id));
        for (size_t n = 1; n <= MAX_N; n++) {
            uint64_t sorted[MAX_N] = {0};
            do {
                position pos = {*game, ENIG_NORMAL, sorted, n};
                check_moves(pos);
                check_picture(pos);
                check_texts(pos);
            } while (next_multiset(sorted, n, MAX_HEIGHT));
            for (uint64_t max = 1; max <= MAX_HEIGHT + 1; max++)
                check_grundy_adjustment(*game, n, max);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_keeps_the_contract)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
