#include "base/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *const enig_cpu_names[CPU_PATHS] = {"portable", "avx2", "avx512"};

#ifdef HAVE_X86_PATHS
#include <cpuid.h>

typedef struct {
    unsigned a, b, c, d;
} registers;

static registers ask(unsigned leaf) {
    registers answer;
    __cpuid_count(leaf, 0, answer.a, answer.b, answer.c, answer.d);
    return answer;
}

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

// A target implies the older sets, and the system must save the registers that it uses.
static cpu_path best_in_hardware(void) {
    enum { YMM_STATE = 0x06, ZMM_STATE = 0xe6 };
    if (!has_all(ask(1).c, bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT |
                               bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C))
        return CPU_PORTABLE;
    unsigned saved;
    __asm__("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    registers newer = ask(7);
    if (!has_all(saved, YMM_STATE) || !has_all(newer.b, bit_AVX2 | bit_BMI | bit_BMI2) ||
        !has_all(ask(0x80000001).c, bit_LZCNT))
        return CPU_PORTABLE;
    bool wide = has_all(saved, ZMM_STATE) &&
                has_all(newer.b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
                has_all(newer.c, bit_AVX512VBMI | bit_AVX512VBMI2);
    return wide ? CPU_AVX512 : CPU_AVX2;
}

bool enig_cpu_needs_prefetch(void) {
    static atomic_uint maker;
    if (maker == 0)
        maker = ask(0).b;
    return maker != signature_AMD_ebx;
}
#else
bool enig_cpu_needs_prefetch(void) {
    return true;
}

static cpu_path best_in_hardware(void) {
    return CPU_PORTABLE;
}
#endif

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
