// What the search offers inside the project, beyond the public header.
#ifndef LIB_SEARCH_SEARCH_H
#define LIB_SEARCH_SEARCH_H

#include "enigmatic.h"

// enig_winning_moves() by trial: plays each move and searches what it leaves. `search` must have
// the rules of `game`, and `sorted` must be ascending.
enig_status enig_search_winning_moves(enig_search *search, enig_game game,
                                      enig_convention convention, const uint64_t *sorted, size_t n,
                                      enig_move *moves, size_t capacity, size_t *total);

#endif
