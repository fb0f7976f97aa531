// Defines one kernel: the inner loops for the code path and the key width that the build selects.
// The loops are static functions in headers, so that each compilation exports only KERNEL_NAME.
#include "lib/solver/kernel.h"

#include "lib/solver/kernel/bin_sort.h"
#include "lib/solver/kernel/copy.h"
#include "lib/solver/kernel/quicksort.h"
#include "lib/solver/kernel/reductions.h"
#include "lib/solver/kernel/scatter.h"
#include "lib/solver/kernel/small_sort.h"

const solver_kernel KERNEL_NAME = {
    .copy = copy_to_keys,
    .scatter = scatter,
    .split_at_pivot = split_at_pivot,
    .bin_sort = bin_sort,
    .quicksort = quicksort_leaf,
    .sort_small = sort_small,
    .reduce = {[REDUCE_ROWS] = reduce_rows, [REDUCE_STAIRCASE] = reduce_staircase},
};
