// The sanitizer build of a C or C++ source. It has AddressSanitizer, UBSan and the C++ library's
// own checks, or as many of these as the toolchain provides.
#ifndef TESTER_TOOLCHAIN_SANITIZERS_H
#define TESTER_TOOLCHAIN_SANITIZERS_H

#include "tester/toolchain/build_steps.h"

built_program build_c_family_with_sanitizers(build *self, size_t mode);

#endif
