#include "base/cpu.h"

#ifdef HAVE_X86_PATHS
#include "rank/x86/bitonic.h"

#define KERNEL enig_kernel_avx2
#define TARGET TARGET_AVX2
#include "rank/kernel_template.h"
#endif
