// Detects the features of the CPU, and chooses a code path from them.
#include "lib/base/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *const enig_cpu_names[CPU_PATH_COUNT] = {
    [CPU_PLAIN] = "plain", [CPU_128] = "portable", [CPU_AVX2] = "avx2", [CPU_AVX512] = "avx512"};

#if defined(HAVE_AVX_PATHS)
// This file calls cpuid itself, because __builtin_cpu_supports() knows lzcnt and f16c only from GCC
// 11 on.
#include <cpuid.h>

typedef struct {
    unsigned eax, ebx, ecx, edx;
} cpuid_result;

static cpuid_result cpuid(unsigned leaf) {
    cpuid_result result;
    __cpuid_count(leaf, 0, result.eax, result.ebx, result.ecx, result.edx);
    return result;
}

static bool has_all_bits(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

// Returns XCR0, whose bits say which registers the operating system saves on a context switch.
static unsigned read_xcr0(void) {
    unsigned state;
    __asm__ volatile("xgetbv" : "=a"(state) : "c"(0) : "edx");
    return state;
}

static cpu_path best_supported_path(void) {
    enum { YMM_STATE = 0x06, ZMM_STATE = 0xe6 };
    unsigned basic_features = cpuid(1).ecx;
    if (!has_all_bits(basic_features, bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT))
        return CPU_PLAIN;
    if (!has_all_bits(basic_features, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C))
        return CPU_128;
    cpuid_result extended_features = cpuid(7);
    bool has_avx2 = has_all_bits(read_xcr0(), YMM_STATE) &&
                    has_all_bits(extended_features.ebx, bit_AVX2 | bit_BMI | bit_BMI2) &&
                    has_all_bits(cpuid(0x80000001).ecx, bit_LZCNT);
    if (!has_avx2)
        return CPU_128;
    bool has_avx512 =
        has_all_bits(read_xcr0(), ZMM_STATE) &&
        has_all_bits(extended_features.ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
        has_all_bits(extended_features.ecx, bit_AVX512VBMI | bit_AVX512VBMI2);
    return has_avx512 ? CPU_AVX512 : CPU_AVX2;
}

static bool is_amd_cpu(void) {
    return cpuid(0).ebx == signature_AMD_ebx;
}
#else
static cpu_path best_supported_path(void) {
#ifdef HAVE_128_PATH
    return CPU_128;
#else
    return CPU_PLAIN;
#endif
}

static bool is_amd_cpu(void) {
    return false;
}
#endif

static cpu_path choose_path(void) {
    cpu_path best = best_supported_path();
    const char *requested = getenv("ENIGMATIC_CPU");
    for (cpu_path path = CPU_PLAIN; requested && path < best; path++)
        if (strcmp(requested, enig_cpu_names[path]) == 0)
            return path;
    return best;
}

// The cpuid instruction is slow in a virtual machine, so the results are cached. Threads may race
// to fill the cache, which is harmless because they all store the same values.
static atomic_bool is_detected;
static _Atomic cpu_path chosen_path;
static atomic_bool wants_prefetch;

static void detect_once(void) {
    if (is_detected)
        return;
    chosen_path = choose_path();
    wants_prefetch = !is_amd_cpu();
    is_detected = true;
}

cpu_path enig_cpu_path(void) {
    detect_once();
    return chosen_path;
}

bool enig_cpu_wants_prefetch(void) {
    detect_once();
    return wants_prefetch;
}
