#include "lib/solver/partition.h"

#include "lib/base/sort.h"
#include "lib/base/threads.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// ---- Choosing the children

enum {
    // Children of this size are sorted within the first-level cache.
    IDEAL_CHILD_BYTES = 32 << 10,
    // The cache lines at the ends of 2^9 bags fill that cache too. More children pay only if that
    // spares them a partition of their own, and only in a small team, since each worker has a
    // part-filled chunk in every child.
    USUAL_PRECISION = 9,
    MOST_PRECISION = 12,
    SMALL_TEAM = 4,
    // Values up to 10^9 use only 93% of a scale that ends at 2^30, so children come out that much
    // larger than planned.
    PLANNED_LEAF_BYTES = LEAF_BYTES / 100 * 93,
    // Every partition by a scale takes 3 bits or more off the range, so time is linear on any
    // input. A scale of one octave has 2 bits more than that, to give up to further octaves.
    LEAST_PRECISION = 3,
    LEAST_USUAL_PRECISION = 5,

    SAMPLES = 128, // their quartiles are within 4% of the true ones, as a rule
    // Three halvings take a bucket of this size down to leaves, with no scatter.
    MOST_HALVED_BYTES = 8 * LEAF_BYTES,
    // Halving by a sample takes no sure part off the range, so it must end somewhere. Twelve
    // balanced halvings do as much as the finest scale. A small bucket is then halved in the middle
    // of its range, since a scale would leave more in part-filled chunks than the bucket holds.
    DEEPEST_HALVING = MOST_PRECISION
};

typedef struct {
    bool halves; // at the pivot, into the keys up to it and those above; or else by the scale
    uint64_t pivot;
    scale by;
    size_t children; // of which some may stay empty
} partition_plan;

static unsigned precision_for(size_t bytes, unsigned thread_count) {
    unsigned usual = bit_length(bytes / IDEAL_CHILD_BYTES);
    usual = MIN(usual, USUAL_PRECISION);
    usual = MAX(usual, LEAST_USUAL_PRECISION);
    unsigned for_leaves = bit_length(bytes / PLANNED_LEAF_BYTES);
    if (for_leaves > MOST_PRECISION || thread_count > SMALL_TEAM)
        return usual;
    return MAX(usual, for_leaves);
}

// The scale is linear up to about twice the median. The more octaves follow, the coarser they all
// are, so that there are never more than 2^(MOST_PRECISION + 1) children.
static scale scale_for(const bucket *parent, uint64_t median, unsigned thread_count) {
    unsigned range_bits = bit_length(parent->high - parent->low);
    unsigned linear_bits = MIN(bit_length(median - parent->low) + 1, range_bits);
    unsigned octaves = range_bits - linear_bits;

    unsigned precision = precision_for(bucket_bytes(parent), thread_count);
    precision -= MIN(bit_length(octaves), precision - LEAST_PRECISION);

    unsigned shift = linear_bits > precision ? linear_bits - precision : 0;
    if (range_bits > shift + FRACTION_BITS)
        shift = range_bits - FRACTION_BITS;
    return (scale){.low = parent->low, .shift = shift, .precision = precision};
}

static bool is_nearly_done(const bucket *parent) {
    return parent->depth > 0 && bucket_bytes(parent) <= MOST_HALVED_BYTES;
}

// From chunks all along the bag, so that the order of the input does not mislead. A large bag would
// take too long to walk, and there a late chunk and an early one must do. The newest may be nearly
// empty. A sample that misleads costs time and memory, and changes no answer.
static void draw_sorted_sample(const bucket *parent, uint64_t sample[SAMPLES]) {
    const chunk *ends[] = {parent->keys->next, parent->keys->oldest};
    const chunk *walker = parent->keys;
    for (size_t i = 0; i < SAMPLES; i++) {
        size_t bytes_to_the_end = bucket_bytes(parent) - bucket_bytes(parent) / SAMPLES * i;
        while (is_nearly_done(parent) && bag_bytes(walker->next) >= bytes_to_the_end)
            walker = walker->next;
        const chunk *source = is_nearly_done(parent) ? walker : ends[i % 2];
        size_t keys = source->bytes / key_bytes(parent->width);
        sample[i] = key_at(source->keys, parent->width, keys * i / SAMPLES);
    }
    enig_sort(sample, SAMPLES);
}

// Halving costs a fraction of a scatter. It also does more where the scale would leave half of the
// keys together, as when one value abounds: such input would take half as long again without it.
static partition_plan plan_for(const bucket *parent, unsigned thread_count) {
    if (is_nearly_done(parent) && parent->depth >= DEEPEST_HALVING) {
        uint64_t middle = parent->low + (parent->high - parent->low) / 2;
        return (partition_plan){.halves = true, .pivot = middle, .children = 2};
    }
    uint64_t sample[SAMPLES];
    draw_sorted_sample(parent, sample);
    uint64_t lower_quartile = sample[SAMPLES / 4];
    uint64_t upper_quartile = sample[SAMPLES - SAMPLES / 4];
    scale by = scale_for(parent, sample[SAMPLES / 2], thread_count);

    bool scale_fails = child_of_key(by, lower_quartile) == child_of_key(by, upper_quartile);
    if (parent->depth < DEEPEST_HALVING && (is_nearly_done(parent) || scale_fails)) {
        uint64_t pivot = pivot_between(parent->low, parent->high, lower_quartile, upper_quartile);
        return (partition_plan){.halves = true, .pivot = pivot, .children = 2};
    }
    return (partition_plan){.by = by, .children = child_of_key(by, parent->high) + 1};
}

static uint64_t highest_key_of_child(const bucket *parent, const partition_plan *test_plan,
                                     size_t child) {
    if (child + 1 == test_plan->children)
        return parent->high;
    return test_plan->halves ? test_plan->pivot : least_key_of_child(test_plan->by, child + 1) - 1;
}

// ---- Dealing the keys

// The chunks of a bag from `first` on, as far as the one before `end`.
typedef struct {
    chunk *first;
    chunk *end;
} bag_share;

typedef struct {
    partition_plan test_plan;
    key_width width;
    worker *team;
    unsigned thread_count;
    const bag_share *shares; // one for each worker
    atomic_uint next_share;
    atomic_bool out_of_memory;
} partition_job;

// A chunk that has been emptied is filled again at once, so this takes little more memory.
static bool deal_share(const partition_job *job, bag_share share, worker *by) {
    const rank_kernel *kernel = by->kernels[job->width];
    bag_cursor *children = by->space->children;
    for (size_t i = 0; i < job->test_plan.children; i++)
        children[i] = NULL;
    chunk *from = share.first;
    while (from != share.end) {
        bool dealt = job->test_plan.halves
                         ? kernel->halve(from, job->test_plan.pivot, children, &by->pool)
                         : kernel->scatter(from, job->test_plan.by, children, &by->pool);
        if (!dealt)
            return false;
        chunk *emptied = from;
        from = from->next;
        enig_pool_give_back(&by->pool, emptied);
    }
    return true;
}

static void deal_shares(void *context, unsigned thread_index) {
    (void)thread_index;
    partition_job *job = context;
    for (unsigned i = job->next_share++; i < job->thread_count; i = job->next_share++)
        if (!deal_share(job, job->shares[i], &job->team[i]))
            job->out_of_memory = true;
}

// A child's bag is those that all the workers have filled for it.
static void collect_children(bucket *parent, const partition_job *job) {
    uint64_t low = parent->low;
    size_t first = parent->first;
    for (size_t index = 0; index < job->test_plan.children; index++) {
        chunk *keys = NULL;
        for (unsigned i = 0; i < job->thread_count; i++)
            keys = enig_bag_close(job->team[i].space->children[index], keys);
        bucket child = {.low = low,
                        .high = highest_key_of_child(parent, &job->test_plan, index),
                        .first = first,
                        .count = bag_bytes(keys) / key_bytes(parent->width),
                        .width = parent->width,
                        .depth = parent->depth + 1,
                        .keys = keys};
        if (child.count > 0)
            parent->children[parent->child_count++] = child;
        low = child.high + 1;
        first += child.count;
    }
}

static bool partition(bucket *parent, const bag_share *shares, worker *team,
                      unsigned thread_count) {
    partition_job job = {.test_plan = plan_for(parent, thread_count),
                         .width = parent->width,
                         .team = team,
                         .thread_count = thread_count,
                         .shares = shares};
    assert(job.test_plan.children <= MOST_CHILDREN);
    parent->children =
        enig_pool_take(&team->pool, job.test_plan.children * sizeof *parent->children);
    if (!parent->children)
        return false;
    enig_threads_run(thread_count, deal_shares, &job);
    if (job.out_of_memory)
        return false;
    parent->keys = NULL;
    collect_children(parent, &job);
    return true;
}

bool enig_partition_leaf(bucket *leaf, worker *by) {
    bag_share whole = {leaf->keys, NULL};
    return partition(leaf, &whole, by, 1);
}

// ---- The root

// Makes a bucket of the keys of one width. Each worker deals those that it stored.
static bool gather(bucket *made, key_width width, size_t first, worker *team,
                   unsigned thread_count) {
    bag_share shares[MAX_THREADS];
    chunk *keys = NULL;
    extent all = EMPTY_EXTENT;
    for (unsigned i = 0; i < thread_count; i++) {
        shares[i].end = keys;
        keys = enig_bag_close(team[i].store.bags[width], keys);
        shares[i].first = keys;
        all = join_extents(all, team[i].store.extents[width]);
    }
    *made = (bucket){.low = all.low,
                     .high = all.high,
                     .first = first,
                     .count = bag_bytes(keys) / key_bytes(width),
                     .width = width,
                     .keys = keys};
    // One thread would count a dense bucket whole, but a team needs parts to share.
    bool gives_team_work =
        thread_count > 1 && bucket_bytes(made) > LEAF_BYTES && all.low < all.high;
    if (fits_the_workspace(made) && !gives_team_work)
        return true;
    return partition(made, shares, team, thread_count);
}

// Gives the root a bucket's children or, if it has none, the bucket itself.
static void adopt(bucket *root, const bucket *part) {
    if (part->count == 0)
        return;
    const bucket *adopted = part->children ? part->children : part;
    size_t count = part->children ? part->child_count : 1;
    memcpy(root->children + root->child_count, adopted, count * sizeof *adopted);
    root->child_count += count;
    root->count += part->count;
}

bool enig_partition_stores(bucket *root, worker *team, unsigned thread_count) {
    bucket narrow;
    bucket wide;
    if (!gather(&narrow, NARROW, 0, team, thread_count) ||
        !gather(&wide, WIDE, narrow.count, team, thread_count))
        return false;
    size_t most_children = narrow.child_count + wide.child_count + WIDTHS;
    *root = (bucket){.children = enig_pool_take(&team->pool, most_children * sizeof *root)};
    if (!root->children)
        return false;
    adopt(root, &narrow);
    adopt(root, &wide);
    return true;
}
