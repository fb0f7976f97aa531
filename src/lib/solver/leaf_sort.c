#include "lib/solver/leaf_sort.h"

#include <string.h>

enum {
    // Below this, a network or two does it sooner than the bins can be set up.
    LEAST_BINNED_BYTES = 2 * NETWORK_VECTORS * CACHE_LINE,
    // Lumpy leaves come in long stretches, and a failed try at the bins costs perhaps a third of
    // the quicksort that must follow. So each failure adds this much distrust, each leaf takes 1
    // away, and the bins are tried only below it. One failure is forgiven at once; in a lumpy
    // stretch 1 leaf in 8 is tried.
    DISTRUST_OF_A_FAILURE = 8
};

static void count_keys(const bucket *leaf, size_t *copies) {
    for (const chunk *part = leaf->keys; part; part = part->next) {
        prefetch_chunk(part->next);
        size_t count = part->bytes / key_bytes(leaf->width);
        for (size_t i = 0; i < count; i++)
            copies[key_at(part->keys, leaf->width, i) - leaf->low]++;
    }
}

static sorted_run count_dense(const bucket *leaf, workspace *space) {
    uint64_t *values = space->counting.values;
    size_t *ends = space->counting.ends;
    size_t range = (size_t)(leaf->high - leaf->low) + 1;
    size_t *copies = ends; // each entry is read before the list of ends reaches it
    memset(copies, 0, range * sizeof *copies);
    if (range == 1)
        copies[0] = leaf->count;
    else
        count_keys(leaf, copies);

    size_t distinct = 0;
    size_t total = 0;
    for (size_t offset = 0; offset < range; offset++) {
        size_t here = copies[offset];
        total += here;
        values[distinct] = leaf->low + offset;
        ends[distinct] = total;
        distinct += here > 0;
    }
    return (sorted_run){.first = leaf->first,
                        .count = leaf->count,
                        .keys = values,
                        .width = WIDE,
                        .counted = true,
                        .distinct = distinct,
                        .ends = ends};
}

static bool try_bins(const bucket *leaf, worker *by) {
    if (by->distrust > 0)
        by->distrust--;
    if (bucket_bytes(leaf) < LEAST_BINNED_BYTES || by->distrust >= DISTRUST_OF_A_FAILURE)
        return false;
    if (by->kernels[leaf->width]->sort_in_bins(leaf, by->space))
        return true;
    by->distrust += DISTRUST_OF_A_FAILURE;
    return false;
}

sorted_run enig_leaf_sort(const bucket *leaf, worker *by) {
    if (is_dense(leaf))
        return count_dense(leaf, by->space);
    if (!try_bins(leaf, by))
        by->kernels[leaf->width]->quicksort(leaf, by->space);
    return (sorted_run){.first = leaf->first,
                        .count = leaf->count,
                        .keys = by->space->sorting.sorted,
                        .width = leaf->width};
}
