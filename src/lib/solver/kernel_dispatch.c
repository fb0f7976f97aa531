// Finds the kernels for a code path.
#include "lib/solver/kernel.h"

// The build gives each compilation of kernel/kernel.c one of these names.
extern const solver_kernel enig_kernel_plain_32, enig_kernel_plain_64;
extern const solver_kernel enig_kernel_128_32, enig_kernel_128_64;
extern const solver_kernel enig_kernel_avx2_32, enig_kernel_avx2_64;
extern const solver_kernel enig_kernel_avx512_32, enig_kernel_avx512_64;

static const solver_kernel *const kernels[CPU_PATH_COUNT][KEY_WIDTH_COUNT] = {
    [CPU_PLAIN] = {&enig_kernel_plain_32, &enig_kernel_plain_64},
#ifdef HAVE_128_PATH
    [CPU_128] = {&enig_kernel_128_32, &enig_kernel_128_64},
#endif
#ifdef HAVE_AVX_PATHS
    [CPU_AVX2] = {&enig_kernel_avx2_32, &enig_kernel_avx2_64},
    [CPU_AVX512] = {&enig_kernel_avx512_32, &enig_kernel_avx512_64},
#endif
};

const solver_kernel *const *enig_kernels_for(cpu_path path) {
    return kernels[path];
}
