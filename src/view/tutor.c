// The computer opponent: its moves, its explanations and its review of a game.
#include "view/tutor.h"

enum {
    // In a lost position with at most this many cells, the computer takes one cell at a time. The
    // game is short anyway, and the player gets more chances to make a mistake.
    MAX_CELLS_FOR_SLOW_PLAY = 24,
    // Up to this many forced moves are played, because taking the last cells is part of the fun.
    MAX_FORCED_MOVES = 4,
    // This many moves take about two minutes when the computer shows each of its moves.
    MAX_MOVES_IN_SHORT_GAME = 40
};

// Stops counting once the limit is passed, so that the sum cannot overflow.
static bool has_more_cells_than(const position *pos, uint64_t limit) {
    uint64_t cells = 0;
    for (size_t column = 0; column < pos->n; column++) {
        if (pos->sorted[column] > limit - cells)
            return true;
        cells += pos->sorted[column];
    }
    return false;
}

// ---- Choosing a move

// Returns the longest cut from the lowest column that has one. The cut takes a whole row, or in the
// staircase game a whole step.
static cut longest_cut_from_lowest_column(const position *pos) {
    for (size_t column = 0; column < pos->n; column++) {
        uint64_t cells = pos->game->max_cut_cells(pos, column);
        if (cells > 0)
            return (cut){column, cells};
    }
    return NO_CUT;
}

cut tutor_choose_move(const position *pos) {
    if (!position_wins(*pos) && has_more_cells_than(pos, MAX_CELLS_FOR_SLOW_PLAY))
        return longest_cut_from_lowest_column(pos);
    return enig_nim_best_cut(pos);
}

short_string tutor_explain_choice(const position *pos) {
    nim_sum sum = enig_nim_sum(pos);
    bool is_misere = pos->convention == ENIG_MISERE;
    size_t column = enig_nim_winning_column(pos);
    bool has_winning_move = column < pos->n;
    if (!has_winning_move) {
        if (is_misere && sum.big_heaps == 0)
            return concat("No heap is above 1, and the heaps of 1 are odd in number.");
        return concat("The xor is 0, and every move changes it.");
    }

    // In misere play with at most one heap above 1, the xor does not give the winning move.
    short_string derivation = describe_winning_move(pos, column);
    if (is_misere && sum.big_heaps <= 1)
        return derivation;
    return concat("The xor of all the heaps is ", format_number(sum.grundy).text, ", and ",
                  derivation.text);
}

// ---- Ending the game

// Returns true if the only legal move takes one cell. By the contract in lib/game/game.h, every
// later move is then forced too.
static bool is_forced(const position *pos) {
    size_t move_count = 0;
    for (size_t column = 0; column < pos->n; column++) {
        uint64_t max_cells = pos->game->max_cut_cells(pos, column);
        if (max_cells > 1)
            return false;
        if (max_cells == 1)
            move_count++;
    }
    return move_count == 1;
}

bool tutor_should_end_game(const position *pos) {
    return game_is_over(pos) || (is_forced(pos) && has_more_cells_than(pos, MAX_FORCED_MOVES));
}

static const char *last_cell_phrase(const position *pos) {
    return pos->convention == ENIG_MISERE ? " the last cell, which loses."
                                          : " the last cell, which wins.";
}

static short_string describe_forced_ending(const position *pos, bool is_your_move) {
    uint64_t cells = 0;
    for (size_t column = 0; column < pos->n; column++)
        cells += pos->sorted[column];
    bool is_odd = cells % 2 == 1;
    bool you_take_last_cell = is_odd == is_your_move;
    return concat("All the remaining moves are forced: ", format_with_commas(cells).text,
                  " cells go one at a time. That is an ", is_odd ? "odd" : "even",
                  " number and it is ", is_your_move ? "your" : "the computer's", " move, so ",
                  you_take_last_cell ? "you take" : "the computer takes", last_cell_phrase(pos));
}

short_string tutor_describe_ending(const position *pos, bool is_your_move,
                                   bool any_move_was_played) {
    if (!game_is_over(pos))
        return describe_forced_ending(pos, is_your_move);
    if (!any_move_was_played)
        return concat("There is no cell to take.");
    return concat(is_your_move ? "The computer took" : "You took", last_cell_phrase(pos));
}

// Each move changes one heap and the game ends with every heap empty, so each non-empty heap needs
// at least one move.
static uint64_t min_moves_left(const position *pos) {
    uint64_t heap_count = 0;
    for (size_t column = 0; column < pos->n; column++) {
        heap heaps = heaps_at_column(pos, column);
        if (heaps.size > 0)
            heap_count += heaps.copies;
    }
    return heap_count;
}

short_string tutor_long_game_warning(const position *pos) {
    uint64_t moves = min_moves_left(pos);
    if (moves <= MAX_MOVES_IN_SHORT_GAME)
        return (short_string){""};
    return concat("This game needs at least ", format_with_commas(moves).text, " more moves.");
}

short_string tutor_describe_best_play(const position *pos, bool is_your_move) {
    bool you_win = position_wins(*pos) == is_your_move;
    bool you_take_last_cell = pos->convention == ENIG_MISERE ? !you_win : you_win;
    return concat("With best play on both sides, the rest takes at least ",
                  format_count(min_moves_left(pos), "move").text, ", and ",
                  you_take_last_cell ? "you take" : "the computer takes", last_cell_phrase(pos));
}

// ---- Reviewing the game

static short_string describe_reviewed_move(const game_review *self, const nim_game *game,
                                           enig_move move) {
    short_string description = texts_of(game)->describe_move(move);
    if (!self->shows_move_notation)
        return description;
    return concat(description.text, " (", move_to_text(game, move).text, ")");
}

void review_move(game_review *self, const position *before, enig_move move, uint64_t *after) {
    position opponent_position = position_after(*before, move, after);
    self->move_count++;
    bool is_mistake = position_wins(*before) && position_wins(opponent_position);
    if (!is_mistake)
        return;

    const nim_game *game = before->game;
    enig_move winning_move = game->cut_to_move(before, enig_nim_best_cut(before));
    self->mistake_move_number = self->move_count;
    self->mistake =
        concat("The win was thrown away at move ", format_number(self->move_count).text, ", from ",
               describe_values(before->sorted, before->n).text, ". That move was to ",
               describe_reviewed_move(self, game, move).text, ".");
    self->better_move = concat("The move that keeps the win is to ",
                               describe_reviewed_move(self, game, winning_move).text, ". ",
                               tutor_explain_choice(before).text);
}

short_string describe_review(const game_review *self, bool you_win) {
    if (self->move_count == 0)
        return (short_string){""};
    if (self->mistake_move_number > 0)
        return self->mistake;
    if (you_win)
        return concat("You were winning from the start, and you made no mistake.");
    return concat("No move of yours lost this game: it was lost from the start.");
}
