// A private addition to enig_solver, for the `enigmatic` program.
#ifndef LIB_API_SOLVER_H
#define LIB_API_SOLVER_H

#include "lib/solver/solver.h"

// Returns the tuned solver that `solver` wraps, or NULL if the game has none. Calling the tuned
// solver directly skips the argument checks, so the caller must follow lib/solver/solver.h.
tuned_solver *enig_solver_tuned(enig_solver *solver);

#endif
