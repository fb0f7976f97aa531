#include "lib/solver/small.h"

// Up to here no vector of 512 bits repays its latency: 8 values take a fifth less time without.
enum { SHORT_CASE = 16 };

void enig_small_open(small_solver *self, const tuned_game *game, bool count_big, cpu_path path) {
    self->kernels = enig_kernels_for(path);
    self->short_kernels = enig_kernels_for(path == CPU_AVX512 ? CPU_AVX2 : path);
    self->game = game;
    self->count_big = count_big;
}

heap_sum enig_small_solve(small_solver *self, const uint64_t *values, size_t n, sorted_run *run) {
    if (n <= TINY_CASE) {
        *run = (sorted_run){.count = n, .keys = self->sorted, .width = WIDE};
        return self->game->solve_tiny(values, n, self->sorted);
    }
    const rank_kernel *const *kernels = n <= SHORT_CASE ? self->short_kernels : self->kernels;
    key_width width = width_of_value(values[0]);
    size_t keys = kernels[width]->sort_small(values, n, self->sorted, self->spare);
    if (keys == 0) {
        width = WIDE;
        keys = kernels[width]->sort_small(values, n, self->sorted, self->spare);
    }
    const char *after_zeros = (const char *)self->sorted + (keys - n) * key_bytes(width);
    *run = (sorted_run){.count = n, .keys = after_zeros, .width = width};
    key_fold *fold = kernels[width]->fold[self->game->fold];
    return fold(self->sorted, keys, (uint32_t)keys, self->count_big);
}
