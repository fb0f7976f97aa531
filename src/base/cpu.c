#include "base/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *const enig_cpu_names[CPU_PATHS] = {"portable", "avx2", "avx512"};

static cpu_path best_in_hardware(void) {
#ifdef HAVE_X86_PATHS
    // Every processor with AVX2 and BMI2 has BMI1, LZCNT and POPCNT too.
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
                    __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
        return wide ? CPU_AVX512 : CPU_AVX2;
    }
#endif
    return CPU_PORTABLE;
}

static cpu_path choose(void) {
    cpu_path best = best_in_hardware();
    const char *cap = getenv("ENIGMATIC_CPU");
    for (cpu_path path = CPU_PORTABLE; cap && path < best; path++)
        if (strcmp(cap, enig_cpu_names[path]) == 0)
            return path;
    return best;
}

cpu_path enig_cpu_path(void) {
    static _Atomic cpu_path chosen = CPU_PATHS;
    if (chosen == CPU_PATHS)
        chosen = choose();
    return chosen;
}
