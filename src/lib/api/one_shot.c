// Each of these makes a solver, asks it once and frees it.
#include "enigmatic.h"

// Unless it is NULL, the caller frees *solver whatever the status.
static enig_status solver_with(enig_game game, enig_convention convention, const uint64_t *values,
                               size_t n, unsigned threads, enig_solver **solver) {
    *solver = NULL;
    enig_status status = enig_solver_new(game, convention, threads, solver);
    if (status != ENIG_OK)
        return status;
    return enig_solver_add(*solver, values, n);
}

enig_status enig_wins(enig_game game, enig_convention convention, const uint64_t *values, size_t n,
                      unsigned threads, bool *wins) {
    enig_solver *solver;
    enig_status status = solver_with(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_wins(solver, wins);
    enig_solver_free(solver);
    return status;
}

static enig_status grundy_under(enig_game game, enig_convention convention, const uint64_t *values,
                                size_t n, unsigned threads, uint64_t *grundy) {
    enig_solver *solver;
    enig_status status = solver_with(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_grundy(solver, grundy);
    enig_solver_free(solver);
    return status;
}

enig_status enig_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                        uint64_t *grundy) {
    return grundy_under(game, ENIG_NORMAL, values, n, threads, grundy);
}

enig_status enig_misere_grundy(enig_game game, const uint64_t *values, size_t n, unsigned threads,
                               uint64_t *grundy) {
    return grundy_under(game, ENIG_MISERE, values, n, threads, grundy);
}

enig_status enig_best_move(enig_game game, enig_convention convention, const uint64_t *values,
                           size_t n, unsigned threads, enig_move *move) {
    enig_solver *solver;
    enig_status status = solver_with(game, convention, values, n, threads, &solver);
    if (status == ENIG_OK)
        status = enig_solver_best_move(solver, move);
    enig_solver_free(solver);
    return status;
}
