#include "rank/bucket.h"

#include "base/team.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// Small children sort within the first-level cache, but past USUAL_PRECISION the ends of the lists
// outgrow it. More children then pay only if that spares them a partition of their own, and only in
// a small team, since each worker has a part-filled chunk in every child.
enum {
    SMALL_CHILD_BYTES = 1 << 15,
    USUAL_PRECISION = 9,
    MOST_PRECISION = 12,
    HALVE = 8,
    SMALL_TEAM = 4
};
enum { SAMPLES = 128, DEEPEST_HALVING = 12 };

typedef struct {
    const bucket *parent;
    worker *team;
    unsigned size;
    chunk *const *lists; // one for each worker
    scale by;
    bool halving; // at the pivot, in place of the scale
    uint64_t pivot;
    size_t ways;
    atomic_uint next;
} partition_job;

static bool is_leaf(const bucket *of) {
    return of->count * key_bytes(of->width) <= LEAF_BYTES || is_dense(of);
}

static size_t child_of(scale by, uint64_t key) {
    return scale_index(by, (uint32_t)((key - by.low) >> by.floor));
}

// The scale is linear up to about twice a typical key. Where it would still leave half of the keys
// together, as when one value abounds, a pivot among those does more, at a fraction of the cost.
// The sample comes from both ends of a list. If it misleads, that costs time and nothing else.
static void plan(partition_job *job, const chunk *list) {
    const bucket *parent = job->parent;
    uint64_t sample[SAMPLES], range = parent->high - parent->low;
    const chunk *ends[] = {list->next ? list->next : list, list->last};
    for (size_t i = 0; i < SAMPLES; i++)
        sample[i] = key_at(ends[i % 2]->keys, parent->width,
                           ends[i % 2]->bytes / key_bytes(parent->width) * i / SAMPLES);
    enig_sort(sample, SAMPLES);
    size_t bytes = parent->count * key_bytes(parent->width);
    unsigned usual = MAX(MIN(bit_length(bytes / SMALL_CHILD_BYTES), USUAL_PRECISION), 5);
    unsigned enough = bit_length(bytes / (LEAF_BYTES - LEAF_BYTES / 14));
    unsigned bits = bit_length(range),
             linear = MIN(bit_length(sample[SAMPLES / 2] - parent->low) + 1, bits);
    unsigned precision =
        enough <= MOST_PRECISION && job->size <= SMALL_TEAM ? MAX(usual, enough) : usual;
    precision -= MIN(bit_length(bits - linear), precision - 3);
    job->by =
        (scale){parent->low, precision,
                MAX(MAX(linear, precision) - precision, MAX(bits, FRACTION_BITS) - FRACTION_BITS)};
    uint64_t lower = sample[SAMPLES / 4], upper = sample[SAMPLES - SAMPLES / 4];
    job->halving = (child_of(job->by, lower) == child_of(job->by, upper) ||
                    (parent->depth > 0 && bytes <= HALVE * LEAF_BYTES)) &&
                   parent->depth < DEEPEST_HALVING;
    job->pivot = pivot_of(parent->low, parent->high, lower, upper);
    job->ways = job->halving ? 2 : child_of(job->by, parent->high) + 1;
    assert(job->ways <= MOST_CHILDREN);
}

// A chunk that has been emptied is reused while it is in the cache, so this takes little memory.
static void partition_lists(void *context, unsigned member) {
    (void)member;
    partition_job *job = context;
    for (unsigned i; (i = job->next++) < job->size;) {
        worker *each = &job->team[i];
        const rank_kernel *kernel = each->kernels[job->parent->width];
        void **cursors = memset(each->room->cursors, 0, job->ways * sizeof *cursors);
        for (chunk *from = job->lists[i], *next; from && !each->out_of_memory; from = next) {
            each->out_of_memory = job->halving
                                      ? !kernel->halve(from, job->pivot, cursors, &each->pool)
                                      : !kernel->scatter(from, job->by, cursors, &each->pool);
            next = from->next;
            from->next = each->pool.returned;
            each->pool.returned = from;
        }
    }
}

static void partition(bucket *parent, chunk *const *lists, worker *team, unsigned size) {
    const chunk *longest = NULL;
    for (unsigned i = 0; i < size; i++)
        longest = !longest || (lists[i] && lists[i]->total > longest->total) ? lists[i] : longest;
    assert(longest);
    partition_job job = {parent, team, size, lists, .next = 0};
    plan(&job, longest);
    enig_team_run(size, partition_lists, &job);

    parent->keys = NULL;
    parent->children = enig_pool_take(&team->pool, job.ways * sizeof *parent->children);
    team->out_of_memory |= !parent->children;
    bucket child = {.high = parent->low - 1, parent->first, 0, parent->width, parent->depth + 1};
    for (size_t index = 0; index < job.ways && parent->children; index++) {
        child.low = child.high + 1;
        child.high = index + 1 == job.ways ? parent->high
                     : job.halving         ? job.pivot
                                           : scale_start(job.by, index + 1) - 1;
        child.first += child.count;
        child.keys = NULL;
        for (unsigned i = 0; i < size; i++)
            child.keys = enig_chunk_finish(team[i].room->cursors[index], child.keys);
        child.count = child.keys ? child.keys->total / key_bytes(child.width) : 0;
        if (child.keys)
            parent->children[parent->child_count++] = child;
    }
}

bucket enig_bucket_gather(worker *team, unsigned size, int width, size_t first) {
    bucket made = {UINT64_MAX, 0, first, .width = width};
    chunk *lists[TEAM_MAX];
    for (unsigned i = 0; i < size; i++) {
        lists[i] = enig_chunk_finish(team[i].cursors[width], NULL);
        made.count += lists[i] ? lists[i]->total / key_bytes(width) : 0;
        made.low = MIN(made.low, team[i].stored[width].low);
        made.high = MAX(made.high, team[i].stored[width].high);
    }
    if (made.count * key_bytes(width) > LEAF_BYTES && made.low < made.high &&
        (size > 1 || !is_leaf(&made))) {
        partition(&made, lists, team, size);
        return made;
    }
    for (unsigned i = 0; i < size; i++) {
        if (lists[i]) {
            lists[i]->last->next = made.keys;
            made.keys = lists[i];
        }
    }
    return made;
}

// Each partition takes at least 3 bits off the range, so no input takes more than linear time.
void enig_bucket_fold(bucket *self, worker *by, const folding *how) {
    if (self->folded || by->out_of_memory)
        return;
    if (is_leaf(self)) {
        run sorted = by->kernels[self->width]->sort(self, by->room);
        self->fold = enig_run_fold(&sorted, how);
    } else {
        partition(self, (chunk *[]){self->keys}, by, 1);
    }
    for (size_t i = 0; i < self->child_count; i++) {
        bucket *child = &self->children[i];
        enig_bucket_fold(child, by, how);
        if (i == 0)
            self->fold = child->fold;
        else if (child->folded)
            enig_summary_join(&self->fold, child->fold, child->first, how);
    }
    self->folded = !by->out_of_memory;
}

run enig_bucket_run(bucket *self, size_t place, worker *by) {
    while (self->children)
        for (self = self->children; place >= self->first + self->count;)
            self++;
    return by->kernels[self->width]->sort(self, by->room);
}
