#include "rank/kernel.h"
#include "rank/network.h"

static uint32_t sorted_parities(const uint32_t values[FEW]) {
    return column_parities(values, 1);
}

static few_summary summarise(const uint64_t *values, size_t count) {
    uint32_t narrow[FEW] = {0};
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= values[i];
        narrow[i] = (uint32_t)values[i];
    }
    uint32_t parities = sort_for_parities(narrow);
    return (few_summary){parities, narrow[1], any <= UINT32_MAX};
}

#define KERNEL enig_kernel_portable
#define TARGET
#include "rank/kernel_template.h"
