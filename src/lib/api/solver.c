// The public enig_solver. It checks the arguments and the order of the calls, and forwards each
// call to the tuned solver in lib/solver. A game without a tuned solver uses the reference formula
// in lib/game.
#include "lib/api/solver.h"

#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"

struct enig_solver {
    game_rules rules;
    bool was_queried;    // No more values may be added until the next reset.
    bool out_of_memory;  // Every call fails until the next reset.
    tuned_solver *tuned; // NULL if the game has no tuned solver
    value_list values;   // used only if `tuned` is NULL
};

enig_status enig_solver_new(enig_game id, enig_convention convention, unsigned threads,
                            enig_solver **solver) {
    const nim_game *game = enig_game_by_id(id);
    if (!game || (convention != ENIG_NORMAL && convention != ENIG_MISERE) || !solver)
        return ENIG_BAD_ARGUMENT;
    enig_solver *self = malloc(sizeof *self);
    if (!self)
        return ENIG_OUT_OF_MEMORY;
    *self = (enig_solver){.rules = {game, convention}};
    if (tuned_game_for(id)) {
        self->tuned = enig_tuned_new(tuned_game_for(id), convention, enig_cpu_path(), threads);
        if (!self->tuned) {
            free(self);
            return ENIG_OUT_OF_MEMORY;
        }
    }
    *solver = self;
    return ENIG_OK;
}

void enig_solver_free(enig_solver *self) {
    if (!self)
        return;
    if (self->tuned)
        enig_tuned_free(self->tuned);
    free(self->values.values);
    free(self);
}

void enig_solver_reset(enig_solver *self) {
    if (!self)
        return;
    self->was_queried = false;
    self->out_of_memory = false;
    self->values.count = 0;
    if (self->tuned)
        enig_tuned_reset(self->tuned);
}

tuned_solver *enig_solver_tuned(enig_solver *self) {
    return self->tuned;
}

// ENIG_OUT_OF_MEMORY takes precedence over ENIG_BAD_ARGUMENT.
static enig_status check_call(const enig_solver *self, bool arguments_are_valid) {
    if (self && self->out_of_memory)
        return ENIG_OUT_OF_MEMORY;
    return self && arguments_are_valid ? ENIG_OK : ENIG_BAD_ARGUMENT;
}

// Converts the result of a step that can fail only for lack of memory, and remembers a failure.
static enig_status record_result(enig_solver *self, bool succeeded) {
    self->out_of_memory = !succeeded;
    return succeeded ? ENIG_OK : ENIG_OUT_OF_MEMORY;
}

enig_status enig_solver_add(enig_solver *self, const uint64_t *values, size_t n) {
    enig_status status = check_call(self, values || n == 0);
    if (status != ENIG_OK)
        return status;
    if (self->was_queried)
        return ENIG_BAD_ARGUMENT;
    if (self->tuned)
        return record_result(self, enig_tuned_add(self->tuned, values, n));
    return record_result(self, list_append(&self->values, values, n));
}

// `result` is the pointer through which the query will store its answer.
static enig_status begin_query(enig_solver *self, const void *result) {
    enig_status status = check_call(self, result != NULL);
    if (status != ENIG_OK || self->was_queried)
        return status;
    self->was_queried = true;
    if (!self->tuned)
        enig_sort(self->values.values, self->values.count);
    return ENIG_OK;
}

static position stored_position(const enig_solver *self) {
    return make_position(self->rules, self->values.values, self->values.count);
}

enig_status enig_solver_wins(enig_solver *self, bool *wins) {
    enig_status status = begin_query(self, wins);
    if (status != ENIG_OK)
        return status;
    if (self->tuned)
        return record_result(self, enig_tuned_wins(self->tuned, wins));
    *wins = position_wins(stored_position(self));
    return ENIG_OK;
}

enig_status enig_solver_grundy(enig_solver *self, uint64_t *grundy) {
    enig_status status = begin_query(self, grundy);
    if (status != ENIG_OK)
        return status;
    if (self->tuned)
        return record_result(self, enig_tuned_grundy(self->tuned, grundy));
    position pos = stored_position(self);
    *grundy = enig_nim_grundy(&pos);
    return ENIG_OK;
}

// Returns false if the game is over.
static bool reference_best_move(position pos, enig_move *move) {
    cut best = enig_nim_best_cut(&pos);
    if (best.cells == 0)
        return false;
    *move = pos.game->cut_to_move(&pos, best);
    return true;
}

enig_status enig_solver_best_move(enig_solver *self, enig_move *move) {
    enig_status status = begin_query(self, move);
    if (status != ENIG_OK)
        return status;
    bool has_move = false;
    if (self->tuned)
        status = record_result(self, enig_tuned_best_move(self->tuned, move, &has_move));
    else
        has_move = reference_best_move(stored_position(self), move);
    return status == ENIG_OK && !has_move ? ENIG_NO_MOVE : status;
}
