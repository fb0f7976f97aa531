#include "lib/solver/large.h"

#include "lib/base/threads.h"
#include "lib/solver/partition.h"

#include <stdatomic.h>

enum {
    // Clearing and filling a histogram in vain costs about 1% of the time for this many values.
    WORTH_COUNTING = 1 << 17,
    // Below this, a second thread and its fresh pages cost as much as it saves.
    WORTH_A_SECOND_THREAD = 1 << 19,
    // Each further thread brings up to 4 MiB of workspace and part-filled pages, which should stay
    // under a byte a value.
    VALUES_PER_FURTHER_THREAD = 1 << 22,
    // The most that a value can need: a wide key, and that byte.
    BYTES_PER_VALUE = 8 + 1,
    // What a thread takes from an array at a time: enough to make the taking cost nothing.
    SLICE = 1 << 14,
    // So many top bits of a random xor are all 0 once in about 32 times, and need 32 values.
    EARLY_BITS = 5
};

void enig_large_open(large_case *self, const tuned_game *game, bool count_big, cpu_path path,
                     worker *workers, unsigned threads) {
    *self = (large_case){.context = {.game = game, .count_big = count_big},
                         .most_workers = threads,
                         .workers = workers};
    for (unsigned i = 0; i < threads; i++)
        workers[i] = (worker){.kernels = enig_kernels_for(path)};
}

void enig_large_close(large_case *self) {
    for (unsigned i = 0; i < self->most_workers; i++)
        enig_pool_free(&self->workers[i].pool);
}

// ---- Taking values

static size_t values_stored(const large_case *self) {
    size_t count = 0;
    for (unsigned i = 0; i < self->thread_count; i++)
        count += self->workers[i].store.count;
    return count;
}

static unsigned threads_worth_using(const large_case *self, uint64_t values) {
    if (values < WORTH_A_SECOND_THREAD)
        return 1;
    return (unsigned)MIN(2 + values / VALUES_PER_FURTHER_THREAD, self->most_workers);
}

bool enig_large_enlist(large_case *self, uint64_t expected) {
    uint64_t total = values_stored(self) + expected;
    unsigned wanted = threads_worth_using(self, total);
    if (wanted > 1 && wanted > self->thread_count)
        wanted = enig_threads_that_fit(wanted, total * BYTES_PER_VALUE);
    for (; self->thread_count < wanted; self->thread_count++) {
        worker *recruit = &self->workers[self->thread_count];
        enig_pool_rewind(&recruit->pool);
        recruit->space = enig_pool_take(&recruit->pool, sizeof *recruit->space);
        if (!recruit->space ||
            !enig_store_open(&recruit->store, recruit->kernels, &recruit->pool, self->counting))
            return false;
    }
    return true;
}

bool enig_large_begin(large_case *self, uint64_t expected) {
    self->thread_count = 0;
    self->counting = expected >= WORTH_COUNTING;
    self->stage = TAKING_VALUES;
    return enig_large_enlist(self, expected);
}

bool enig_large_add_as(large_case *self, unsigned thread_index, const uint64_t *values,
                       size_t count) {
    return enig_store_add(&self->workers[thread_index].store, values, count);
}

typedef struct {
    large_case *owner;
    const uint64_t *values;
    size_t count;
    atomic_size_t next_slice;
    atomic_bool out_of_memory;
} add_job;

static void add_slices(void *context, unsigned thread_index) {
    add_job *job = context;
    while (!job->out_of_memory) {
        size_t start = SLICE * job->next_slice++;
        if (start >= job->count)
            return;
        size_t count = MIN(job->count - start, SLICE);
        if (!enig_large_add_as(job->owner, thread_index, job->values + start, count))
            job->out_of_memory = true;
    }
}

static unsigned member_with_fewest_values(const large_case *self) {
    unsigned emptiest = 0;
    for (unsigned i = 1; i < self->thread_count; i++)
        if (self->workers[i].store.count < self->workers[emptiest].store.count)
            emptiest = i;
    return emptiest;
}

// A piece that is not worth a thread is still spread evenly, since each worker will partition what
// it has stored.
bool enig_large_add(large_case *self, const uint64_t *values, size_t count) {
    if (!enig_large_enlist(self, count))
        return false;
    if (count < WORTH_A_SECOND_THREAD)
        return enig_large_add_as(self, member_with_fewest_values(self), values, count);
    add_job job = {.owner = self, .values = values, .count = count};
    enig_threads_run(self->thread_count, add_slices, &job);
    return !job.out_of_memory;
}

// Afterwards either the first worker's histogram has all the values, or the bags have.
static bool finish_storing(large_case *self) {
    if (self->stage != TAKING_VALUES)
        return true;
    self->stage = STORED;
    self->context.n = values_stored(self);
    value_store *first = &self->workers[0].store;
    bool has_keys = false;
    for (unsigned i = 1; i < self->thread_count; i++) {
        value_store *other = &self->workers[i].store;
        if (!enig_store_stop_counting(other, first->counts))
            return false;
        has_keys |= store_has_keys(other);
    }
    return !has_keys || enig_store_stop_counting(first, NULL);
}

static histogram *counts_of_all(const large_case *self) {
    return self->workers[0].store.counts;
}

// ---- Adding up the heaps

static bool finish_partitioning(large_case *self) {
    if (self->stage == PARTITIONED)
        return true;
    self->stage = PARTITIONED;
    return enig_partition_stores(&self->root, self->workers, self->thread_count);
}

typedef struct {
    large_case *owner;
    unsigned bit;
    atomic_size_t next_child;
    atomic_bool out_of_memory;
} fold_job;

static bool has_rank_divisible_by_2_to_the(unsigned bit, const bucket *of, size_t n) {
    size_t highest_rank = n - of->first;
    return highest_rank >> bit != (highest_rank - of->count) >> bit;
}

static void fold_children(void *context, unsigned thread_index) {
    fold_job *job = context;
    large_case *self = job->owner;
    for (size_t i = job->next_child++; i < self->root.child_count; i = job->next_child++) {
        bucket *child = &self->root.children[i];
        if (child->folded || !has_rank_divisible_by_2_to_the(job->bit, child, self->context.n))
            continue;
        if (!enig_fold_bucket(child, &self->workers[thread_index], &self->context)) {
            job->out_of_memory = true;
            return;
        }
    }
}

// Sums the buckets that hold a rank divisible by 2^bit. With bit 0, that is all of them.
static bool fold_from_bit(large_case *self, unsigned bit, heap_sum *sum) {
    if (!finish_partitioning(self))
        return false;
    fold_job job = {.owner = self, .bit = bit};
    enig_threads_run(self->thread_count, fold_children, &job);
    if (job.out_of_memory)
        return false;
    run_summary total = {0};
    for (size_t i = 0; i < self->root.child_count; i++) {
        const bucket *child = &self->root.children[i];
        if (child->folded)
            enig_fold_join(&total, child->summary, child->first, &self->context);
    }
    *sum = total.sum;
    return true;
}

// Bit 0 of the xor is the parity of the sum. Misère play is as normal play if there is a big heap.
static bool wins_by_odd_sum(const large_case *self, enig_convention convention) {
    extent all = EMPTY_EXTENT;
    for (unsigned i = 0; i < self->thread_count; i++)
        for (key_width width = NARROW; width < WIDTHS; width++)
            all = join_extents(all, self->workers[i].store.extents[width]);
    bool has_two_positive_values = 0 < all.low && all.low < all.high;
    bool has_big_heap = has_two_positive_values && self->context.game->two_values_make_a_big_heap;
    return all.odd_sum && (convention == ENIG_NORMAL || has_big_heap);
}

bool enig_large_try_shortcuts(large_case *self, enig_convention convention, bool *proven) {
    *proven = false;
    if (!finish_storing(self))
        return false;
    if (counts_of_all(self))
        return true; // the whole answer is as quick

    if (wins_by_odd_sum(self, convention)) {
        *proven = true;
        return true;
    }

    // An xor of 2 or more wins in either convention. This spares random input a fifth of its time.
    if (self->context.game->high_bits_need_few_values) {
        unsigned bit = MAX(bit_length(self->context.n >> EARLY_BITS), 1);
        heap_sum partial;
        if (!fold_from_bit(self, bit, &partial))
            return false;
        *proven = partial.xor_of_sizes >> bit != 0;
    }
    return true;
}

static heap_sum solve_counted(large_case *self, sorted_run *run) {
    histogram *counts = counts_of_all(self);
    workspace *space = self->workers[0].space;
    enig_histogram_list(counts, space->counting.values, space->counting.ends);
    *run = (sorted_run){.count = self->context.n,
                        .keys = space->counting.values,
                        .width = WIDE,
                        .counted = true,
                        .distinct = counts->distinct,
                        .ends = space->counting.ends};
    run_summary total = {0};
    if (run->count > 0)
        enig_fold_join(&total, enig_fold_run(run, self->workers, &self->context), 0,
                       &self->context);
    return total.sum;
}

bool enig_large_solve(large_case *self, heap_sum *sum, ranking *values) {
    if (!finish_storing(self))
        return false;
    *values = (ranking){.n = self->context.n, .root = &self->root, .sorter = self->workers};
    if (!counts_of_all(self))
        return fold_from_bit(self, 0, sum);
    *sum = solve_counted(self, &values->at_hand);
    return true;
}
