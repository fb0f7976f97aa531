#include "rank/solver.h"

#include "base/team.h"
#include "rank/bucket.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    TINY = 4,                 // up to here, no vector repays its latency,
    SHORT = 16,               // and up to here, none of 512 bits
    WORTH_COUNTING = 1 << 17, // from here on, a histogram repays its clearing
    WORTH_A_THREAD = 1 << 19,
    // Each further thread brings up to 4 MiB of scratch and part-filled pages, which should stay
    // under a byte a value.
    VALUES_PER_THREAD = 1 << 22,
    EARLY_BITS = 5, // a verdict first works out this many of the Grundy value's top bits
    SLICE = 1 << 14 // values that a thread takes from an array at a time
};

// What needs no clearing, and starts on a cache line.
typedef struct {
    few_keys sorted;
    uint64_t pending[FEW];
    worker workers[];
} solver_space;

struct enig_solver {
    enig_convention convention;
    folding how;
    cpu_path path;
    unsigned threads, team; // a team of 0 means that there are up to FEW values
    enum solver_state { ADDING, STORED, PARTITIONED, SOLVED } state;
    enig_status status;
    nim_sum sum;
    run cached; // all the values, unless they are in buckets
    bucket roots[WIDTHS];
    uint64_t tiny[TINY];
    worker *workers;
    solver_space *space; // in `room`
    char room[];
};

static const rank_kernel *const kernels[CPU_PATHS][WIDTHS] = {
    {&enig_kernel_128_32, &enig_kernel_128_64},
#ifdef HAVE_X86_PATHS
    {&enig_kernel_256_32, &enig_kernel_256_64},
    {&enig_kernel_512_32, &enig_kernel_512_64}
#endif
};

enig_status enig_solver_new(enig_game id, enig_convention convention, unsigned threads,
                            enig_solver **solver) {
    const nim_game *game = enig_nim_game(id);
    if (!game || (convention != ENIG_NORMAL && convention != ENIG_MISERE) || !solver)
        return ENIG_BAD_ARGUMENT;
    threads = MIN(MAX(threads, 1), TEAM_MAX);
    enig_solver *self =
        malloc(sizeof *self + CACHE_LINE + sizeof(solver_space) + threads * sizeof(worker));
    if (!self)
        return ENIG_OUT_OF_MEMORY;
    cpu_path path = enig_cpu_path();
    *self = (enig_solver){convention, {game, game->folds->on[path], 0}, path, .threads = threads};
    self->space = (void *)(self->room + -(uintptr_t)self->room % CACHE_LINE);
    self->workers = self->space->workers;
    for (unsigned i = 0; i < threads; i++)
        self->workers[i] = (worker){.kernels = kernels[path]};
    *solver = self;
    return ENIG_OK;
}

void enig_solver_free(enig_solver *self) {
    for (unsigned i = 0; self && i < self->threads; i++)
        enig_pool_free(&self->workers[i].pool);
    free(self);
}

ALWAYS_INLINE void begin_case(enig_solver *self, enum solver_state state, size_t n) {
    self->state = state;
    self->status = ENIG_OK;
    self->team = 0;
    self->how.n = n;
}

void enig_solver_reset(enig_solver *self) {
    if (self)
        begin_case(self, ADDING, 0);
}

static bool has_memory(enig_solver *self) {
    for (unsigned i = 0; i < self->team; i++)
        if (self->workers[i].out_of_memory)
            self->status = ENIG_OUT_OF_MEMORY;
    return self->status == ENIG_OK;
}

// ---- Taking values

unsigned enig_solver_enlist(enig_solver *self, uint64_t expected) {
    uint64_t useful = expected < WORTH_A_THREAD ? 1 : 2 + expected / VALUES_PER_THREAD;
    unsigned wanted = (unsigned)MIN(useful, self->threads);
    wanted = wanted > 1 ? enig_team_within_limits(wanted, expected * 9) : 1;
    for (; self->team < wanted; self->team++) {
        enig_worker_begin(&self->workers[self->team], expected >= WORTH_COUNTING);
        if (self->team == 0)
            enig_worker_add(self->workers, self->space->pending, self->how.n);
    }
    return wanted;
}

const void *enig_solver_add_as(enig_solver *self, unsigned id, const uint64_t *values, size_t n) {
    worker *by = &self->workers[id];
    enig_worker_add(by, values, n);
    return by->out_of_memory ? NULL : by->table ? (const void *)values : by->pool.unused;
}

typedef struct {
    enig_solver *solver;
    const uint64_t *values;
    size_t n;
    atomic_size_t next;
} add_job;

static void add_slices(void *context, unsigned member) {
    add_job *job = context;
    for (size_t start; (start = SLICE * job->next++) < job->n;)
        enig_solver_add_as(job->solver, member, job->values + start, MIN(job->n - start, SLICE));
}

enig_status enig_solver_add(enig_solver *self, const uint64_t *values, size_t n) {
    if (!self || (!values && n > 0) || self->state != ADDING)
        return ENIG_BAD_ARGUMENT;
    if (self->team > 0 || n > FEW - self->how.n) {
        enig_team_run(enig_solver_enlist(self, n), add_slices, &(add_job){self, values, n, 0});
        has_memory(self);
    } else if (n > 0) {
        memcpy(self->space->pending + self->how.n, values, n * sizeof *values);
        self->how.n += n;
    }
    return self->status;
}

// ---- Adding up the heaps

// Zeros have no heaps and move no rank, so a case may be padded with them to a fixed size.
ALWAYS_INLINE void solve_tiny(enig_solver *self, const uint64_t *few, size_t n, size_t size) {
    uint64_t sorted[TINY + 2] = {0};
    sorted[size + 1] = UINT64_MAX;
    UNROLLED(i, size) // each value pushes the smaller ones down, and a zero out
        UNROLLED(k, size)
            sorted[k + 1] = MAX(sorted[k + 1], MIN(sorted[k + 2], i < n ? few[i] : 0));
    nim_sum sum = {0};
    UNROLLED(i, size) {
        self->tiny[i] = sorted[i + 1];
        if (i > 0 || n == size)
            add_heaps(&sum, self->how.game->heaps(size - i, sorted[i + 1], sorted[i]));
    }
    self->sum = sum;
    self->cached = (run){0, n, self->tiny + size - n, WIDE, 0, NULL};
}

ALWAYS_INLINE void solve_few(enig_solver *self, const uint64_t *few, size_t n) {
    int width = NARROW;
    cpu_path path = n <= SHORT ? MIN(self->path, CPU_AVX2) : self->path;
    few_keys *sorted = &self->space->sorted;
    size_t padded = few[0] <= UINT32_MAX ? kernels[path][NARROW]->sort_few(few, n, sorted) : 0;
    if (padded == 0)
        padded = kernels[path][width = WIDE]->sort_few(few, n, sorted);
    self->cached = (run){0, n, sorted->keys + (padded - n) * key_bytes(width), width, 0, NULL};
    self->how.game->folds->on[path][width](sorted->keys, sorted->below, padded, padded,
                                           self->convention == ENIG_NORMAL, &self->sum);
}

static void finish_storing(enig_solver *self) {
    worker *first = self->workers;
    bool only_counted = true;
    for (unsigned i = self->team; i-- > 0;) {
        worker *each = &self->workers[i];
        if (i > 0 || !only_counted)
            enig_worker_stop_counting(each, i > 0 ? first : NULL);
        only_counted &= !each->cursors[NARROW] && !each->cursors[WIDE];
    }
    self->state = STORED;
    if (only_counted && has_memory(self)) {
        summary total = {{0}, 0, 0};
        self->cached = enig_run_of_histogram(first->table, first->room);
        self->how.n = self->cached.count;
        enig_summary_join(&total, enig_run_fold(&self->cached, &self->how), 0, &self->how);
        self->sum = total.sum;
        self->state = SOLVED;
    }
}

// The parity of the sum is bit 0 of the Grundy value. Misère play also needs a big heap, and two
// positive values make a row that is one.
static bool wins_by_parity(const enig_solver *self) {
    bool odd_sum = false, big_heap = false;
    for (unsigned i = 0; i < self->team; i++) {
        for (int width = NARROW; width < WIDTHS; width++) {
            extent stored = self->workers[i].stored[width];
            odd_sum ^= stored.odd_sum;
            big_heap |=
                self->how.game->heaps_are_rows && 0 < stored.low && stored.low < stored.high;
        }
    }
    return odd_sum && (self->convention == ENIG_NORMAL || big_heap);
}

// The children of both roots are the team's tasks. NULL past the last.
static bucket *task(enig_solver *self, size_t index) {
    for (bucket *root = self->roots; root < self->roots + WIDTHS; root++) {
        size_t count = root->children ? root->child_count : root->count > 0;
        if (index < count)
            return root->children ? &root->children[index] : root;
        index -= count;
    }
    return NULL;
}

typedef struct {
    enig_solver *solver;
    unsigned bit;
    atomic_size_t next;
} fold_job;

// Where heaps are rows, their sizes are ranks. If all the ranks of a bucket agree from `bit` up,
// then so far as those bits go it may as well be one gap, which joining its neighbours makes it.
static void fold_buckets(void *context, unsigned member) {
    fold_job *job = context;
    enig_solver *self = job->solver;
    for (bucket *next; (next = task(self, job->next++));) {
        size_t rank = self->how.n - next->first;
        if (rank >> job->bit != (rank - next->count) >> job->bit)
            enig_bucket_fold(next, &self->workers[member], &self->how);
    }
}

// The sum of all heaps, if `bit` is 0; otherwise only its Grundy value from that bit up is right.
static nim_sum fold_from_bit(enig_solver *self, unsigned bit) {
    enig_team_run(self->team, fold_buckets, &(fold_job){self, bit, 0});
    summary total = {{0}, 0, 0};
    const bucket *next;
    for (size_t i = 0; (next = task(self, i)); i++)
        if (next->folded)
            enig_summary_join(&total, next->fold, next->first, &self->how);
    return total.sum;
}

// With `won`, it may stop short of the sum and set that instead.
static void solve_many(enig_solver *self, bool *won) {
    if (self->state == ADDING)
        finish_storing(self);
    if (self->state == SOLVED || !has_memory(self) || (won && (*won = wins_by_parity(self))))
        return;
    if (self->state == STORED) {
        self->how.n = self->cached.count = 0;
        for (int width = NARROW; width < WIDTHS; width++) {
            self->roots[width] = enig_bucket_gather(self->workers, self->team, width, self->how.n);
            self->how.n += self->roots[width].count;
        }
        self->state = PARTITIONED;
    }
    unsigned bit = MAX(bit_length(self->how.n >> EARLY_BITS), 1); // from 1 up, misère play agrees
    if (won && self->how.game->heaps_are_rows && has_memory(self))
        *won = fold_from_bit(self, bit).grundy >> bit != 0;
    if (has_memory(self) && !(won && *won)) {
        self->sum = fold_from_bit(self, 0);
        self->state = has_memory(self) ? SOLVED : PARTITIONED;
    }
}

enig_status enig_solver_load(enig_solver *self, const uint64_t *values, size_t n) {
    bool at_once = values && n <= FEW;
    begin_case(self, at_once ? SOLVED : ADDING, at_once ? n : 0);
    if (UNLIKELY(!at_once))
        return enig_solver_add(self, values, n);
    if (n <= 2)
        solve_tiny(self, values, n, 2);
    else if (n <= TINY)
        solve_tiny(self, values, n, TINY);
    else
        solve_few(self, values, n);
    return ENIG_OK;
}

ALWAYS_INLINE enig_status solve(enig_solver *self, bool *won) {
    if (UNLIKELY(self->state != SOLVED) && self->team > 0)
        solve_many(self, won);
    else if (UNLIKELY(self->state != SOLVED))
        enig_solver_load(self, self->space->pending, self->how.n);
    return self->status;
}

// ---- Answers

enig_status enig_solver_wins(enig_solver *self, bool *wins) {
    bool won = false;
    enig_status status = self && wins ? solve(self, &won) : ENIG_BAD_ARGUMENT;
    if (status == ENIG_OK)
        *wins = won || grundy_under(self->convention, self->sum) != 0;
    return status;
}

enig_status enig_solver_grundy(enig_solver *self, uint64_t *grundy) {
    enig_status status = self && grundy ? solve(self, NULL) : ENIG_BAD_ARGUMENT;
    if (status == ENIG_OK)
        *grundy = grundy_under(self->convention, self->sum);
    return status;
}

static uint64_t fetch(void *source, size_t place) {
    enig_solver *self = source;
    if (UNLIKELY(place - self->cached.first >= self->cached.count))
        self->cached = enig_bucket_run(
            &self->roots[place < self->roots[WIDE].first ? NARROW : WIDE], place, self->workers);
    return enig_run_value(&self->cached, place);
}

// A heap comes to have or to lose the top bit of the Grundy value only if it, or the gap that it
// grows into, is at least half as large. This passes over the buckets that have no such size.
static size_t first_hopeful_column(enig_solver *self) {
    uint64_t below = 0, half = (UINT64_C(1) << bit_length(self->sum.grundy / 4)) / 2 * 2;
    const bucket *next;
    for (size_t i = 0; self->cached.count < self->how.n && (next = task(self, i)); i++) {
        heap seam = self->how.game->heaps(self->how.n - next->first, next->fold.lowest, below);
        if ((next->fold.sum.size_bits | seam.size) >= half)
            return next->first;
        below = next->fold.highest;
    }
    return 0;
}

enig_status enig_solver_best_move(enig_solver *self, enig_move *move) {
    enig_status status = self && move ? solve(self, NULL) : ENIG_BAD_ARGUMENT;
    if (status != ENIG_OK)
        return status;
    position at = {self->how.game, self->convention, .n = self->how.n, .source = self};
    if (self->team > 0)
        at.fetch = fetch;
    else if (self->cached.width == NARROW)
        at.narrow = self->cached.keys;
    else
        at.sorted = self->cached.keys;
    cut best;
    if (!enig_nim_best_cut(&at, &self->sum, self->team > 0 ? first_hopeful_column(self) : 0, &best))
        return ENIG_NO_MOVE;
    at.game->move_of(&at, best, move);
    return ENIG_OK;
}
