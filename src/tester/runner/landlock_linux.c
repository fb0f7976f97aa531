// The restrictions of platform.h, with Landlock: the kernel's sandbox for unprivileged processes. A
// ruleset names the kinds of access that are denied, and each rule allows some of them below a
// path.
#include "tester/runner/platform.h"

#include "util/string_buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// These numbers and structs come from <linux/landlock.h>, which older systems lack.
#ifndef SYS_landlock_create_ruleset
#define SYS_landlock_create_ruleset 444
#define SYS_landlock_add_rule 445
#define SYS_landlock_restrict_self 446
#endif

enum {
    CREATE_RULESET_VERSION = 1,
    RULE_PATH_BENEATH = 1,

    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    MAKE_OR_REMOVE = (1 << 13) - (1 << 4), // bits 4 and 5 remove files; 6 to 12 make them
    MOVE_BETWEEN_FOLDERS = 1 << 13,
    TRUNCATE = 1 << 14,
    CONNECT_TO_NAMED_SOCKET = 1 << 16,

    NETWORK_TCP = 1 << 0 | 1 << 1, // one bit for bind(), and one for connect()
    NETWORK_UDP = 1 << 2 | 1 << 3,

    SCOPE_ABSTRACT_SOCKET = 1 << 0,
    SCOPE_SIGNAL = 1 << 1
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

// What each version of Landlock's interface adds.
static const struct {
    long version;
    landlock_ruleset denied;
    const char *gap; // what a confined run can do without it
} features[] = {
    {1, {.file_access = READ_FILE | READ_FOLDER}, "read your files"},
    {1, {.file_access = WRITE_FILE | MAKE_OR_REMOVE}, "change your files"},
    {2, {.file_access = MOVE_BETWEEN_FOLDERS}, NULL}, // version 1 denies this everywhere
    {3, {.file_access = TRUNCATE}, "truncate your files"},
    {4, {.network_access = NETWORK_TCP}, "use TCP"},
    {6, {.scopes = SCOPE_SIGNAL}, "signal your programs"},
    {6, {.scopes = SCOPE_ABSTRACT_SOCKET}, "use abstract Unix sockets"},
    {9, {.file_access = CONNECT_TO_NAMED_SOCKET}, "use named Unix sockets"},
    {10, {.network_access = NETWORK_UDP}, "use UDP"},
};

// Negative if the kernel has no Landlock.
static long landlock_version(void) {
    return syscall(SYS_landlock_create_ruleset, NULL, 0, CREATE_RULESET_VERSION);
}

const char *process_confinement_gaps(arena *memory) {
    long version = landlock_version();
    string_buffer gaps = string_buffer_new(memory);
    for (size_t i = 0; i < COUNT_OF(features); i++)
        if (version < features[i].version && features[i].gap)
            string_buffer_printf(&gaps, "%s%s", gaps.length > 0 ? ", " : "", features[i].gap);
    return gaps.length > 0 ? gaps.text : NULL;
}

static landlock_ruleset everything_deniable(void) {
    long version = landlock_version();
    landlock_ruleset denied = {0};
    for (size_t i = 0; i < COUNT_OF(features) && features[i].version <= version; i++) {
        denied.file_access |= features[i].denied.file_access;
        denied.network_access |= features[i].denied.network_access;
        denied.scopes |= features[i].denied.scopes;
    }
    return denied;
}

// A path that does not exist needs no rule. Any other failure is reported, because a missing rule
// would make a correct program fail.
static bool allow_paths(int ruleset_fd, string_list paths, uint64_t access) {
    for (size_t i = 0; i < paths.count && access != 0; i++) {
        landlock_path_rule rule = {access, open(paths.items[i], O_PATH | O_CLOEXEC)};
        if (rule.fd < 0 && errno == ENOENT)
            continue;
        struct stat status;
        if (rule.fd < 0 || fstat(rule.fd, &status) != 0)
            return false;
        if (!S_ISDIR(status.st_mode))
            rule.allowed_access &= READ_FILE | WRITE_FILE | TRUNCATE;
        if (syscall(SYS_landlock_add_rule, ruleset_fd, RULE_PATH_BENEATH, &rule, 0) != 0)
            return false;
        close(rule.fd);
    }
    return true;
}

static bool enforce(landlock_ruleset denied, string_list readable, string_list writable) {
    if (denied.file_access == 0)
        return true;
    int ruleset_fd = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    return ruleset_fd >= 0 &&
           allow_paths(ruleset_fd, readable, denied.file_access & (READ_FILE | READ_FOLDER)) &&
           allow_paths(ruleset_fd, writable, denied.file_access & ~(uint64_t)MAKE_DEVICE) &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset_fd, 0) == 0;
}

bool platform_restrict_writes(string_list writable) {
    landlock_ruleset denied = everything_deniable();
    denied.file_access &= ~(uint64_t)(READ_FILE | READ_FOLDER | CONNECT_TO_NAMED_SOCKET);
    denied.network_access = 0;
    denied.scopes &= SCOPE_SIGNAL;
    return enforce(denied, (string_list){0}, writable);
}

// Root's capabilities get around Landlock: for example, they open another process's environment in
// /proc. Only CAP_DAC_OVERRIDE stays, because a student's files may belong to another user. After
// PR_SET_NO_NEW_PRIVS, execve() does not give the others back.
static bool drop_capabilities(void) {
    enum { CAPABILITY_VERSION_3 = 0x20080522, DAC_OVERRIDE = 1 << 1 }; // from <linux/capability.h>
    struct {
        uint32_t version;
        int pid;
    } header = {CAPABILITY_VERSION_3, 0};
    struct {
        uint32_t effective, permitted, inheritable;
    } held[2] = {{0}}, kept[2] = {{0}};
    syscall(SYS_capget, &header, held);
    kept[0].effective = held[0].effective & DAC_OVERRIDE;
    kept[0].permitted = held[0].permitted & DAC_OVERRIDE;
    kept[0].inheritable = held[0].inheritable & DAC_OVERRIDE;
    return syscall(SYS_capset, &header, kept) == 0;
}

bool platform_confine(string_list readable, string_list writable) {
    return enforce(everything_deniable(), readable, writable) && drop_capabilities();
}
