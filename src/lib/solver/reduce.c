#include "lib/solver/reduce.h"

#include "lib/solver/leaf_sort.h"
#include "lib/solver/partition.h"

#include <assert.h>

static void add_equals(run_summary *total, uint64_t value, size_t place, size_t copies,
                       const fold_context *context) {
    assert(total->highest <= value);
    heap_sum added =
        context->game->sum_of_equals(value, copies, context->n - place, total->highest);
    total->sum = join_sums(total->sum, added);
    total->highest = value;
}

void enig_fold_join(run_summary *total, run_summary next, size_t place,
                    const fold_context *context) {
    add_equals(total, next.lowest, place, 1, context);
    total->sum = join_sums(total->sum, next.sum);
    total->highest = next.highest;
}

// For a counted run, and for ranks that are too large for the kernel.
static void fold_value_by_value(run_summary *total, const sorted_run *run,
                                const fold_context *context) {
    size_t keys = run->counted ? run->distinct : run->count;
    size_t done = 1;
    for (size_t i = 0; i < keys; i++) {
        size_t end = run->counted ? run->ends[i] : i + 1;
        add_equals(total, key_at(run->keys, run->width, i), run->first + done, end - done, context);
        done = end;
    }
}

run_summary enig_fold_run(const sorted_run *run, const worker *by, const fold_context *context) {
    uint64_t lowest = run_value(run, run->first);
    run_summary made = {.lowest = lowest, .highest = lowest};
    size_t second_rank = context->n - run->first - 1;
    if (run->counted || second_rank != (uint32_t)second_rank) {
        fold_value_by_value(&made, run, context);
        return made;
    }
    key_fold *fold = by->kernels[run->width]->fold[context->game->fold];
    const void *second_key = (const char *)run->keys + key_bytes(run->width);
    made.sum = fold(second_key, run->count - 1, (uint32_t)second_rank, context->count_big);
    made.highest = run_value(run, run->first + run->count - 1);
    return made;
}

static bool fold_children(bucket *self, worker *by, const fold_context *context) {
    for (size_t i = 0; i < self->child_count; i++) {
        bucket *child = &self->children[i];
        if (!enig_fold_bucket(child, by, context))
            return false;
        if (i == 0)
            self->summary = child->summary;
        else
            enig_fold_join(&self->summary, child->summary, child->first, context);
    }
    return true;
}

bool enig_fold_bucket(bucket *self, worker *by, const fold_context *context) {
    if (fits_the_workspace(self)) {
        sorted_run run = enig_leaf_sort(self, by);
        self->summary = enig_fold_run(&run, by, context);
    } else if (!enig_partition_leaf(self, by) || !fold_children(self, by, context)) {
        return false;
    }
    self->folded = true;
    return true;
}
