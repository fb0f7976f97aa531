// The Linux implementation of platform.h. The parts that read /proc are in procfs_linux.c.
#include "tester/runner/platform.h"

#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// Older C library headers lack these system call numbers.
#ifndef SYS_close_range
#define SYS_close_range 436
#endif
#ifndef SYS_landlock_create_ruleset
#define SYS_landlock_create_ruleset 444
#define SYS_landlock_add_rule 445
#define SYS_landlock_restrict_self 446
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

// ---- Landlock, the kernel's sandbox for unprivileged processes

// These numbers and the two structs come from <linux/landlock.h>, which older systems lack.
enum {
    CREATE_RULESET_VERSION = 1,
    RULE_PATH_BENEATH = 1,

    ACCESS_WRITE_FILE = 1 << 1,
    ACCESS_MAKE_DEVICE = 1 << 6 | 1 << 11,
    ACCESS_MAKE_OR_REMOVE = (1 << 13) - (1 << 4), // bits 4 and 5 remove files; 6 to 12 make them
    ACCESS_REFER = 1 << 13,                       // moving between folders; since ABI version 2
    ACCESS_TRUNCATE = 1 << 14,                    // since ABI version 3
    SCOPE_SIGNAL = 1 << 1 // sending signals out of the sandbox; since ABI version 6
};

typedef struct {
    uint64_t file_access;
    uint64_t network_access;
    uint64_t scopes;
} landlock_ruleset;

typedef struct __attribute__((packed)) {
    uint64_t allowed_access;
    int32_t fd;
} landlock_path_rule;

// A path that does not exist needs no rule. Any other failure is reported, because a missing rule
// would make a correct program fail.
static bool allow_paths(int ruleset_fd, string_list paths, uint64_t allowed_access) {
    for (size_t i = 0; i < paths.count; i++) {
        landlock_path_rule rule = {allowed_access, open(paths.items[i], O_PATH | O_CLOEXEC)};
        if (rule.fd < 0 && errno == ENOENT)
            continue;
        if (rule.fd < 0 ||
            syscall(SYS_landlock_add_rule, ruleset_fd, RULE_PATH_BENEATH, &rule, 0) != 0)
            return false;
        close(rule.fd);
    }
    return true;
}

bool platform_restrict_writes(string_list folders, string_list files) {
    long abi_version = syscall(SYS_landlock_create_ruleset, NULL, 0, CREATE_RULESET_VERSION);
    if (abi_version < 1)
        return true;

    landlock_ruleset denied = {.file_access = ACCESS_WRITE_FILE | ACCESS_MAKE_OR_REMOVE};
    if (abi_version >= 2)
        denied.file_access |= ACCESS_REFER;
    if (abi_version >= 3)
        denied.file_access |= ACCESS_TRUNCATE;
    if (abi_version >= 6)
        denied.scopes = SCOPE_SIGNAL;
    int ruleset_fd = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    if (ruleset_fd < 0)
        return false;

    uint64_t folder_access = denied.file_access & ~(uint64_t)ACCESS_MAKE_DEVICE;
    uint64_t file_access = denied.file_access & (ACCESS_WRITE_FILE | ACCESS_TRUNCATE);
    return allow_paths(ruleset_fd, folders, folder_access) &&
           allow_paths(ruleset_fd, files, file_access) &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset_fd, 0) == 0;
}
