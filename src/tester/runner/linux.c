// The Linux implementation of platform.h. The other parts are in procfs_linux.c and
// landlock_linux.c.
#include "tester/runner/platform.h"

#include "os/os.h"

#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// Older C library headers lack this system call number.
#ifndef SYS_close_range
#define SYS_close_range 436
#endif

const uint64_t platform_maxrss_unit = 1024;

const char *platform_own_executable(arena *memory, const char *argv0) {
    if (access("/proc/self/exe", X_OK) == 0)
        return "/proc/self/exe";
    return find_program(memory, argv0);
}

// close_range() needs Linux 5.9.
bool platform_close_from(int first_fd) {
    return syscall(SYS_close_range, first_fd, ~0U, 0) == 0;
}

void platform_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void platform_die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void platform_disable_address_randomisation(void) {
    personality(ADDR_NO_RANDOMIZE);
}
