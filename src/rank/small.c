#include "rank/small.h"

enum {
    // Up to here no vector repays its latency. Cases of one value take half the time without.
    TINY_CASE = 4,
    // Up to here none of 512 bits does. Cases of 8 values take a fifth less time without.
    SHORT_CASE = 16
};

void enig_small_open(small_solver *self, const tuned_game *game, bool count_big, cpu_path path) {
    self->kernels = enig_kernels_for(path);
    self->short_kernels = enig_kernels_for(path == CPU_AVX512 ? CPU_AVX2 : path);
    self->game = game;
    self->count_big = count_big;
}

// An insertion sort with no branch on a value: each sinks through all those before it.
ALWAYS_INLINE void sort_tiny(const uint64_t *values, size_t n, uint64_t *sorted) {
    for (size_t i = 0; i < n; i++) {
        uint64_t sinking = values[i];
        for (size_t hole = i; hole > 0; hole--) {
            uint64_t other = sorted[hole - 1];
            sorted[hole] = MAX(other, sinking);
            sinking = MIN(other, sinking);
        }
        sorted[0] = sinking;
    }
}

// `n` is a constant, so that the loops unroll and the values stay in registers.
ALWAYS_INLINE heap_sum solve_tiny(small_solver *self, const uint64_t *values, size_t n,
                                  sorted_run *run) {
    uint64_t sorted[TINY_CASE];
    sort_tiny(values, n, sorted);
    *run = (sorted_run){.count = n, .keys = self->sorted, .width = WIDE};
    heap_sum sum = {0};
    uint64_t below = 0;
    for (size_t i = 0; i < n; i++) {
        self->sorted[i] = sorted[i];
        sum = join_sums(sum, self->game->sum_of_equals(sorted[i], 1, n - i, below));
        below = sorted[i];
    }
    return sum;
}

static heap_sum solve_by_kernel(small_solver *self, const uint64_t *values, size_t n,
                                sorted_run *run) {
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

heap_sum enig_small_solve(small_solver *self, const uint64_t *values, size_t n, sorted_run *run) {
    if (n > TINY_CASE)
        return solve_by_kernel(self, values, n, run);
    if (n == 4)
        return solve_tiny(self, values, 4, run);
    if (n == 3)
        return solve_tiny(self, values, 3, run);
    if (n == 2)
        return solve_tiny(self, values, 2, run);
    if (n == 1)
        return solve_tiny(self, values, 1, run);
    return solve_tiny(self, values, 0, run);
}
