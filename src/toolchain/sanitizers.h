// Running a program that was built with sanitizers.
#ifndef TOOLCHAIN_SANITIZERS_H
#define TOOLCHAIN_SANITIZERS_H

#include <stdbool.h>

// On some kernels a sanitizer fails to start at random, as often as every other time. So many
// failures in a row mean that it never will.
enum { MOST_FALSE_STARTS = 20 };

// Naming the functions and lines of a report's frames takes far longer than a small run does.
void set_sanitizer_options(bool name_frames);

#endif
