// Property tests of the picture's layout, on random positions of both games.
#include "support.h"

#include "view/picture.h"

enum { MAX_VALUES = 60, MIN_SIDE = 6, ROUNDS = 100 };

// By the rules, a player may choose any cell in the Enigmatic game. In the staircase game the cell
// must have nothing to its left.
static bool is_playable(const position *pos, size_t column, uint64_t height) {
    bool has_left_neighbour = column > 0 && pos->sorted[column - 1] >= height;
    return pos->game->id != ENIG_GAME_STAIRCASE || !has_left_neighbour;
}

static void check_cell(const picture *diagram, picture_cell cell) {
    const position *pos = &diagram->position;
    if (cell.kind == CELL_NONE || cell.kind == CELL_LEFT_OUT)
        return;
    assert_int_equal(cell.move.cells > 0, is_playable(pos, cell.column, cell.top));
    if (cell.move.cells == 0)
        return;
    enig_move move = pos->game->cut_to_move(pos, cell.move);
    assert_ok(enig_check_move(pos->game->id, pos->sorted, pos->n, move));
    assert_true(picture_is_cell_taken(diagram, cell.move, cell.top, cell));
}

// Fills `sorted` with a random position, and returns its size. Half of the positions have only a
// few different values, and so have long runs of equal columns.
static size_t random_position(rng *random, uint64_t *sorted) {
    size_t n = 1 + (size_t)random_below(random, MAX_VALUES);
    bool has_few_values = random_below(random, 2) == 0;
    uint64_t value_limit = 2 + random_below(random, has_few_values ? 4 : 40);
    uint64_t scale = 1 + random_below(random, 3);
    for (size_t i = 0; i < n; i++)
        sorted[i] = scale * random_below(random, value_limit);
    enig_sort(sorted, n);
    return n;
}

// Calls `check` for random positions of every game, at every board size that the web page uses.
static void for_random_pictures(void (*check)(const picture *diagram, picture_limits limits)) {
    rng random = {32};
    FOR_ALL_RULES(rules) {
        for (int round = 0; round < ROUNDS; round++) {
            uint64_t sorted[MAX_VALUES];
            size_t n = random_position(&random, sorted);
            for (size_t side = MIN_SIDE; side <= MAX_STEPS; side++) {
                size_t focus = round % 2 == 0 ? 0 : (size_t)random_below(&random, n);
                picture_limits limits = {side, side, side, UINT64_MAX, .focus_column = focus};
                picture diagram;
                picture_lay_out(&diagram, make_position(rules, sorted, n), limits);
                check(&diagram, limits);
            }
        }
    }
}

static picture_cell cell_by_index(const picture *diagram, int index) {
    return picture_cell_at(diagram, index % diagram->width, index / diagram->width);
}

static void check_every_cell(const picture *diagram, picture_limits limits) {
    (void)limits;
    for (int i = 0; i < diagram->width * diagram->height; i++)
        check_cell(diagram, cell_by_index(diagram, i));
}

TEST(a_drawn_cell_has_a_legal_move_exactly_when_it_is_playable) {
    for_random_pictures(check_every_cell);
}

static void check_size_and_playable_cell(const picture *diagram, picture_limits limits) {
    assert_in_range(diagram->width, 1, limits.max_columns);
    assert_in_range(diagram->height, 0, limits.max_rows);
    bool has_playable_cell = false;
    for (int i = 0; i < diagram->width * diagram->height; i++)
        has_playable_cell |= cell_by_index(diagram, i).move.cells > 0;
    assert_int_equal(has_playable_cell, diagram->position.sorted[diagram->position.n - 1] > 0);
}

TEST(a_picture_fits_its_board_and_has_a_playable_cell_until_the_game_ends) {
    for_random_pictures(check_size_and_playable_cell);
}

static void check_folding_note(const picture *diagram, picture_limits limits) {
    (void)limits;
    if (!strstr(picture_folding_note(diagram).text, "Equal columns are drawn once"))
        return;
    for (int x = 1; x < diagram->width; x++)
        assert_string_not_equal(picture_column_label(diagram, x - 1).text,
                                picture_column_label(diagram, x).text);
}

TEST(no_column_is_drawn_twice_when_the_note_says_so) {
    for_random_pictures(check_folding_note);
}

TEST(a_column_is_labelled_if_its_own_value_fits) {
    position pos = make_position((game_rules){enig_games[0], ENIG_NORMAL}, ARRAY(2, 999, 1000));
    picture diagram;
    picture_lay_out(&diagram, pos,
                    (picture_limits){MIN_SIDE, MIN_SIDE, MIN_SIDE, .column_label_limit = 1000});
    assert_string_equal(picture_column_label(&diagram, 0).text, "2");
    assert_string_equal(picture_column_label(&diagram, 1).text, "999");
    assert_string_equal(picture_column_label(&diagram, 2).text, "");
}

// The user may have chosen the move on a larger board, on which its row was not folded.
static void check_move_at_focus(const picture *diagram, picture_limits limits) {
    const position *pos = &diagram->position;
    uint64_t lowest_row = limits.focus_column > 0 ? pos->sorted[limits.focus_column - 1] + 1 : 1;
    cut move = {.column = limits.focus_column, .cells = 1};
    for (uint64_t row = lowest_row; row <= pos->sorted[limits.focus_column]; row++) {
        bool is_marked = false;
        for (int i = 0; i < diagram->width * diagram->height; i++)
            is_marked |= picture_is_cell_taken(diagram, move, row, cell_by_index(diagram, i));
        assert_true(is_marked);
    }
}

TEST(a_move_at_the_focus_is_marked_whichever_row_it_was_chosen_in) {
    for_random_pictures(check_move_at_focus);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawn_cell_has_a_legal_move_exactly_when_it_is_playable),
        cmocka_unit_test(a_picture_fits_its_board_and_has_a_playable_cell_until_the_game_ends),
        cmocka_unit_test(no_column_is_drawn_twice_when_the_note_says_so),
        cmocka_unit_test(a_column_is_labelled_if_its_own_value_fits),
        cmocka_unit_test(a_move_at_the_focus_is_marked_whichever_row_it_was_chosen_in)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
