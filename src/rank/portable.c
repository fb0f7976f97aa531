#define KERNEL enig_kernel_portable
#define TARGET
#include "rank/kernel_template.h"
