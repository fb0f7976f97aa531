// The public functions that solve a position in one call. Each one creates an enig_solver, runs one
// query and frees the solver.
#include "enigmatic.h"

// The caller must pass *solver to enig_solver_free(), even after a failure.
static enig_status new_solver_with_values(enig_game game, enig_convention convention,
                                          const uint64_t *values, size_t n, unsigned threads,
                                          enig_solver **solver) {
    *solver = NULL;
    enig_status status = enig_solver_new(game, convention, threads, solver);
    if (status != ENIG_OK)
        return status;
    return enig_solver_add(*solver, values, n);
}

enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values, size_t n,
                      unsigned threads, bool *wins) {
    enig_solver *solver;
    enig_status status = new_solver_with_values(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_wins(solver, wins);
    enig_solver_free(solver);
    return status;
}

static enig_status compute_grundy(enig_game game, enig_convention convention,
                                  const uint64_t *values, size_t n, unsigned threads,
                                  uint64_t *grundy) {
    enig_solver *solver;
    enig_status status = new_solver_with_values(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_grundy(solver, grundy);
    enig_solver_free(solver);
    return status;
}

enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                        uint64_t *grundy) {
    return compute_grundy(game, ENIG_NORMAL, values, n, threads, grundy);
}

enig_status enig_misere_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                               uint64_t *grundy) {
    return compute_grundy(game, ENIG_MISERE, values, n, threads, grundy);
}

enig_status enig_best_move(enig_game game, enig_convention convention, const uint64_t *values,
                           size_t n, unsigned threads, enig_move *move) {
    enig_solver *solver;
    enig_status status = new_solver_with_values(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_best_move(solver, move);
    enig_solver_free(solver);
    return status;
}
