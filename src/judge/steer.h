// Gives a position a chosen Grundy value by construction. Chance will not do it: a random array is
// a lost one about once in n tries. Values stay within 1 to `max`.
#ifndef JUDGE_STEER_H
#define JUDGE_STEER_H

#include "enigmatic.h"

// NULL if some array of n values, n > 0, has this Grundy value. Otherwise, why none has.
const char *why_unreachable(enig_game game, size_t n, uint64_t max, uint64_t grundy);

// Changes an ascending array, which stays ascending. In the Enigmatic game no value moves by more
// than 2. False, with the array untouched, if the Grundy value is unreachable.
bool steer(enig_game game, uint64_t *sorted, size_t n, uint64_t max, uint64_t grundy);

#endif
