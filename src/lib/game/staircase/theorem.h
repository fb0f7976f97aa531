// The Nim heaps of the staircase game. struct nim_game documents both functions.
#ifndef LIB_GAME_STAIRCASE_THEOREM_H
#define LIB_GAME_STAIRCASE_THEOREM_H

#include "lib/game/game.h"

heap enig_staircase_heaps_at(const position *pos, size_t column);
cut enig_staircase_resize_heap(const position *pos, size_t column, uint64_t new_size);

#endif
