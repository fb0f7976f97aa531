#include "view/tutor.h"

enum {
    // A game of so few cells is short in any case, and single cells leave the most room to err.
    FEW_CELLS = 24,
    // Taking the last few cells is part of the fun.
    MOST_FORCED_MOVES = 4,
    // Against a computer that shows each of its moves, so many take about two minutes.
    MOST_MOVES_OF_A_SHORT_GAME = 40
};

// It stops counting past `enough`, so that the sum cannot overflow.
static bool has_more_cells_than(const position *at, uint64_t enough) {
    uint64_t cells = 0;
    for (size_t i = 0; i < at->n; i++) {
        if (at->sorted[i] > enough - cells)
            return true;
        cells += at->sorted[i];
    }
    return false;
}

// All that can go from the lowest column: a whole row, or a whole step.
static cut largest_bite(const position *at) {
    for (size_t column = 0; column < at->n; column++) {
        uint64_t most = at->game->longest_cut(at, column);
        if (most > 0)
            return (cut){column, most};
    }
    return NO_CUT;
}

cut tutor_choose(const position *at) {
    if (!position_wins(*at) && has_more_cells_than(at, FEW_CELLS))
        return largest_bite(at);
    return enig_nim_best_cut(at);
}

short_string tutor_reason(const position *at) {
    size_t column = enig_nim_winning_column(at);
    nim_sum sum = enig_nim_sum(at);
    if (column < at->n && (at->convention == ENIG_NORMAL || sum.big_heaps > 1))
        return concat("The xor of all the heaps is ", format_number(sum.grundy).text, ", and ",
                      describe_winning_move(at, column).text);
    if (column < at->n)
        return describe_winning_move(at, column);
    if (at->convention == ENIG_MISERE && sum.big_heaps == 0)
        return concat("No heap is above 1, and the heaps of 1 are odd in number.");
    return concat("The xor is 0, and every move changes it.");
}

// By the contract in game.h, such a position leads only to others like it.
static bool is_forced(const position *at) {
    size_t starts = 0;
    for (size_t column = 0; column < at->n; column++) {
        uint64_t most = at->game->longest_cut(at, column);
        if (most > 1)
            return false;
        starts += most == 1;
    }
    return starts == 1;
}

bool tutor_has_ended(const position *at) {
    return game_is_over(at) || (is_forced(at) && has_more_cells_than(at, MOST_FORCED_MOVES));
}

short_string tutor_ending(const position *at, bool is_your_move, bool has_had_moves) {
    const char *outcome = at->convention == ENIG_MISERE ? ", which loses." : ", which wins.";
    if (game_is_over(at) && !has_had_moves)
        return concat("There is no cell to take.");
    if (game_is_over(at))
        return concat(is_your_move ? "The computer" : "You", " took the last cell", outcome);

    uint64_t cells = 0;
    for (size_t i = 0; i < at->n; i++)
        cells += at->sorted[i];
    bool is_odd = cells % 2 == 1;
    return concat("All the rest is forced: ", format_with_commas(cells).text,
                  " cells go one at a time. That is an ", is_odd ? "odd" : "even",
                  " number and it is ", is_your_move ? "your" : "the computer's", " move, so ",
                  is_odd == is_your_move ? "you take" : "the computer takes", " the last cell",
                  outcome);
}

// Each move changes one heap, and the game ends with all of them empty.
static uint64_t fewest_moves_left(const position *at) {
    uint64_t heaps = 0;
    for (size_t column = 0; column < at->n; column++)
        if (heap_at(at, column).size > 0)
            heaps += heap_at(at, column).copies;
    return heaps;
}

short_string tutor_warn_of_length(const position *at) {
    uint64_t moves = fewest_moves_left(at);
    if (moves <= MOST_MOVES_OF_A_SHORT_GAME)
        return (short_string){""};
    return concat("This game needs at least ", format_with_commas(moves).text, " more moves.");
}

short_string tutor_play_out(const position *at, bool is_your_move) {
    bool is_misere = at->convention == ENIG_MISERE;
    bool you_win = position_wins(*at) == is_your_move;
    return concat("With best play on both sides, the rest takes at least ",
                  format_count(fewest_moves_left(at), "move").text, ", and ",
                  you_win != is_misere ? "you take" : "the computer takes", " the last cell",
                  is_misere ? ", which loses." : ", which wins.");
}

static short_string move_in_review(const game_review *self, const nim_game *game, enig_move move) {
    short_string words = texts_of(game)->describe_move(move);
    return self->shows_codes ? concat(words.text, " (", move_to_text(game, move).text, ")") : words;
}

void review_move(game_review *self, const position *before, enig_move move, uint64_t *after) {
    const nim_game *game = before->game;
    position left = position_after(*before, move, after);
    self->moves++;
    if (!position_wins(*before) || !position_wins(left))
        return;
    enig_move better = game->move_of(before, enig_nim_best_cut(before));
    self->slip_number = self->moves;
    self->slip = concat("The win was thrown away at move ", format_number(self->moves).text,
                        ", from ", describe_values(before->sorted, before->n).text,
                        ". That move was to ", move_in_review(self, game, move).text, ".");
    self->remedy = concat("The move that keeps it is to ", move_in_review(self, game, better).text,
                          ". ", tutor_reason(before).text);
}

short_string describe_review(const game_review *self, bool you_win) {
    if (*self->slip.text || self->moves == 0)
        return self->slip;
    if (you_win)
        return concat("You had the win from the start, and never let it go.");
    return concat("No move of yours lost this game: it was lost from the start.");
}
