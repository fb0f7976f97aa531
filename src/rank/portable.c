#include "rank/network.h"

static uint32_t sorted_parities(const uint32_t values[32]) {
    return column_parities(values, 1);
}

#define KERNEL enig_kernel_portable
#define TARGET
#include "rank/kernel_template.h"
