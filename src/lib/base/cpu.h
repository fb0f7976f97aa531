// Chooses the code path, which is the instruction set that the solver and the parser use. The
// choice is made once, at run time.
#ifndef LIB_BASE_CPU_H
#define LIB_BASE_CPU_H

#include <stdbool.h>

// Clang 18 to 21 enable the 512-bit registers only if the target also names the evex512 feature.
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define EVEX512_FEATURE ",evex512"
#else
#define EVEX512_FEATURE ""
#endif

// cpu.c must check for every CPU feature that these attributes name.
#if defined(__x86_64__)
#define HAVE_128_PATH 1
#define HAVE_AVX_PATHS 1
#define TARGET_128 __attribute__((target("sse4.2,popcnt")))
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target("avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,"       \
                          "popcnt" EVEX512_FEATURE)))
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HAVE_128_PATH 1
#define TARGET_128
#endif

// A CPU that supports a code path also supports all the code paths before it.
typedef enum { CPU_PLAIN, CPU_128, CPU_AVX2, CPU_AVX512, CPU_PATH_COUNT } cpu_path;

// The name of each code path in the environment variable ENIGMATIC_CPU.
extern const char *const enig_cpu_names[CPU_PATH_COUNT];

// Returns the fastest code path that this machine supports and that ENIGMATIC_CPU allows.
cpu_path enig_cpu_path(void);

// Returns whether a loop that scatters keys should prefetch the target of every store. Without the
// prefetch, Intel's Ice Lake waits for the cache lines one by one. AMD's Zen 4 overlaps the cache
// misses by itself, so the prefetch only slows it down. CPUs of other vendors have not been timed,
// and are treated like Intel's.
bool enig_cpu_wants_prefetch(void);

#endif
