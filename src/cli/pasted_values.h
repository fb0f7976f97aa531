// The values of one position, as people paste them. A text that is no list, or that has two
// readings, is a usage error. The values come in ascending order, for the caller to free.
#ifndef CLI_PASTED_H
#define CLI_PASTED_H

#include "cli/options.h"
#include "lib/base/value_list.h"

// From the arguments after the options.
value_list argument_values(const option_reader *from);

// From standard input.
value_list piped_values(const command *of);

#endif
