// Reduces sorted runs and buckets to summaries, and joins the summaries of neighbours.
#include "lib/solver/reduce.h"

#include "lib/solver/leaf_sort.h"
#include "lib/solver/partition.h"

#include <assert.h>

// Extends `total` with copies of one value, the first of which is at `index`.
static void append_copies(run_summary *total, uint64_t value, size_t index, size_t copies,
                          const reduce_context *context) {
    assert(total->highest <= value);
    heap_sum added =
        context->game->sum_of_copies(value, copies, context->n - index, total->highest);
    total->sum = combine_sums(total->sum, added);
    total->highest = value;
}

void enig_append_summary(run_summary *total, run_summary next, size_t index,
                         const reduce_context *context) {
    append_copies(total, next.lowest, index, 1, context);
    total->sum = combine_sums(total->sum, next.sum);
    total->highest = next.highest;
}

// The scalar reduction. It handles counted runs, and ranks that do not fit the kernel's 32 bits.
static void reduce_scalar(run_summary *total, const sorted_run *run,
                          const reduce_context *context) {
    size_t key_count = run->is_counted ? run->distinct_count : run->count;
    size_t start = 1;
    for (size_t i = 0; i < key_count; i++) {
        size_t end = run->is_counted ? run->cumulative_counts[i] : i + 1;
        append_copies(total, key_at(run->keys, run->width, i), run->first_index + start,
                      end - start, context);
        start = end;
    }
}

run_summary enig_reduce_run(const sorted_run *run, const worker_state *worker,
                            const reduce_context *context) {
    uint64_t lowest = run_value_at(run, run->first_index);
    run_summary result = {.lowest = lowest, .highest = lowest};
    size_t second_rank = context->n - run->first_index - 1;
    if (run->is_counted || second_rank != (uint32_t)second_rank) {
        reduce_scalar(&result, run, context);
        return result;
    }
    reduce_function *reduce = worker->kernels[run->width]->reduce[context->game->reduction];
    const void *second_key = (const char *)run->keys + key_bytes(run->width);
    result.sum =
        reduce(second_key, run->count - 1, (uint32_t)second_rank, context->count_big_heaps);
    result.highest = run_value_at(run, run->first_index + run->count - 1);
    return result;
}

static bool reduce_children(bucket *node, worker_state *worker, const reduce_context *context) {
    for (size_t i = 0; i < node->child_count; i++) {
        bucket *child = &node->children[i];
        if (!enig_reduce_bucket(child, worker, context))
            return false;
        if (i == 0)
            node->summary = child->summary;
        else
            enig_append_summary(&node->summary, child->summary, child->first_index, context);
    }
    return true;
}

bool enig_reduce_bucket(bucket *node, worker_state *worker, const reduce_context *context) {
    if (can_sort_directly(node)) {
        sorted_run run = enig_sort_leaf(node, worker);
        node->summary = enig_reduce_run(&run, worker, context);
    } else if (!enig_partition_leaf(node, worker) || !reduce_children(node, worker, context)) {
        return false;
    }
    node->is_reduced = true;
    return true;
}
