// Declarations that the libFuzzer targets share.
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Unlike assert(), this check is also made under NDEBUG. libFuzzer saves the input on SIGABRT.
#define REQUIRE(condition) ((condition) ? (void)0 : abort())

#endif
