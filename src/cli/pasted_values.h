// Reads the values of one position as people paste them, such as 1 2 3 or [1, 2, 3]. A text that is
// not a list, or that is ambiguous (see view/readings.h), is a usage error.
//
// The values are returned in ascending order, and the caller frees them.
#ifndef CLI_PASTED_VALUES_H
#define CLI_PASTED_VALUES_H

#include "cli/options.h"
#include "lib/base/value_list.h"

// Reads the operands that follow the options.
value_list values_from_arguments(const option_reader *options);

value_list values_from_stdin(const command *subcommand);

// Returns true if an argument that should be a file name is a number, a list, or a piece of a list
// that the shell has split. The numbers need not be valid: 1.5 and 1e9 count too.
bool looks_like_values(const char *argument);

#endif
