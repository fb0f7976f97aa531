// The loops that touch every value. kernel/ has them, written once in the operations of simd.h and
// compiled for each CPU path and each width of key.
#ifndef LIB_SOLVER_KERNEL_H
#define LIB_SOLVER_KERNEL_H

#include "lib/base/cpu.h"
#include "lib/solver/bucket_map.h"
#include "lib/solver/workspace.h"

// A small case is filled up with zeros, which have no heaps and change no rank, to a whole number
// of vectors, or to a network that is less than twice its size. Its values must be readable so far.
enum { READ_AHEAD_VALUES = NETWORK_VECTORS / 2 * (CACHE_LINE / sizeof(uint32_t)) };

typedef enum { FOLD_ROWS, FOLD_STAIRCASE, FOLDS } fold_kind;

// Adds up the heaps of ascending keys, of which the first has `rank`. If that is odd, keys[-1] must
// be its left neighbour. Unless `count_big` is set, only the xor is worked out.
typedef heap_sum key_fold(const void *keys, size_t count, uint32_t rank, bool count_big);

typedef struct {
    // Copies values to keys. If one does not fit a key, the extent's `high` does not either.
    extent (*copy)(const uint64_t *values, size_t count, void *keys);

    // These add a chunk's keys to the bags of a bucket's children. False when memory runs out.
    bool (*scatter)(const chunk *from, scale by, bag_cursor *children, memory_pool *pool);
    bool (*halve)(const chunk *from, uint64_t pivot, bag_cursor *children, memory_pool *pool);

    // These write a leaf's keys to space->sorting.sorted, and leave its bag as it is. The bins
    // return false if the keys are too unevenly spread for them.
    bool (*sort_in_bins)(const bucket *leaf, workspace *space);
    void (*quicksort)(const bucket *leaf, workspace *space);

    // Sorts a small case, and returns how many keys that makes with the zeros; 0 if a value does
    // not fit a key. Both arrays need OVERRUN_BYTES to spare.
    size_t (*sort_small)(const uint64_t *values, size_t count, void *sorted, void *spare);

    key_fold *fold[FOLDS];
} rank_kernel;

// One for each width of key.
const rank_kernel *const *enig_kernels_for(cpu_path path);

#endif
