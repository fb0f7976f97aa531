// What the program and the page need of a game, beyond game.h. Each is a file in the game's folder,
// and none is in the library.
#ifndef VIEW_GAMES_GAME_VIEW_H
#define VIEW_GAMES_GAME_VIEW_H

#include "lib/game/game.h"
#include "util/short_string.h"

// ---- picture.c

// A rectangle of cells. Heights count from 1.
typedef struct {
    size_t left, right;
    uint64_t bottom, top;
} cell_block;

typedef struct {
    bool (*is_in_heap)(const position *at, size_t column, uint64_t height);
    // The cut whose last cell this is, or NO_CUT. Every cut has one, and takes it.
    cut (*cut_ending_at)(const position *at, size_t column, uint64_t height);
    // Where several equal heaps would serve, `height` says which to show; 0 is the highest.
    cell_block (*cells_of)(const position *at, cut made, uint64_t height);
} game_picture;

// ---- words.c

typedef struct {
    short_string (*describe_move)(enig_move move);
    short_string (*describe_start)(const position *at, size_t column); // of a cut
    short_string (*describe_resize)(uint64_t from, uint64_t to);       // of a heap

    const char *malformed, *lacks_values;                 // why a move is refused
    const char *typing;                                   // how to write one
    const char *heaps_drawn, *heaps_listed;               // for the terminal
    const char *title, *pointing, *heaps, *proof, *aside; // for the page
} game_texts;

const game_picture *picture_of(const nim_game *game);
const game_texts *texts_of(const nim_game *game);

#endif
