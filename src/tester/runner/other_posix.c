// The fallbacks of platform.h, for macOS, the BSDs and other POSIX systems. Here a run is just a
// process group, and its usage is known only when it has ended.
#include "tester/runner/platform.h"

#include "os/os.h"

#ifdef __APPLE__
const uint64_t platform_maxrss_unit = 1;
#else
const uint64_t platform_maxrss_unit = 1024;
#endif

const char *platform_own_executable(arena *memory, const char *argv0) {
    return find_program(memory, argv0);
}

bool platform_can_sample(void) {
    return false;
}

process_usage platform_sample_descendants(pid_t supervisor, uint64_t memory_limit) {
    (void)supervisor;
    (void)memory_limit;
    return (process_usage){0};
}

bool platform_close_from(int first_fd) {
    (void)first_fd;
    return false;
}

void platform_adopt_orphans(void) {
}

void platform_kill_orphans(void) {
}

void platform_die_with_parent(void) {
}

void platform_disable_address_randomisation(void) {
}

bool platform_restrict_writes(string_list writable) {
    (void)writable;
    return true;
}

bool platform_confine(string_list readable, string_list writable) {
    (void)readable;
    (void)writable;
    return true;
}

const char *process_confinement_gaps(arena *memory) {
    (void)memory;
    return "read and change your files, and use the network";
}
