// One kernel: the inner loops for the CPU path and the width of key that the build names. They are
// in headers so that each compilation needs only one name of its own.
#include "rank/kernel.h"

#include "rank/kernel/bins.h"
#include "rank/kernel/copy.h"
#include "rank/kernel/deal.h"
#include "rank/kernel/folds.h"
#include "rank/kernel/quicksort.h"
#include "rank/kernel/small_sort.h"

const rank_kernel KERNEL_NAME = {
    .copy = copy_to_keys,
    .scatter = scatter,
    .halve = halve,
    .sort_in_bins = sort_in_bins,
    .quicksort = quicksort_leaf,
    .sort_small = sort_small,
    .fold = {[FOLD_ROWS] = fold_rows, [FOLD_STAIRCASE] = fold_staircase},
};
