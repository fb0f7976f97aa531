// One kernel: the inner loops for the CPU path and the width of key that the build names. They are
// in headers so that each compilation needs only one name of its own.
#include "lib/solver/kernel.h"

#include "lib/solver/kernel/bin_sort.h"
#include "lib/solver/kernel/copy.h"
#include "lib/solver/kernel/quicksort.h"
#include "lib/solver/kernel/reductions.h"
#include "lib/solver/kernel/scatter.h"
#include "lib/solver/kernel/small_sort.h"

const rank_kernel KERNEL_NAME = {
    .copy = copy_to_keys,
    .scatter = scatter,
    .halve = halve,
    .sort_in_bins = sort_in_bins,
    .quicksort = quicksort_leaf,
    .sort_small = sort_small,
    .fold = {[FOLD_ROWS] = fold_rows, [FOLD_STAIRCASE] = fold_staircase},
};
