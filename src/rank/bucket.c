#include "rank/bucket.h"

#include "base/team.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

// Small children sort within the first-level cache, but past USUAL_PRECISION the ends of the lists
// outgrow it. More children then pay only if that spares them a partition of their own, and only in
// a small team, since each worker has a part-filled chunk in every child.
enum { SMALL_CHILD_BYTES = 1 << 15, USUAL_PRECISION = 9, MOST_PRECISION = 12, SMALL_TEAM = 4 };
enum { SAMPLES = 128, HALVED_BYTES = 8 * LEAF_BYTES, DEEPEST_HALVING = 12 };

typedef struct {
    const bucket *parent;
    worker *team;
    unsigned size;
    chunk *const *lists; // worker i takes the chunks from lists[i + 1] up to lists[i]
    scale by;
    size_t ways;
    atomic_uint next;
} partition_job;

static size_t bytes_of(const bucket *of) {
    return of->count * key_bytes(of->width);
}

static size_t child_of(scale by, uint64_t key) {
    return by.precision ? scale_index(by, (uint32_t)((key - by.low) >> by.floor)) : key > by.pivot;
}

// The scale is linear up to about twice the median. The more octaves follow, the coarser they are.
static scale scale_for(const bucket *parent, uint64_t median, unsigned team_size) {
    unsigned usual = MAX(MIN(bit_length(bytes_of(parent) / SMALL_CHILD_BYTES), USUAL_PRECISION), 5);
    unsigned enough = bit_length(bytes_of(parent) / (LEAF_BYTES - LEAF_BYTES / 14));
    unsigned precision =
        enough > MOST_PRECISION || team_size > SMALL_TEAM ? usual : MAX(usual, enough);
    unsigned bits = bit_length(parent->high - parent->low);
    unsigned linear = MIN(bit_length(median - parent->low) + 1, bits);
    precision -= MIN(bit_length(bits - linear), precision - 3);
    unsigned floor = MAX(linear - MIN(linear, precision), bits - MIN(bits, FRACTION_BITS));
    return (scale){parent->low, 0, precision, floor};
}

// Halving costs a fraction of a scatter, and does more where the scale would leave half of the keys
// together, as when one value abounds. If the sample misleads, that costs time and nothing else.
static scale plan(const bucket *parent, unsigned team_size) {
    uint64_t sample[SAMPLES];
    const chunk *list = parent->keys, *ends[] = {list->next, list->last};
    for (size_t i = 0; i < SAMPLES; i++)
        sample[i] = key_at(ends[i % 2]->keys, parent->width,
                           ends[i % 2]->bytes / key_bytes(parent->width) * i / SAMPLES);
    enig_sort(sample, SAMPLES);
    scale by = scale_for(parent, sample[SAMPLES / 2], team_size);
    uint64_t lower = sample[SAMPLES / 4], upper = sample[SAMPLES - SAMPLES / 4];
    bool nearly_done = parent->depth > 0 && bytes_of(parent) <= HALVED_BYTES;
    if (parent->depth < DEEPEST_HALVING &&
        (nearly_done || child_of(by, lower) == child_of(by, upper)))
        return (scale){.pivot = pivot_of(parent->low, parent->high, lower, upper)};
    return by;
}

// A chunk that has been emptied is reused while it is in the cache, so this takes little memory.
static void partition_lists(void *context, unsigned member) {
    (void)member;
    partition_job *job = context;
    for (unsigned i; (i = job->next++) < job->size;) {
        worker *each = &job->team[i];
        const rank_kernel *kernel = each->kernels[job->parent->width];
        void **cursors = memset(each->room->cursors, 0, job->ways * sizeof *cursors);
        for (chunk *from = job->lists[i + 1], *next; from != job->lists[i]; from = next) {
            each->out_of_memory =
                each->out_of_memory || !kernel->scatter(from, job->by, cursors, &each->pool);
            next = from->next;
            from->next = each->pool.returned;
            each->pool.returned = from;
        }
    }
}

static void partition(bucket *parent, chunk *const *lists, worker *team, unsigned size) {
    scale by = plan(parent, size);
    size_t ways = child_of(by, parent->high) + 1;
    assert(ways <= MOST_CHILDREN);
    enig_team_run(size, partition_lists, &(partition_job){parent, team, size, lists, by, ways, 0});
    parent->keys = NULL;
    parent->children = enig_pool_take(&team->pool, ways * sizeof *parent->children);
    team->out_of_memory |= !parent->children;
    bucket child = {.high = parent->low - 1, parent->first, 0, parent->width, parent->depth + 1};
    for (size_t index = 0; index < ways && parent->children; index++) {
        child.low = child.high + 1;
        child.high = index + 1 == ways ? parent->high : scale_start(by, index + 1) - 1;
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
    chunk *lists[TEAM_MAX + 1] = {NULL};
    for (unsigned i = 0; i < size; i++) {
        made.keys = lists[i + 1] = enig_chunk_finish(team[i].cursors[width], lists[i]);
        made.low = MIN(made.low, team[i].stored[width].low);
        made.high = MAX(made.high, team[i].stored[width].high);
    }
    made.count = made.keys ? made.keys->total / key_bytes(width) : 0;
    if (bytes_of(&made) > LEAF_BYTES && made.low < made.high && (size > 1 || !is_dense(&made)))
        partition(&made, lists, team, size);
    return made;
}

// Past DEEPEST_HALVING each partition takes 3 bits or more off the range, so time is always linear.
void enig_bucket_fold(bucket *self, worker *by, const folding *how) {
    if (self->folded || by->out_of_memory)
        return;
    if (bytes_of(self) <= LEAF_BYTES || is_dense(self)) {
        run sorted = by->kernels[self->width]->sort(self, by->room, &by->lumpy);
        self->fold = enig_run_fold(&sorted, how);
    } else {
        partition(self, (chunk *[]){NULL, self->keys}, by, 1);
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
    return by->kernels[self->width]->sort(self, by->room, &by->lumpy);
}
