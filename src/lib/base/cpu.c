#include "lib/base/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *const enig_cpu_names[CPU_PATH_COUNT] = {
    [CPU_PLAIN] = "plain", [CPU_128] = "portable", [CPU_AVX2] = "avx2", [CPU_AVX512] = "avx512"};

#if defined(HAVE_AVX_PATHS)
// __builtin_cpu_supports() would do, but it knows lzcnt and f16c only from GCC 11.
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

// Which registers the system saves when it switches threads.
static unsigned saved_state(void) {
    unsigned state;
    __asm__ volatile("xgetbv" : "=a"(state) : "c"(0) : "edx");
    return state;
}

static cpu_path best_in_hardware(void) {
    enum { YMM_STATE = 0x06, ZMM_STATE = 0xe6 };
    unsigned basic = ask(1).c;
    if (!has_all(basic, bit_SSE3 | bit_SSSE3 | bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT))
        return CPU_PLAIN;
    if (!has_all(basic, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C))
        return CPU_128;
    registers newer = ask(7);
    bool has_avx2 = has_all(saved_state(), YMM_STATE) &&
                    has_all(newer.b, bit_AVX2 | bit_BMI | bit_BMI2) &&
                    has_all(ask(0x80000001).c, bit_LZCNT);
    if (!has_avx2)
        return CPU_128;
    bool has_avx512 = has_all(saved_state(), ZMM_STATE) &&
                      has_all(newer.b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
                      has_all(newer.c, bit_AVX512VBMI | bit_AVX512VBMI2);
    return has_avx512 ? CPU_AVX512 : CPU_AVX2;
}

static bool is_made_by_amd(void) {
    return ask(0).b == signature_AMD_ebx;
}
#else
static cpu_path best_in_hardware(void) {
#ifdef HAVE_128_PATH
    return CPU_128;
#else
    return CPU_PLAIN;
#endif
}

static bool is_made_by_amd(void) {
    return false;
}
#endif

static cpu_path choose(void) {
    cpu_path best = best_in_hardware();
    const char *cap = getenv("ENIGMATIC_CPU");
    for (cpu_path path = CPU_PLAIN; cap && path < best; path++)
        if (strcmp(cap, enig_cpu_names[path]) == 0)
            return path;
    return best;
}

// Asking is slow in a virtual machine, so it is done once. Threads that race store the same
// answers.
static atomic_bool has_asked;
static _Atomic cpu_path chosen_path;
static atomic_bool wants_prefetch;

static void ask_once(void) {
    if (has_asked)
        return;
    chosen_path = choose();
    wants_prefetch = !is_made_by_amd();
    has_asked = true;
}

cpu_path enig_cpu_path(void) {
    ask_once();
    return chosen_path;
}

bool enig_cpu_wants_prefetch(void) {
    ask_once();
    return wants_prefetch;
}
