// Sends a case the small way or the large way, and keeps what has been worked out of it.
#include "lib/solver/solver.h"

#include "lib/base/threads.h"
#include "lib/solver/large.h"
#include "lib/solver/small.h"

#include <stdlib.h>
#include <string.h>

// On fewer values, a branch on their sum costs more than the sorting that it spares.
enum { WORTH_A_SUM = 32 };

struct tuned_solver {
    void *allocation; // which it lies in, at the first cache line
    const tuned_game *game;
    enig_convention convention;

    enum { SMALL_SO_FAR, LARGE, SOLVED } state;
    const uint64_t *pending; // while SMALL_SO_FAR: the caller's values, or else `gathered`
    size_t pending_count;
    large_case large;
    heap_sum sum;   // once SOLVED
    ranking values; // likewise

    small_solver small;
    uint64_t gathered[SMALL_CASE + READ_AHEAD_VALUES];
    worker workers[];
};

// The arrays are not cleared: pages that are never touched cost no time.
tuned_solver *enig_tuned_new(const tuned_game *game, enig_convention convention, cpu_path path,
                             unsigned threads) {
    threads = MIN(MAX(threads, 1), MAX_THREADS);
    char *allocation = malloc(CACHE_LINE + sizeof(tuned_solver) + threads * sizeof(worker));
    if (!allocation)
        return NULL;
    tuned_solver *self = (void *)(allocation + CACHE_LINE - (uintptr_t)allocation % CACHE_LINE);
    self->allocation = allocation;
    self->game = game;
    self->convention = convention;
    bool count_big = convention == ENIG_MISERE;
    enig_small_open(&self->small, game, count_big, path);
    enig_large_open(&self->large, game, count_big, path, self->workers, threads);
    enig_tuned_reset(self);
    return self;
}

void enig_tuned_free(tuned_solver *self) {
    enig_large_close(&self->large);
    free(self->allocation);
}

void enig_tuned_reset(tuned_solver *self) {
    self->state = SMALL_SO_FAR;
    self->pending = self->gathered;
    self->pending_count = 0;
}

// ---- Taking values

static bool become_large(tuned_solver *self, uint64_t expected) {
    if (self->state == LARGE)
        return true;
    self->state = LARGE;
    return enig_large_begin(&self->large, expected) &&
           enig_large_add(&self->large, self->pending, self->pending_count);
}

bool enig_tuned_add(tuned_solver *self, const uint64_t *values, size_t n) {
    if (n == 0)
        return true;
    if (self->state == SMALL_SO_FAR && n <= SMALL_CASE - self->pending_count) {
        memcpy(self->gathered + self->pending_count, values, n * sizeof *values);
        self->pending_count += n;
        return true;
    }
    return become_large(self, n) && enig_large_add(&self->large, values, n);
}

static void solve_small(tuned_solver *self, const uint64_t *values, size_t n) {
    self->state = SOLVED;
    self->values.n = n;
    self->sum = enig_small_solve(&self->small, values, n, &self->values.at_hand);
}

bool enig_tuned_load(tuned_solver *self, const uint64_t *values, size_t n) {
    if (n < WORTH_A_SUM) { // every question needs these sorted, so nothing is gained by waiting
        solve_small(self, values, n);
        return true;
    }
    enig_tuned_reset(self);
    if (n > SMALL_CASE)
        return enig_tuned_add(self, values, n);
    self->pending = values;
    self->pending_count = n;
    return true;
}

bool enig_tuned_add_workers(tuned_solver *self, uint64_t expected, unsigned *thread_count) {
    if (!become_large(self, expected) || !enig_large_enlist(&self->large, expected))
        return false;
    *thread_count = self->large.thread_count;
    return true;
}

bool enig_tuned_add_from_thread(tuned_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t n) {
    return enig_large_add_as(&self->large, thread_index, values, n);
}

// ---- Questions

static bool solve(tuned_solver *self) {
    if (self->state == SOLVED)
        return true;
    if (self->state == SMALL_SO_FAR) {
        solve_small(self, self->pending, self->pending_count);
        return true;
    }
    self->state = SOLVED;
    return enig_large_solve(&self->large, &self->sum, &self->values);
}

bool enig_tuned_grundy(tuned_solver *self, uint64_t *grundy) {
    if (!solve(self))
        return false;
    *grundy = grundy_of_sum(self->sum, self->convention);
    return true;
}

static bool has_odd_sum(const uint64_t *values, size_t n) {
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += values[i];
    return sum % 2 == 1;
}

// Bit 0 of the xor is the parity of the sum, so in normal play an odd sum wins with no sorting.
static bool try_shortcuts(tuned_solver *self, bool *proven) {
    if (self->state == LARGE)
        return enig_large_try_shortcuts(&self->large, self->convention, proven);
    *proven = self->convention == ENIG_NORMAL && self->pending_count >= WORTH_A_SUM &&
              has_odd_sum(self->pending, self->pending_count);
    return true;
}

// Apart, so that the rest of a verdict is short enough to be inlined in the loop over tiny cases.
__attribute__((noinline)) static bool prove_a_win_or_solve(tuned_solver *self, bool *proven) {
    return try_shortcuts(self, proven) && (*proven || solve(self));
}

bool enig_tuned_wins(tuned_solver *self, bool *wins) {
    bool proven = false;
    if (self->state != SOLVED && !prove_a_win_or_solve(self, &proven))
        return false;
    *wins = proven || grundy_of_sum(self->sum, self->convention) != 0;
    return true;
}

bool enig_tuned_best_move(tuned_solver *self, enig_move *move, bool *has_move) {
    if (!solve(self))
        return false;
    *has_move = self->game->best_move(&self->values, self->sum, self->convention, move);
    return true;
}
