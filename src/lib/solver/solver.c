// Passes a case to the small or the large solver, and caches the result for further queries.
#include "lib/solver/solver.h"

#include "lib/base/threads.h"
#include "lib/solver/large.h"
#include "lib/solver/small.h"

#include <stdlib.h>
#include <string.h>

// With fewer values, a branch on the parity of their sum costs more than the sorting that it saves.
enum { MIN_VALUES_FOR_PARITY_SHORTCUT = 32 };

struct tuned_solver {
    void *allocation; // from malloc(); this struct starts at a cache line boundary inside it
    const tuned_game *game;
    enig_convention convention;

    enum { SMALL_SO_FAR, LARGE, SOLVED } state;
    // While the state is SMALL_SO_FAR, this points to the caller's values or to `buffer`.
    const uint64_t *pending;
    size_t pending_count;
    large_solver large;
    heap_sum sum;     // valid in the state SOLVED
    sorted_view view; // valid in the state SOLVED

    small_solver small;
    uint64_t buffer[MAX_SMALL_CASE + READ_AHEAD_VALUES];
    worker_state workers[];
};

// The arrays are left uninitialised, because a page that is never touched causes no page fault.
tuned_solver *enig_tuned_new(const tuned_game *game, enig_convention convention, cpu_path path,
                             unsigned max_threads) {
    max_threads = MIN(MAX(max_threads, 1), MAX_THREADS);
    char *allocation =
        malloc(CACHE_LINE_BYTES + sizeof(tuned_solver) + max_threads * sizeof(worker_state));
    if (!allocation)
        return NULL;
    tuned_solver *self =
        (void *)(allocation + CACHE_LINE_BYTES - (uintptr_t)allocation % CACHE_LINE_BYTES);
    self->allocation = allocation;
    self->game = game;
    self->convention = convention;
    bool count_big_heaps = convention == ENIG_MISERE;
    enig_small_init(&self->small, game, count_big_heaps, path);
    enig_large_init(&self->large, game, count_big_heaps, path, self->workers, max_threads);
    enig_tuned_reset(self);
    return self;
}

void enig_tuned_free(tuned_solver *self) {
    enig_large_destroy(&self->large);
    free(self->allocation);
}

void enig_tuned_reset(tuned_solver *self) {
    self->state = SMALL_SO_FAR;
    self->pending = self->buffer;
    self->pending_count = 0;
}

// ---- Adding values

static bool switch_to_large_solver(tuned_solver *self, uint64_t expected_count) {
    if (self->state == LARGE)
        return true;
    self->state = LARGE;
    return enig_large_start_case(&self->large, expected_count) &&
           enig_large_add(&self->large, self->pending, self->pending_count);
}

bool enig_tuned_add(tuned_solver *self, const uint64_t *values, size_t n) {
    if (n == 0)
        return true;
    if (self->state == SMALL_SO_FAR && n <= MAX_SMALL_CASE - self->pending_count) {
        memcpy(self->buffer + self->pending_count, values, n * sizeof *values);
        self->pending_count += n;
        return true;
    }
    return switch_to_large_solver(self, n) && enig_large_add(&self->large, values, n);
}

static void solve_small(tuned_solver *self, const uint64_t *values, size_t n) {
    self->state = SOLVED;
    self->view.n = n;
    self->sum = enig_small_solve(&self->small, values, n, &self->view.current_run);
}

bool enig_tuned_load(tuned_solver *self, const uint64_t *values, size_t n) {
    // No shortcut applies to so few values, so every query needs them sorted.
    if (n < MIN_VALUES_FOR_PARITY_SHORTCUT) {
        solve_small(self, values, n);
        return true;
    }
    enig_tuned_reset(self);
    if (n > MAX_SMALL_CASE)
        return enig_tuned_add(self, values, n);
    self->pending = values;
    self->pending_count = n;
    return true;
}

bool enig_tuned_add_workers(tuned_solver *self, uint64_t expected_count, unsigned *thread_count) {
    if (!switch_to_large_solver(self, expected_count) ||
        !enig_large_add_workers(&self->large, expected_count))
        return false;
    *thread_count = self->large.worker_count;
    return true;
}

bool enig_tuned_add_from_thread(tuned_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t n) {
    return enig_large_add_from_thread(&self->large, thread_index, values, n);
}

// ---- Queries

static bool solve(tuned_solver *self) {
    if (self->state == SOLVED)
        return true;
    if (self->state == SMALL_SO_FAR) {
        solve_small(self, self->pending, self->pending_count);
        return true;
    }
    self->state = SOLVED;
    return enig_large_solve(&self->large, &self->sum, &self->view);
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

// Bit 0 of the xor is the parity of the sum, so in normal play an odd sum proves a win without
// sorting.
static bool try_shortcuts(tuned_solver *self, bool *is_proven_win) {
    if (self->state == LARGE)
        return enig_large_try_shortcuts(&self->large, self->convention, is_proven_win);
    *is_proven_win = self->convention == ENIG_NORMAL &&
                     self->pending_count >= MIN_VALUES_FOR_PARITY_SHORTCUT &&
                     has_odd_sum(self->pending, self->pending_count);
    return true;
}

// This function is kept out of line, so that enig_tuned_wins() is short enough to be inlined into
// the caller's loop over tiny cases.
__attribute__((noinline)) static bool prove_a_win_or_solve(tuned_solver *self,
                                                           bool *is_proven_win) {
    return try_shortcuts(self, is_proven_win) && (*is_proven_win || solve(self));
}

bool enig_tuned_wins(tuned_solver *self, bool *wins) {
    bool is_proven_win = false;
    if (self->state != SOLVED && !prove_a_win_or_solve(self, &is_proven_win))
        return false;
    *wins = is_proven_win || grundy_of_sum(self->sum, self->convention) != 0;
    return true;
}

bool enig_tuned_best_move(tuned_solver *self, enig_move *move, bool *has_move) {
    if (!solve(self))
        return false;
    *has_move = self->game->best_move(&self->view, self->sum, self->convention, move);
    return true;
}
