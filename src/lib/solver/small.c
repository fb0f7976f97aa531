// Sorts a small case with the narrowest keys that hold its values.
#include "lib/solver/small.h"

// Up to this many values, the latency of 512-bit vectors outweighs their width. A case of 8 values
// takes a fifth less time without them.
enum { MAX_VALUES_FOR_SHORT_VECTORS = 16 };

void enig_small_init(small_solver *self, const tuned_game *game, bool count_big_heaps,
                     cpu_path path) {
    self->kernels = enig_kernels_for(path);
    self->short_vector_kernels = enig_kernels_for(path == CPU_AVX512 ? CPU_AVX2 : path);
    self->game = game;
    self->count_big_heaps = count_big_heaps;
}

heap_sum enig_small_solve(small_solver *self, const uint64_t *values, size_t n, sorted_run *run) {
    if (n <= MAX_TINY_CASE) {
        *run = (sorted_run){.count = n, .keys = self->sorted, .width = KEY_64};
        return self->game->solve_tiny(values, n, self->sorted);
    }
    const solver_kernel *const *kernels =
        n <= MAX_VALUES_FOR_SHORT_VECTORS ? self->short_vector_kernels : self->kernels;
    key_width width = width_of_value(values[0]);
    size_t padded_count = kernels[width]->sort_small(values, n, self->sorted, self->scratch);
    if (padded_count == 0) {
        width = KEY_64;
        padded_count = kernels[width]->sort_small(values, n, self->sorted, self->scratch);
    }
    const char *after_padding = (const char *)self->sorted + (padded_count - n) * key_bytes(width);
    *run = (sorted_run){.count = n, .keys = after_padding, .width = width};
    reduce_function *reduce = kernels[width]->reduce[self->game->reduction];
    return reduce(self->sorted, padded_count, (uint32_t)padded_count, self->count_big_heaps);
}
