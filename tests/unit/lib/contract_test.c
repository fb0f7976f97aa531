// Holds every game to the contract in game.h and parts.h, on every small position.
#include "support.h"

#include "lib/search/search.h"
#include "view/describe.h"

enum { MOST = 5, HIGHEST = 5, TARGETS = 16, MOST_MOVES = MOST * HIGHEST };

typedef struct {
    size_t count;
    uint64_t left[MOST_MOVES][MOST]; // ascending
    cut cuts[MOST_MOVES];
} options;

static uint64_t cells_in(const uint64_t *values, size_t n) {
    uint64_t cells = 0;
    for (size_t i = 0; i < n; i++)
        cells += values[i];
    return cells;
}

static options options_of(position at) {
    options all = {0};
    for (size_t column = 0; column < at.n; column++) {
        for (cut each = {column, 1}; each.cells <= at.game->longest_cut(&at, column);
             each.cells++) {
            enig_move move = at.game->move_of(&at, each);
            assert_ok(at.game->check(at.sorted, at.n, move));
            position_after(at, move, all.left[all.count]);
            all.cuts[all.count++] = each;
        }
    }
    return all;
}

// How many heaps there are of each size but 0.
typedef struct {
    int64_t of_size[MOST + HIGHEST];
} heap_counts;

static heap_counts count_heaps(position at) {
    heap_counts counts = {0};
    for (size_t column = 0; column < at.n; column++)
        counts.of_size[heap_at(&at, column).size] += (int64_t)heap_at(&at, column).copies;
    return counts;
}

// Sets *from and *to. A heap that comes or goes has the size 0 at one end.
static void assert_one_heap_changes(position before, position after, size_t *from, size_t *to) {
    heap_counts old = count_heaps(before);
    heap_counts now = count_heaps(after);
    *from = 0;
    *to = 0;
    for (size_t size = 1; size < COUNT_OF(old.of_size); size++) {
        int64_t gain = now.of_size[size] - old.of_size[size];
        size_t *end = gain < 0 ? from : to;
        if (gain == 0)
            continue;
        assert_true((gain == 1 || gain == -1) && *end == 0);
        *end = size;
    }
    assert_int_not_equal(*from, *to);
}

static void check_moves(position at) {
    options all = options_of(at);
    assert_int_equal(all.count == 0, game_is_over(&at));
    bool resizes[MOST + HIGHEST][MOST + HIGHEST] = {0};
    for (size_t i = 0; i < all.count; i++) {
        position left = {at.game, at.convention, all.left[i], at.n};
        for (size_t column = 0; column < at.n; column++)
            assert_true(left.sorted[column] <= at.sorted[column]);
        assert_int_equal(cells_in(left.sorted, at.n) + all.cuts[i].cells,
                         cells_in(at.sorted, at.n));
        size_t from;
        size_t to;
        assert_one_heap_changes(at, left, &from, &to);
        resizes[from][to] = true;
        if (all.count == 1 && !game_is_over(&left))
            assert_int_equal(options_of(left).count, 1);
    }
    heap_counts counts = count_heaps(at);
    for (size_t size = 1; size < COUNT_OF(counts.of_size); size++)
        for (size_t smaller = 0; counts.of_size[size] > 0 && smaller < size; smaller++)
            assert_true(resizes[size][smaller]);
}

static void check_picture(position at) {
    const game_picture *drawn = picture_of(at.game);
    options all = options_of(at);
    for (size_t i = 0; i < all.count; i++) {
        cell_block block = drawn->cells_of(&at, all.cuts[i], 0);
        assert_int_equal((block.right - block.left + 1) * (block.top - block.bottom + 1),
                         all.cuts[i].cells);
        cut back = drawn->cut_ending_at(&at, block.right, block.bottom);
        assert_true(back.column == all.cuts[i].column && back.cells == all.cuts[i].cells);
    }
}

static void check_words(position at) {
    options all = options_of(at);
    for (size_t i = 0; i < all.count; i++) {
        enig_move move = at.game->move_of(&at, all.cuts[i]);
        enig_move typed;
        assert_string_equal(
            read_legal_move(at, span_of(move_to_text(at.game, move).text), &typed).text, "");
        assert_memory_equal(&typed, &move, sizeof move);
        assert_true(*texts_of(at.game)->describe_move(move).text);
    }
}

static void check_steering(const nim_game *game, size_t n, uint64_t max) {
    bool is_reached[TARGETS] = {0};
    uint64_t start[MOST] = {1, 1, 1, 1, 1};
    do {
        is_reached[plain_grundy((position){game, ENIG_NORMAL, start, n})] = true;
        for (uint64_t grundy = 0; grundy < TARGETS; grundy++) {
            uint64_t sorted[MOST];
            memcpy(sorted, start, sizeof sorted);
            if (!steer_to_grundy(game, sorted, n, max, grundy))
                continue;
            assert_int_equal(plain_grundy((position){game, ENIG_NORMAL, sorted, n}), grundy);
            for (size_t i = 0; i < n; i++)
                assert_in_range(sorted[i], i > 0 ? sorted[i - 1] : 1, max);
            for (size_t i = 0; i < n && game->id == ENIG_GAME_ENIGMATIC; i++)
                assert_in_range(sorted[i] + 2, start[i], start[i] + 4);
        }
    } while (next_multiset(start, n, max));
    for (uint64_t grundy = 0; grundy < TARGETS; grundy++)
        assert_int_equal(!steering_of(game)->why_grundy_is_unreachable(n, max, grundy),
                         is_reached[grundy]);
}

TEST(every_game_keeps_the_contract) {
    for (const nim_game *const *game = enig_games; *game; game++) {
        assert_int_equal((*game)->id, game - enig_games);
        assert_non_null(enig_rules((*game)->id));
        for (size_t n = 1; n <= MOST; n++) {
            uint64_t sorted[MOST] = {0};
            do {
                position at = {*game, ENIG_NORMAL, sorted, n};
                check_moves(at);
                check_picture(at);
                check_words(at);
            } while (next_multiset(sorted, n, HIGHEST));
            for (uint64_t max = 1; max <= HIGHEST + 1; max++)
                check_steering(*game, n, max);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_keeps_the_contract)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
