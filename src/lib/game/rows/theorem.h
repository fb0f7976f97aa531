// The Nim heaps of the Enigmatic game. struct nim_game documents both functions.
#ifndef LIB_GAME_ROWS_THEOREM_H
#define LIB_GAME_ROWS_THEOREM_H

#include "lib/game/game.h"

heap enig_rows_heaps_at(const position *pos, size_t column);
cut enig_rows_resize_heap(const position *pos, size_t column, uint64_t new_length);

#endif
