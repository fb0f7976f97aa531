// Every drawn cell that stands for the end of a legal move answers with one, however it is folded.
#include "support.h"

#include "view/picture.h"

enum { MOST_VALUES = 30 };

// By the rules themselves: any cell in the one game, and in the other those with none to their
// left.
static bool may_be_chosen(const position *at, size_t column, uint64_t height) {
    bool has_a_left_neighbour = column > 0 && at->sorted[column - 1] >= height;
    return at->game->id != ENIG_GAME_STAIRCASE || !has_a_left_neighbour;
}

static void check_cell(const picture *whole, int x, int y) {
    const position *at = &whole->at;
    picture_cell cell = picture_cell_at(whole, x, y);
    if (cell.kind == CELL_NONE || cell.kind == CELL_LEFT_OUT)
        return;
    assert_int_equal(cell.move.cells > 0, may_be_chosen(at, cell.column, cell.top));
    if (cell.move.cells == 0)
        return;
    assert_ok(enig_check_move(at->game->id, at->sorted, at->n, at->game->move_of(at, cell.move)));
    assert_true(picture_takes(whole, cell.move, cell.top, cell));
}

TEST(every_cell_that_starts_a_move_answers_in_every_folding) {
    rng random = {32};
    FOR_ALL_RULES(rules) {
        for (int round = 0; round < 400; round++) {
            uint64_t sorted[MOST_VALUES];
            size_t n = 1 + (size_t)random_below(&random, MOST_VALUES);
            uint64_t max = 2 + random_below(&random, 40);
            for (size_t i = 0; i < n; i++)
                sorted[i] = random_below(&random, max);
            enig_sort(sorted, n);
            size_t side = 6 + (size_t)random_below(&random, MAX_STEPS - 5);
            picture_limits limits = {side, side, side, .focus = (size_t)random_below(&random, n)};
            picture whole;
            picture_lay_out(&whole, position_of(rules, sorted, n), limits);
            for (int i = 0; i < whole.width * whole.height; i++)
                check_cell(&whole, i % whole.width, i / whole.width);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_that_starts_a_move_answers_in_every_folding)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
