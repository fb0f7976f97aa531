// The inputs that the user gives with --input.
#ifndef CLI_STRESS_USER_INPUTS_H
#define CLI_STRESS_USER_INPUTS_H

#include "tester/tester.h"

// Each path is a file, a folder of .in files, or "-". Exits with a message if one cannot be read.
void read_user_inputs(arena *memory, string_list paths, tester_settings *settings);
void free_user_inputs(tester_settings *settings);

// True if `path` is one of those files, under any name.
bool is_user_input(const tester_settings *settings, const char *path);

#endif
