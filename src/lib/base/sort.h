#ifndef LIB_BASE_SORT_H
#define LIB_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>

// Ascending, in place, in linear time. It stands in for qsort(), which the page does not have.
void enig_sort(uint64_t *values, size_t n);

#endif
