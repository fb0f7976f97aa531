#ifndef GAME_ROWS_THEOREM_H
#define GAME_ROWS_THEOREM_H

#include "game/game.h"

heap enig_rows_heaps_at(const position *at, size_t column);
cut enig_rows_resize(const position *at, size_t column, uint64_t size);

#endif
