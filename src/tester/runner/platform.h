// What POSIX does not offer. linux.c has all of it, and other_posix.c makes do.
#ifndef TESTER_RUNNER_KERNEL_H
#define TESTER_RUNNER_KERNEL_H

#include "tester/runner/process.h"

#include <sys/types.h>

// The bytes that 1 stands for in ru_maxrss.
extern const uint64_t kernel_peak_memory_unit;

// A file that starts this very program. `own_program` is its argv[0].
const char *kernel_own_program(arena *memory, const char *own_program);

// Of all that a supervisor has started, however it has hidden. All zeros if that cannot be known.
bool kernel_can_sample(void);
process_usage kernel_sample(pid_t supervisor);

// ---- For a supervisor

bool kernel_close_from(int fd); // false if the system has no call for that
void kernel_adopt_orphans(void);
void kernel_end_orphans(void);

// ---- For its child, before that becomes the program

void kernel_end_with_parent(void);
void kernel_fix_addresses(void);

// It can then write only there. False if the system has such a thing, and it failed.
bool kernel_confine_writing(string_list folders, string_list files);

#endif
