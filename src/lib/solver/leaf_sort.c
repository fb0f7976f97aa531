// Chooses the sorting method for a leaf. The counting sort is here, and the other two methods are
// in the kernel.
#include "lib/solver/leaf_sort.h"

#include <string.h>

enum {
    // For a smaller leaf, one or two sorting networks finish before the bins could be set up.
    MIN_BIN_SORT_BYTES = 2 * MAX_NETWORK_VECTORS * CACHE_LINE_BYTES,
    // Leaves with unevenly distributed keys tend to come in long sequences, and a failed bin sort
    // costs roughly a third of the quicksort that must follow it. So each worker keeps a backoff
    // counter. A failure adds 8 to the counter, and each leaf subtracts 1. Bin sort is tried only
    // while the counter is below 8. A single failure therefore skips no leaf, but during repeated
    // failures only 1 leaf in 8 is tried.
    BACKOFF_PER_FAILURE = 8
};

static void count_keys(const bucket *leaf, size_t *copies) {
    for (const chunk *current = leaf->keys; current; current = current->next) {
        prefetch_chunk(current->next);
        size_t count = current->used_bytes / key_bytes(leaf->width);
        for (size_t i = 0; i < count; i++)
            copies[key_at(current->keys, leaf->width, i) - leaf->low]++;
    }
}

static sorted_run counting_sort(const bucket *leaf, workspace *space) {
    uint64_t *values = space->counting.values;
    size_t *cumulative_counts = space->counting.cumulative_counts;
    size_t range = (size_t)(leaf->high - leaf->low) + 1;
    // The two arrays share their memory. The loop below reads each entry of `copies` before it
    // overwrites that entry.
    size_t *copies = cumulative_counts;
    memset(copies, 0, range * sizeof *copies);
    if (range == 1)
        copies[0] = leaf->count;
    else
        count_keys(leaf, copies);

    size_t distinct_count = 0;
    size_t total = 0;
    for (size_t offset = 0; offset < range; offset++) {
        size_t copies_of_value = copies[offset];
        total += copies_of_value;
        values[distinct_count] = leaf->low + offset;
        cumulative_counts[distinct_count] = total;
        distinct_count += copies_of_value > 0;
    }
    return (sorted_run){.first_index = leaf->first_index,
                        .count = leaf->count,
                        .keys = values,
                        .width = KEY_64,
                        .is_counted = true,
                        .distinct_count = distinct_count,
                        .cumulative_counts = cumulative_counts};
}

static bool try_bin_sort(const bucket *leaf, worker_state *worker) {
    if (worker->bin_sort_backoff > 0)
        worker->bin_sort_backoff--;
    if (bucket_bytes(leaf) < MIN_BIN_SORT_BYTES || worker->bin_sort_backoff >= BACKOFF_PER_FAILURE)
        return false;
    if (worker->kernels[leaf->width]->bin_sort(leaf, worker->space))
        return true;
    worker->bin_sort_backoff += BACKOFF_PER_FAILURE;
    return false;
}

sorted_run enig_sort_leaf(const bucket *leaf, worker_state *worker) {
    if (is_dense(leaf))
        return counting_sort(leaf, worker->space);
    if (!try_bin_sort(leaf, worker))
        worker->kernels[leaf->width]->quicksort(leaf, worker->space);
    return (sorted_run){.first_index = leaf->first_index,
                        .count = leaf->count,
                        .keys = worker->space->sorting.sorted,
                        .width = leaf->width};
}
