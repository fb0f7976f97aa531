// The kept solver: holds callers to the public contract, and passes their calls to the tuned solver
// or, for a game that nobody has tuned, to the plain formula.
#include "lib/api/solver.h"

#include "lib/base/sort.h"
#include "lib/base/value_list.h"
#include "lib/game/nim.h"

struct enig_solver {
    game_rules rules;
    bool was_asked;
    bool out_of_memory;
    tuned_solver *tuned; // or NULL,
    value_list values;   // and then the values are here
};

enig_status enig_solver_new(enig_game id, enig_convention convention, unsigned threads,
                            enig_solver **solver) {
    const nim_game *game = enig_nim_game(id);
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
    self->was_asked = false;
    self->out_of_memory = false;
    self->values.count = 0;
    if (self->tuned)
        enig_tuned_reset(self->tuned);
}

tuned_solver *enig_solver_tuned(enig_solver *self) {
    return self->tuned;
}

// Every call starts here.
static enig_status admit(const enig_solver *self, bool has_good_arguments) {
    if (self && self->out_of_memory)
        return ENIG_OUT_OF_MEMORY;
    return self && has_good_arguments ? ENIG_OK : ENIG_BAD_ARGUMENT;
}

static enig_status note_outcome(enig_solver *self, bool had_memory) {
    self->out_of_memory = !had_memory;
    return had_memory ? ENIG_OK : ENIG_OUT_OF_MEMORY;
}

enig_status enig_solver_add(enig_solver *self, const uint64_t *values, size_t n) {
    enig_status status = admit(self, values || n == 0);
    if (status != ENIG_OK)
        return status;
    if (self->was_asked)
        return ENIG_BAD_ARGUMENT;
    if (self->tuned)
        return note_outcome(self, enig_tuned_add(self->tuned, values, n));
    return note_outcome(self, list_append(&self->values, values, n));
}

static enig_status begin_question(enig_solver *self, const void *answer) {
    enig_status status = admit(self, answer != NULL);
    if (status != ENIG_OK || self->was_asked)
        return status;
    self->was_asked = true;
    if (!self->tuned)
        enig_sort(self->values.values, self->values.count);
    return ENIG_OK;
}

static position plain_position(const enig_solver *self) {
    return position_of(self->rules, self->values.values, self->values.count);
}

enig_status enig_solver_wins(enig_solver *self, bool *wins) {
    enig_status status = begin_question(self, wins);
    if (status != ENIG_OK)
        return status;
    if (self->tuned)
        return note_outcome(self, enig_tuned_wins(self->tuned, wins));
    *wins = position_wins(plain_position(self));
    return ENIG_OK;
}

enig_status enig_solver_grundy(enig_solver *self, uint64_t *grundy) {
    enig_status status = begin_question(self, grundy);
    if (status != ENIG_OK)
        return status;
    if (self->tuned)
        return note_outcome(self, enig_tuned_grundy(self->tuned, grundy));
    position at = plain_position(self);
    *grundy = enig_nim_grundy(&at);
    return ENIG_OK;
}

static bool plain_best_move(position at, enig_move *move) {
    cut best = enig_nim_best_cut(&at);
    if (best.cells == 0)
        return false;
    *move = at.game->move_of(&at, best);
    return true;
}

enig_status enig_solver_best_move(enig_solver *self, enig_move *move) {
    enig_status status = begin_question(self, move);
    if (status != ENIG_OK)
        return status;
    bool has_move = false;
    if (self->tuned)
        status = note_outcome(self, enig_tuned_best_move(self->tuned, move, &has_move));
    else
        has_move = plain_best_move(plain_position(self), move);
    return status == ENIG_OK && !has_move ? ENIG_NO_MOVE : status;
}
