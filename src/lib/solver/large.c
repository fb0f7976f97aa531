// Coordinates the workers of a large case: storing, the shortcuts, partitioning and reducing.
#include "lib/solver/large.h"

#include "lib/base/threads.h"
#include "lib/solver/partition.h"

#include <stdatomic.h>

enum {
    // From this many values on, a histogram that turns out to be useless costs at most about 1% of
    // the time.
    MIN_VALUES_FOR_HISTOGRAM = 1 << 17,
    // With fewer values, a second thread and its page faults cost as much time as they save.
    MIN_VALUES_FOR_THREADS = 1 << 19,
    // Each further thread adds up to 4 MiB of workspace and partly filled pages. That overhead
    // should stay under one byte per value.
    VALUES_PER_EXTRA_THREAD = 1 << 22,
    // The most memory that a value can need: a 64-bit key, and one byte of overhead for threads.
    MAX_BYTES_PER_VALUE = 8 + 1,
    // A thread claims this many values of an array at a time, so that the atomic counter costs
    // nothing noticeable.
    VALUES_PER_SLICE = 1 << 14,
    // The number of top bits of the xor that enig_large_try_shortcuts() computes. These bits depend
    // on about 32 values, and in a random case they are all 0 about once in 32 times.
    SHORTCUT_TOP_BITS = 5
};

void enig_large_init(large_solver *self, const tuned_game *game, bool count_big_heaps,
                     cpu_path path, worker_state *workers, unsigned max_workers) {
    *self = (large_solver){.context = {.game = game, .count_big_heaps = count_big_heaps},
                           .max_workers = max_workers,
                           .workers = workers};
    for (unsigned i = 0; i < max_workers; i++)
        workers[i] = (worker_state){.kernels = enig_kernels_for(path)};
}

void enig_large_destroy(large_solver *self) {
    for (unsigned i = 0; i < self->max_workers; i++)
        enig_pool_free(&self->workers[i].pool);
}

// ---- Storing values

static size_t stored_value_count(const large_solver *self) {
    size_t count = 0;
    for (unsigned i = 0; i < self->worker_count; i++)
        count += self->workers[i].store.count;
    return count;
}

static unsigned threads_worth_using(const large_solver *self, uint64_t value_count) {
    if (value_count < MIN_VALUES_FOR_THREADS)
        return 1;
    return (unsigned)MIN(2 + value_count / VALUES_PER_EXTRA_THREAD, self->max_workers);
}

bool enig_large_add_workers(large_solver *self, uint64_t expected_count) {
    uint64_t total = stored_value_count(self) + expected_count;
    unsigned wanted = threads_worth_using(self, total);
    if (wanted > 1 && wanted > self->worker_count)
        wanted = enig_threads_that_fit(wanted, total * MAX_BYTES_PER_VALUE);
    for (; self->worker_count < wanted; self->worker_count++) {
        worker_state *worker = &self->workers[self->worker_count];
        enig_pool_reset(&worker->pool);
        worker->space = enig_pool_alloc(&worker->pool, sizeof *worker->space);
        if (!worker->space ||
            !enig_store_init(&worker->store, worker->kernels, &worker->pool, self->use_histograms))
            return false;
    }
    return true;
}

bool enig_large_start_case(large_solver *self, uint64_t expected_count) {
    self->worker_count = 0;
    self->use_histograms = expected_count >= MIN_VALUES_FOR_HISTOGRAM;
    self->stage = STORING;
    return enig_large_add_workers(self, expected_count);
}

bool enig_large_add_from_thread(large_solver *self, unsigned thread_index, const uint64_t *values,
                                size_t count) {
    return enig_store_add(&self->workers[thread_index].store, values, count);
}

typedef struct {
    large_solver *solver;
    const uint64_t *values;
    size_t count;
    atomic_size_t next_slice;
    atomic_bool out_of_memory;
} add_job;

static void add_slices(void *context, unsigned thread_index) {
    add_job *job = context;
    while (!job->out_of_memory) {
        size_t start = VALUES_PER_SLICE * job->next_slice++;
        if (start >= job->count)
            return;
        size_t count = MIN(job->count - start, VALUES_PER_SLICE);
        if (!enig_large_add_from_thread(job->solver, thread_index, job->values + start, count))
            job->out_of_memory = true;
    }
}

static unsigned worker_with_fewest_values(const large_solver *self) {
    unsigned emptiest = 0;
    for (unsigned i = 1; i < self->worker_count; i++)
        if (self->workers[i].store.count < self->workers[emptiest].store.count)
            emptiest = i;
    return emptiest;
}

// A batch that is too small for a second thread goes to the worker with the fewest values. That
// balances the later work, since each worker partitions the values that it has stored.
bool enig_large_add(large_solver *self, const uint64_t *values, size_t count) {
    if (!enig_large_add_workers(self, count))
        return false;
    if (count < MIN_VALUES_FOR_THREADS)
        return enig_large_add_from_thread(self, worker_with_fewest_values(self), values, count);
    add_job job = {.solver = self, .values = values, .count = count};
    enig_threads_run(self->worker_count, add_slices, &job);
    return !job.out_of_memory;
}

// Merges the workers' histograms. Afterwards, all the values are either in the first worker's
// histogram or in the chunk lists.
static bool finish_storing(large_solver *self) {
    if (self->stage != STORING)
        return true;
    self->stage = STORED;
    self->context.n = stored_value_count(self);
    value_store *first_store = &self->workers[0].store;
    bool has_keys = false;
    for (unsigned i = 1; i < self->worker_count; i++) {
        value_store *other = &self->workers[i].store;
        if (!enig_store_stop_counting(other, first_store->histogram))
            return false;
        has_keys |= store_has_keys(other);
    }
    return !has_keys || enig_store_stop_counting(first_store, NULL);
}

// After finish_storing(), returns the histogram of the whole case, or NULL if it has none.
static histogram *merged_histogram(const large_solver *self) {
    return self->workers[0].store.histogram;
}

// ---- Computing the heap sum

static bool finish_partitioning(large_solver *self) {
    if (self->stage == PARTITIONED)
        return true;
    self->stage = PARTITIONED;
    return enig_partition_stores(&self->root, self->workers, self->worker_count);
}

typedef struct {
    large_solver *solver;
    unsigned bit; // the lowest bit of the xor that is needed
    atomic_size_t next_child;
    atomic_bool out_of_memory;
} reduce_job;

static bool has_rank_divisible_by_power_of_2(unsigned bit, const bucket *node, size_t n) {
    size_t highest_rank = n - node->first_index;
    return highest_rank >> bit != (highest_rank - node->count) >> bit;
}

static void reduce_root_children(void *context, unsigned thread_index) {
    reduce_job *job = context;
    large_solver *self = job->solver;
    for (size_t i = job->next_child++; i < self->root.child_count; i = job->next_child++) {
        bucket *child = &self->root.children[i];
        if (child->is_reduced ||
            !has_rank_divisible_by_power_of_2(job->bit, child, self->context.n))
            continue;
        if (!enig_reduce_bucket(child, &self->workers[thread_index], &self->context)) {
            job->out_of_memory = true;
            return;
        }
    }
}

// Reduces the buckets that contain a rank divisible by 2^bit, and combines their sums. In a game
// that sets high_bits_need_few_values, the xor is then right from `bit` upwards. If `bit` is 0,
// every bucket is reduced, and the whole sum is right in any game.
static bool sum_from_bit_upwards(large_solver *self, unsigned bit, heap_sum *sum) {
    if (!finish_partitioning(self))
        return false;
    reduce_job job = {.solver = self, .bit = bit};
    enig_threads_run(self->worker_count, reduce_root_children, &job);
    if (job.out_of_memory)
        return false;
    run_summary total = {0};
    for (size_t i = 0; i < self->root.child_count; i++) {
        const bucket *child = &self->root.children[i];
        if (child->is_reduced)
            enig_append_summary(&total, child->summary, child->first_index, &self->context);
    }
    *sum = total.sum;
    return true;
}

// Bit 0 of the xor is the parity of the sum of the values, so an odd sum wins in normal play. If
// there is a big heap, misère play has the same winner.
static bool wins_by_odd_sum(const large_solver *self, enig_convention convention) {
    value_stats overall = EMPTY_STATS;
    for (unsigned i = 0; i < self->worker_count; i++)
        for (key_width width = KEY_32; width < KEY_WIDTH_COUNT; width++)
            overall = combine_stats(overall, self->workers[i].store.stats[width]);
    bool has_two_positive_values = 0 < overall.low && overall.low < overall.high;
    bool has_big_heap = has_two_positive_values && self->context.game->two_values_make_a_big_heap;
    return overall.has_odd_sum && (convention == ENIG_NORMAL || has_big_heap);
}

bool enig_large_try_shortcuts(large_solver *self, enig_convention convention, bool *is_proven_win) {
    *is_proven_win = false;
    if (!finish_storing(self))
        return false;
    // With a histogram, the full solution is as quick as any shortcut.
    if (merged_histogram(self))
        return true;

    if (wins_by_odd_sum(self, convention)) {
        *is_proven_win = true;
        return true;
    }

    // An xor of 2 or more wins in both normal and misère play, so one set bit among the top bits is
    // a proof. This shortcut saves a fifth of the time on random input.
    if (self->context.game->high_bits_need_few_values) {
        unsigned bit = MAX(bit_length(self->context.n >> SHORTCUT_TOP_BITS), 1);
        heap_sum partial;
        if (!sum_from_bit_upwards(self, bit, &partial))
            return false;
        *is_proven_win = partial.xor_of_sizes >> bit != 0;
    }
    return true;
}

static heap_sum solve_from_histogram(large_solver *self, sorted_run *run) {
    histogram *counts = merged_histogram(self);
    workspace *space = self->workers[0].space;
    enig_histogram_write_sorted(counts, space->counting.values, space->counting.cumulative_counts);
    *run = (sorted_run){.count = self->context.n,
                        .keys = space->counting.values,
                        .width = KEY_64,
                        .is_counted = true,
                        .distinct_count = counts->distinct_count,
                        .cumulative_counts = space->counting.cumulative_counts};
    run_summary total = {0};
    if (run->count > 0)
        enig_append_summary(&total, enig_reduce_run(run, self->workers, &self->context), 0,
                            &self->context);
    return total.sum;
}

bool enig_large_solve(large_solver *self, heap_sum *sum, sorted_view *view) {
    if (!finish_storing(self))
        return false;
    *view = (sorted_view){.n = self->context.n, .root = &self->root, .worker = self->workers};
    if (!merged_histogram(self))
        return sum_from_bit_upwards(self, 0, sum);
    *sum = solve_from_histogram(self, &view->current_run);
    return true;
}
