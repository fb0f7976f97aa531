// How each game is drawn and described. The command line and the web page need this in addition to
// the rules in lib/game/game.h. Each game has a GAME_picture.c and a GAME_texts.c in this folder.
// The files of the Enigmatic game are named rows_*, because its Nim heaps are the rows.
#ifndef VIEW_GAMES_GAME_VIEW_H
#define VIEW_GAMES_GAME_VIEW_H

#include "lib/game/game.h"
#include "util/short_string.h"

// ---- GAME_picture.c

// A rectangle of cells, including its four edges. Columns count from 0, and heights from 1.
typedef struct {
    size_t left, right;
    uint64_t bottom, top;
} cell_block;

typedef struct {
    bool (*is_in_heap)(const position *pos, size_t column, uint64_t height);

    // Returns the cut whose last cell is the given cell, or NO_CUT. Every cut has a last cell,
    // which is one of the cells that it removes.
    cut (*cut_ending_at)(const position *pos, size_t column, uint64_t height);

    // Returns the cells that a cut removes. If the cut could apply to any of several equal heaps,
    // `height` selects one of them, and 0 selects the highest.
    cell_block (*cells_of)(const position *pos, cut move, uint64_t height);
} game_picture;

// ---- GAME_texts.c

// The examples are from the Enigmatic game.
typedef struct {
    // "take 1 from 2 values equal to 5"
    short_string (*describe_move)(enig_move move);
    // Names the place where a column's cuts start: "row of 4, height 3"
    short_string (*describe_start)(const position *pos, size_t column);
    // Describes a change to one heap: "cut a row of 4 to 1"
    short_string (*describe_resize)(uint64_t old_size, uint64_t new_size);

    const char *malformed_move_error; // for ENIG_MOVE_MALFORMED
    const char *notation_help;        // how to type a move

    // Only the command line shows these texts.
    const char *diagram_caption; // the caption of the diagram
    const char *table_caption;   // the caption of the table of heaps

    // Only the web page shows these texts.
    const char *title;
    const char *move_rule;     // how to choose a move on the board
    const char *heap_rule;     // which cells are the heaps
    const char *proof;         // why the game is Nim
    const char *proof_example; // the position in the proof's figure; its best move shrinks a heap
    const char *wrong_formula; // why a tempting formula fails for this game, or ""
} game_texts;

const game_picture *picture_of(const nim_game *game);
const game_texts *texts_of(const nim_game *game);

#endif
