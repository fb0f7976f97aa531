// What the kept solver offers inside the project, beyond the public header.
#ifndef API_SOLVER_H
#define API_SOLVER_H

#include "rank/solver.h"

// The tuned solver within, for a caller that keeps to its narrower contract. NULL if the game has
// none.
rank_solver *enig_solver_tuned(enig_solver *solver);

#endif
