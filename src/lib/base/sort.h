// A radix sort of 64-bit values.
#ifndef LIB_BASE_SORT_H
#define LIB_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

// Sorts in ascending order, in place and in linear time. The project uses this function instead of
// qsort() because the WebAssembly build, which the web page uses, has no libc.
void enig_sort(uint64_t *values, size_t n);

#endif
