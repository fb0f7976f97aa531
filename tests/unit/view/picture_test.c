// Property tests of the picture's layout, on random positions of both games.
#include "support.h"

#include "view/picture.h"

enum { MAX_VALUES = 30, MIN_SIDE = 6 };

// By the rules, a player may choose any cell in the Enigmatic game. In the staircase game the cell
// must have nothing to its left.
static bool is_playable(const position *pos, size_t column, uint64_t height) {
    bool has_left_neighbour = column > 0 && pos->sorted[column - 1] >= height;
    return pos->game->id != ENIG_GAME_STAIRCASE || !has_left_neighbour;
}

static void check_cell(const picture *diagram, int x, int y) {
    const position *pos = &diagram->position;
    picture_cell cell = picture_cell_at(diagram, x, y);
    if (cell.kind == CELL_NONE || cell.kind == CELL_LEFT_OUT)
        return;
    assert_int_equal(cell.move.cells > 0, is_playable(pos, cell.column, cell.top));
    if (cell.move.cells == 0)
        return;
    enig_move move = pos->game->move_of(pos, cell.move);
    assert_ok(enig_check_move(pos->game->id, pos->sorted, pos->n, move));
    assert_true(picture_takes(diagram, cell.move, cell.top, cell));
}

TEST(a_drawn_cell_has_a_legal_move_exactly_when_it_is_playable) {
    rng random = {32};
    FOR_ALL_RULES(rules) {
        for (int round = 0; round < 400; round++) {
            uint64_t sorted[MAX_VALUES];
            size_t n = 1 + (size_t)random_below(&random, MAX_VALUES);
            uint64_t value_limit = 2 + random_below(&random, 40);
            for (size_t i = 0; i < n; i++)
                sorted[i] = random_below(&random, value_limit);
            enig_sort(sorted, n);
            size_t side = MIN_SIDE + (size_t)random_below(&random, MAX_STEPS - MIN_SIDE + 1);
            picture_limits limits = {side, side, side, .focus = (size_t)random_below(&random, n)};
            picture diagram;
            picture_lay_out(&diagram, position_of(rules, sorted, n), limits);
            for (int i = 0; i < diagram.width * diagram.height; i++)
                check_cell(&diagram, i % diagram.width, i / diagram.width);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawn_cell_has_a_legal_move_exactly_when_it_is_playable)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
