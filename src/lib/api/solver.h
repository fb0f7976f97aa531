// What the kept solver offers inside the project, beyond the public header.
#ifndef LIB_API_SOLVER_H
#define LIB_API_SOLVER_H

#include "lib/solver/solver.h"

// The tuned solver within, for a caller that keeps to its narrower contract. NULL if the game has
// none.
tuned_solver *enig_solver_tuned(enig_solver *solver);

#endif
