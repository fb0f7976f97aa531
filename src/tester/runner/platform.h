// What the runner needs beyond POSIX. The files *linux.c implement it for Linux.
// other_posix.c, for macOS and the BSDs, has fallbacks that mostly do nothing.
#ifndef TESTER_RUNNER_PLATFORM_H
#define TESTER_RUNNER_PLATFORM_H

#include "tester/runner/process.h"

#include <sys/types.h>

// ---- Called in the tester

// A path that starts another instance of the running executable. Returns NULL if none is found.
const char *platform_own_executable(arena *memory, const char *argv0);

// Whether platform_sample_descendants() works on this system.
bool platform_can_sample(void);

// The combined usage of all the supervisor's descendants, including those that have left the
// program's process group. Returns zeros if the system cannot tell.
//
// Memory that the processes share counts once. That is slower to measure, so a small overestimate
// is allowed while the total is within `memory_limit`.
process_usage platform_sample_descendants(pid_t supervisor, uint64_t memory_limit);

// ---- Called in the supervisor

// The unit of ru_maxrss, in bytes.
extern const uint64_t platform_maxrss_unit;

// Closes every descriptor from `first_fd` up. Returns false if the system has no call for this.
bool platform_close_from(int first_fd);

// Makes the caller the new parent of any descendant whose own parent exits.
void platform_adopt_orphans(void);

// Kills and reaps all the caller's descendants.
void platform_kill_orphans(void);

// ---- Called in the supervisor's child, between fork() and execv()

void platform_die_with_parent(void);
void platform_disable_address_randomisation(void);

// Each path is a file, or a folder with all that is below it. These two functions enforce as much
// as the system can, and return false if it supports a restriction that could not be applied.
bool platform_restrict_writes(string_list writable);
bool platform_confine(string_list readable, string_list writable); // see run_options.is_confined

#endif
