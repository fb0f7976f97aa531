// A kernel is the solver's inner loops, compiled for one code path and one key width. The loops are
// in kernel/. They use the operations of simd.h, so one source serves every code path.
#ifndef LIB_SOLVER_KERNEL_H
#define LIB_SOLVER_KERNEL_H

#include "lib/base/cpu.h"
#include "lib/solver/bucket_map.h"
#include "lib/solver/workspace.h"

// A small case is padded with zeros, which add no heaps and change no rank. It is padded to a whole
// number of vectors, or to the size of a sorting network, which is less than twice its own size.
// The kernel loads the padding before it masks it, so this many values past the end must be
// readable.
enum { READ_AHEAD_VALUES = MAX_NETWORK_VECTORS / 2 * (CACHE_LINE_BYTES / sizeof(uint32_t)) };

typedef enum { REDUCE_ROWS, REDUCE_STAIRCASE, REDUCTION_COUNT } reduction_kind;

// Computes the heap sum of ascending keys, the first of which has the given rank. If that rank is
// odd, keys[-1] must be the next lower key. Unless `count_big_heaps` is set, only the xor is
// computed.
typedef heap_sum reduce_function(const void *keys, size_t count, uint32_t rank,
                                 bool count_big_heaps);

typedef struct {
    // Copies values to keys. If any value is too large for a key, the result's `high` is also too
    // large for a key.
    value_stats (*copy)(const uint64_t *values, size_t count, void *keys);

    // These two distribute the keys of a chunk among the chunk lists of a bucket's children. They
    // return false if memory runs out.
    bool (*scatter)(const chunk *source, bucket_map map, chunk_cursor *children, memory_pool *pool);
    bool (*split_at_pivot)(const chunk *source, uint64_t pivot, chunk_cursor *children,
                           memory_pool *pool);

    // These two write a leaf's keys in ascending order to space->sorting.sorted, and leave its
    // chunk list unchanged. bin_sort() returns false if the keys are spread too unevenly.
    bool (*bin_sort)(const bucket *leaf, workspace *space);
    void (*quicksort)(const bucket *leaf, workspace *space);

    // Sorts a small case, and returns the number of keys including the padding. Returns 0 if a
    // value is too large for a key. `sorted` and `scratch` each need OVERRUN_BYTES of extra room.
    size_t (*sort_small)(const uint64_t *values, size_t count, void *sorted, void *scratch);

    reduce_function *reduce[REDUCTION_COUNT];
} solver_kernel;

// Returns the kernels of a code path, indexed by key_width.
const solver_kernel *const *enig_kernels_for(cpu_path path);

#endif
