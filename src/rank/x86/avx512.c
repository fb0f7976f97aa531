#include "base/cpu.h"

#ifdef HAVE_X86_PATHS
#include "rank/x86/bitonic.h"

#define KERNEL enig_kernel_avx512
#define TARGET TARGET_AVX512
#define THREE_WAY_XOR
#include "rank/kernel_template.h"
#endif
