// Which instructions the tuned code may use, decided once at run time.
#ifndef LIB_BASE_CPU_H
#define LIB_BASE_CPU_H

#include <stdbool.h>

// Clang 18 to 21 leave out the 512-bit registers unless they are named too.
#if defined(__clang__) && __clang_major__ >= 18 && __clang_major__ <= 21
#define WIDE_REGISTERS ",evex512"
#else
#define WIDE_REGISTERS ""
#endif

// cpu.c checks every feature that is named here.
#if defined(__x86_64__)
#define HAVE_128_PATH 1
#define HAVE_AVX_PATHS 1
#define TARGET_128 __attribute__((target("sse4.2,popcnt")))
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target(                                                                         \
        "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,popcnt" WIDE_REGISTERS)))
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#define HAVE_128_PATH 1
#define TARGET_128
#endif

// A CPU that has a path has those before it too.
typedef enum { CPU_PLAIN, CPU_128, CPU_AVX2, CPU_AVX512, CPU_PATH_COUNT } cpu_path;

// As ENIGMATIC_CPU names them.
extern const char *const enig_cpu_names[CPU_PATH_COUNT];

// The best path that this machine has and that ENIGMATIC_CPU allows.
cpu_path enig_cpu_path(void);

// Whether a loop that scatters should prefetch for each store. Without that, an Ice Lake waits for
// the cache lines one by one. A Zen 4 overlaps them by itself, and there it costs more than it
// saves. Makers that have not been timed are taken to be as Intel.
bool enig_cpu_wants_prefetch(void);

#endif
