// Partitions a bucket in one of two ways: it splits the keys in two at a pivot, or it scatters them
// among many children by a bucket map. A sample of the keys decides which.
#include "lib/solver/partition.h"

#include "lib/base/sort.h"
#include "lib/base/threads.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// ---- Planning a partition

enum {
    // A child of this size can be sorted within the L1 cache.
    IDEAL_CHILD_BYTES = 32 << 10,
    // A scatter writes to one cache line of each child, and 2^9 cache lines fill the L1 cache. A
    // higher precision is worthwhile only if it saves the children from being partitioned again. It
    // is used only with few threads, because each worker keeps a partly filled chunk for every
    // child.
    MAX_DEFAULT_PRECISION = 9,
    MAX_PRECISION = 12,
    MAX_THREADS_FOR_HIGH_PRECISION = 4,
    // Values up to 10^9 use only 93% of a map that ends at 2^30, so the children come out
    // correspondingly larger than planned.
    PLANNED_LEAF_BYTES = MAX_LEAF_BYTES / 100 * 93,
    // Every scatter narrows the range by at least 3 bits, so the time is linear on any input. A map
    // starts with a precision of at least 5, and map_for() lowers the precision, to no less than 3,
    // if the map has several octaves.
    MIN_PRECISION = 3,
    MIN_DEFAULT_PRECISION = 5,

    // The quartiles of a sample of this size are usually within 4% of the true quartiles.
    SAMPLE_SIZE = 128,
    // Three levels of splitting reduce a bucket of this size to leaves, without a scatter.
    MAX_SPLIT_BYTES = 8 * MAX_LEAF_BYTES,
    // A pivot from a sample is not guaranteed to narrow the range much, so such pivots are used
    // only for this many levels. Twelve balanced splits do as much as the finest map. At deeper
    // levels, a small bucket is split at the middle of its range, because a scatter would waste
    // more memory in partly filled chunks than the bucket holds.
    MAX_SAMPLED_PIVOT_DEPTH = MAX_PRECISION
};

typedef struct {
    // If this is set, the keys up to `pivot` go to one child and the rest to another. Otherwise the
    // keys are scattered by `map`.
    bool uses_pivot;
    uint64_t pivot;
    bucket_map map;
    size_t child_count; // some of the children may stay empty
} partition_plan;

static unsigned precision_for(size_t bytes, unsigned thread_count) {
    unsigned default_precision = bit_length(bytes / IDEAL_CHILD_BYTES);
    default_precision = MIN(default_precision, MAX_DEFAULT_PRECISION);
    default_precision = MAX(default_precision, MIN_DEFAULT_PRECISION);
    unsigned precision_for_leaves = bit_length(bytes / PLANNED_LEAF_BYTES);
    if (precision_for_leaves > MAX_PRECISION || thread_count > MAX_THREADS_FOR_HIGH_PRECISION)
        return default_precision;
    return MAX(default_precision, precision_for_leaves);
}

// The map is linear up to about twice the median. A map with more octaves after that point gets a
// lower precision, so that there are never more than 2^(MAX_PRECISION + 1) children.
static bucket_map map_for(const bucket *parent, uint64_t median, unsigned thread_count) {
    unsigned range_bits = bit_length(parent->high - parent->low);
    unsigned linear_bits = MIN(bit_length(median - parent->low) + 1, range_bits);
    unsigned octaves = range_bits - linear_bits;

    unsigned precision = precision_for(bucket_bytes(parent), thread_count);
    precision -= MIN(bit_length(octaves), precision - MIN_PRECISION);

    unsigned shift = linear_bits > precision ? linear_bits - precision : 0;
    if (range_bits > shift + FRACTION_BITS)
        shift = range_bits - FRACTION_BITS;
    return (bucket_map){.low = parent->low, .shift = shift, .precision = precision};
}

// Returns whether a bucket came from an earlier partition, and is small enough to be split.
static bool is_small_subbucket(const bucket *node) {
    return node->depth > 0 && bucket_bytes(node) <= MAX_SPLIT_BYTES;
}

// A small bucket is sampled all along its chunk list, so that the order of the input does not bias
// the sample. Walking a large bucket's list would take too long, so only its oldest and its second
// newest chunk are sampled; the newest may be nearly empty. A biased sample costs time and memory,
// but never changes an answer.
static void draw_sorted_sample(const bucket *parent, uint64_t sample[SAMPLE_SIZE]) {
    const chunk *chunks_near_ends[] = {parent->keys->next, parent->keys->oldest};
    const chunk *current = parent->keys;
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        size_t bytes_to_the_end = bucket_bytes(parent) - bucket_bytes(parent) / SAMPLE_SIZE * i;
        while (is_small_subbucket(parent) && chunk_list_bytes(current->next) >= bytes_to_the_end)
            current = current->next;
        const chunk *source = is_small_subbucket(parent) ? current : chunks_near_ends[i % 2];
        size_t key_count = source->used_bytes / key_bytes(parent->width);
        sample[i] = key_at(source->keys, parent->width, key_count * i / SAMPLE_SIZE);
    }
    enig_sort(sample, SAMPLE_SIZE);
}

// A split costs a fraction of a scatter. A split also divides the keys better if the map would send
// half of the keys to one child, as when one value is very frequent. Without splits, such input
// takes 1.5 times as long.
static partition_plan plan_for(const bucket *parent, unsigned thread_count) {
    if (is_small_subbucket(parent) && parent->depth >= MAX_SAMPLED_PIVOT_DEPTH) {
        uint64_t middle = parent->low + (parent->high - parent->low) / 2;
        return (partition_plan){.uses_pivot = true, .pivot = middle, .child_count = 2};
    }
    uint64_t sample[SAMPLE_SIZE];
    draw_sorted_sample(parent, sample);
    uint64_t lower_quartile = sample[SAMPLE_SIZE / 4];
    uint64_t upper_quartile = sample[SAMPLE_SIZE - SAMPLE_SIZE / 4];
    bucket_map map = map_for(parent, sample[SAMPLE_SIZE / 2], thread_count);

    bool map_is_unbalanced = child_of_key(map, lower_quartile) == child_of_key(map, upper_quartile);
    if (parent->depth < MAX_SAMPLED_PIVOT_DEPTH &&
        (is_small_subbucket(parent) || map_is_unbalanced)) {
        uint64_t pivot = pivot_between(parent->low, parent->high, lower_quartile, upper_quartile);
        return (partition_plan){.uses_pivot = true, .pivot = pivot, .child_count = 2};
    }
    return (partition_plan){.map = map, .child_count = child_of_key(map, parent->high) + 1};
}

static uint64_t max_key_of_child(const bucket *parent, const partition_plan *plan, size_t child) {
    if (child + 1 == plan->child_count)
        return parent->high;
    return plan->uses_pivot ? plan->pivot : min_key_of_child(plan->map, child + 1) - 1;
}

// ---- Distributing the keys

// A part of a chunk list, from `first` up to but not including `end`.
typedef struct {
    chunk *first;
    chunk *end;
} chunk_range;

typedef struct {
    partition_plan plan;
    key_width width;
    worker_state *workers;
    unsigned thread_count;
    const chunk_range *ranges; // one for each worker
    atomic_uint next_range;
    atomic_bool out_of_memory;
} partition_job;

// Each source chunk returns to the pool as soon as it is read, and is reused for the children. So a
// partition needs little extra memory.
static bool distribute_range(const partition_job *job, chunk_range range, worker_state *worker) {
    const solver_kernel *kernel = worker->kernels[job->width];
    chunk_cursor *children = worker->space->children;
    for (size_t i = 0; i < job->plan.child_count; i++)
        children[i] = NULL;
    chunk *source = range.first;
    while (source != range.end) {
        bool succeeded =
            job->plan.uses_pivot
                ? kernel->split_at_pivot(source, job->plan.pivot, children, &worker->pool)
                : kernel->scatter(source, job->plan.map, children, &worker->pool);
        if (!succeeded)
            return false;
        chunk *emptied = source;
        source = source->next;
        enig_pool_release_block(&worker->pool, emptied);
    }
    return true;
}

static void distribute_ranges(void *context, unsigned thread_index) {
    (void)thread_index;
    partition_job *job = context;
    for (unsigned i = job->next_range++; i < job->thread_count; i = job->next_range++)
        if (!distribute_range(job, job->ranges[i], &job->workers[i]))
            job->out_of_memory = true;
}

// Creates the children. The chunk list of a child joins the lists that each worker filled for it.
static void collect_children(bucket *parent, const partition_job *job) {
    uint64_t low = parent->low;
    size_t first_index = parent->first_index;
    for (size_t index = 0; index < job->plan.child_count; index++) {
        chunk *keys = NULL;
        for (unsigned i = 0; i < job->thread_count; i++)
            keys = enig_chunk_list_finish(job->workers[i].space->children[index], keys);
        bucket child = {.low = low,
                        .high = max_key_of_child(parent, &job->plan, index),
                        .first_index = first_index,
                        .count = chunk_list_bytes(keys) / key_bytes(parent->width),
                        .width = parent->width,
                        .depth = parent->depth + 1,
                        .keys = keys};
        if (child.count > 0)
            parent->children[parent->child_count++] = child;
        low = child.high + 1;
        first_index += child.count;
    }
}

static bool partition(bucket *parent, const chunk_range *ranges, worker_state *workers,
                      unsigned thread_count) {
    partition_job job = {.plan = plan_for(parent, thread_count),
                         .width = parent->width,
                         .workers = workers,
                         .thread_count = thread_count,
                         .ranges = ranges};
    assert(job.plan.child_count <= MAX_CHILDREN);
    parent->children =
        enig_pool_alloc(&workers->pool, job.plan.child_count * sizeof *parent->children);
    if (!parent->children)
        return false;
    enig_threads_run(thread_count, distribute_ranges, &job);
    if (job.out_of_memory)
        return false;
    parent->keys = NULL;
    collect_children(parent, &job);
    return true;
}

bool enig_partition_leaf(bucket *leaf, worker_state *worker) {
    chunk_range whole_list = {leaf->keys, NULL};
    return partition(leaf, &whole_list, worker, 1);
}

// ---- Building the root

// Builds a bucket from all the stored keys of one width, and partitions it if necessary. Each
// worker distributes the keys that it stored.
static bool build_subtree(bucket *result, key_width width, size_t first_index,
                          worker_state *workers, unsigned thread_count) {
    chunk_range ranges[MAX_THREADS];
    chunk *keys = NULL;
    value_stats overall = EMPTY_STATS;
    for (unsigned i = 0; i < thread_count; i++) {
        ranges[i].end = keys;
        keys = enig_chunk_list_finish(workers[i].store.lists[width], keys);
        ranges[i].first = keys;
        overall = combine_stats(overall, workers[i].store.stats[width]);
    }
    *result = (bucket){.low = overall.low,
                       .high = overall.high,
                       .first_index = first_index,
                       .count = chunk_list_bytes(keys) / key_bytes(width),
                       .width = width,
                       .keys = keys};
    // A single thread can sort a dense bucket whole by counting, but several threads need children
    // to share among them.
    bool threads_need_children =
        thread_count > 1 && bucket_bytes(result) > MAX_LEAF_BYTES && overall.low < overall.high;
    if (can_sort_directly(result) && !threads_need_children)
        return true;
    return partition(result, ranges, workers, thread_count);
}

// Appends the children of `subtree` to the root. If `subtree` is a leaf, it is appended itself.
static void attach_to_root(bucket *root, const bucket *subtree) {
    if (subtree->count == 0)
        return;
    const bucket *attached = subtree->children ? subtree->children : subtree;
    size_t count = subtree->children ? subtree->child_count : 1;
    memcpy(root->children + root->child_count, attached, count * sizeof *attached);
    root->child_count += count;
    root->count += subtree->count;
}

bool enig_partition_stores(bucket *root, worker_state *workers, unsigned thread_count) {
    bucket subtree_32;
    bucket subtree_64;
    if (!build_subtree(&subtree_32, KEY_32, 0, workers, thread_count) ||
        !build_subtree(&subtree_64, KEY_64, subtree_32.count, workers, thread_count))
        return false;
    size_t max_children = subtree_32.child_count + subtree_64.child_count + KEY_WIDTH_COUNT;
    *root = (bucket){.children = enig_pool_alloc(&workers->pool, max_children * sizeof *root)};
    if (!root->children)
        return false;
    attach_to_root(root, &subtree_32);
    attach_to_root(root, &subtree_64);
    return true;
}
