// A private addition to the exhaustive search, for `enigmatic solve --method search` and the tests.
#ifndef LIB_SEARCH_SEARCH_H
#define LIB_SEARCH_SEARCH_H

#include "enigmatic.h"

// Finds the same moves as enig_winning_moves(), but by playing every move and searching the
// resulting position. `search` must have been created with enig_rules(game), and `sorted` must be
// in ascending order.
enig_status enig_search_winning_moves(enig_search *search, enig_game game,
                                      enig_convention convention, const uint64_t *sorted, size_t n,
                                      enig_move *moves, size_t capacity, size_t *total);

#endif
