// Which instructions the tuned code may use, decided once at run time.
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

// cpu.c checks every feature that is named here. Clang 18 to 21 leave out the 512-bit registers
// unless they are named too.
#ifdef __x86_64__
#define HAVE_X86_PATHS 1
#if !defined(__clang__) || __clang_major__ < 18 || __clang_major__ > 21
#define WIDE_REGISTERS ""
#else
#define WIDE_REGISTERS ",evex512"
#endif
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define TARGET_AVX512                                                                              \
    __attribute__((target(                                                                         \
        "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,bmi,bmi2,lzcnt,popcnt" WIDE_REGISTERS)))
#endif

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_PATHS } cpu_path;

extern const char *const enig_cpu_names[CPU_PATHS];

// The best path that this machine has and that ENIGMATIC_CPU allows.
cpu_path enig_cpu_path(void);

// Most CPUs fetch the cache lines of scattered stores one by one, unless each is prefetched. On
// AMD's, a prefetch for every store costs more than it saves.
bool enig_cpu_needs_prefetch(void);

#endif
