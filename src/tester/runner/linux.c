#include "tester/runner/platform.h"

#include "os/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Older headers lack these calls.
#ifndef SYS_close_range
#define SYS_close_range 436
#endif
#ifndef SYS_landlock_create_ruleset
#define SYS_landlock_create_ruleset 444
#define SYS_landlock_add_rule 445
#define SYS_landlock_restrict_self 446
#endif

const uint64_t kernel_peak_memory_unit = 1024;

const char *kernel_own_program(arena *memory, const char *own_program) {
    return access("/proc/self/exe", X_OK) == 0 ? "/proc/self/exe"
                                               : find_program(memory, own_program);
}

// ---- Descendants

enum { LONGEST_PROC_FILE = 1 << 16 };

bool kernel_can_sample(void) {
    return access("/proc/thread-self/children", R_OK) == 0;
}

static const char *read_about(arena *memory, const char *task, const char *file) {
    span text = read_file(memory, arena_printf(memory, "%s/%s", task, file), LONGEST_PROC_FILE);
    return text.text ? text.text : "";
}

// Takes the next from a list of numbers. 0 at its end.
static pid_t take_process(const char **list) {
    char *end;
    pid_t id = (pid_t)strtol(*list, &end, 10);
    *list = end;
    return *end == ' ' ? id : 0;
}

// The fields are numbered as in proc(5). The second is a name, which may hold any character.
static process_usage usage_of(arena *memory, const char *task) {
    enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
    process_usage used = {0};
    const char *at = strrchr(read_about(memory, task, "stat"), ')');
    for (int field = STATE; at && (at = strchr(at + 1, ' ')); field++) {
        if (field == STATE)
            used.runnable = at[1] == 'R';
        else if (field >= FIRST_TIME && field <= LAST_TIME)
            used.seconds += strtod(at, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT_PAGES)
            used.memory = strtoull(at, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    return used;
}

static void add_children(arena *memory, const char *parent_thread, process_usage *sum) {
    const char *children = read_about(memory, parent_thread, "children");
    for (pid_t id = take_process(&children); id > 0; id = take_process(&children)) {
        const char *child = arena_printf(memory, "/proc/%d", id);
        process_usage used = usage_of(memory, child);
        sum->seconds += used.seconds;
        sum->memory += used.memory;
        DIR *threads = opendir(arena_printf(memory, "%s/task", child));
        if (!threads)
            continue;
        for (const struct dirent *each = readdir(threads); each; each = readdir(threads)) {
            if (each->d_name[0] == '.')
                continue;
            const char *thread = arena_printf(memory, "%s/task/%s", child, each->d_name);
            sum->runnable = sum->runnable || usage_of(memory, thread).runnable;
            add_children(memory, thread, sum);
        }
        closedir(threads);
    }
}

process_usage kernel_sample(pid_t supervisor) {
    arena memory = {0};
    process_usage sum = {0};
    add_children(&memory, arena_printf(&memory, "/proc/%d/task/%d", supervisor, supervisor), &sum);
    arena_free(&memory);
    return sum;
}

void kernel_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// Each death may hand us more orphans.
void kernel_end_orphans(void) {
    for (bool more = true; more;) {
        arena memory = {0};
        const char *children = read_about(&memory, "/proc/thread-self", "children");
        more = false;
        for (pid_t id = take_process(&children); id > 0; id = take_process(&children))
            more |= kill(id, SIGKILL) == 0 && waitpid(id, NULL, 0) > 0;
        arena_free(&memory);
    }
}

// ---- What a program inherits

// From Linux 5.9.
bool kernel_close_from(int fd) {
    return syscall(SYS_close_range, fd, ~0U, 0) == 0;
}

void kernel_end_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void kernel_fix_addresses(void) {
    personality(ADDR_NO_RANDOMIZE);
}

// ---- Landlock. The numbers and the two structs are those of <linux/landlock.h>.

enum {
    ASK_VERSION = 1,
    RULE_PATH_BENEATH = 1,

    WRITE_FILE = 1 << 1,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    MAKE_OR_REMOVE = (1 << 13) - (1 << 4), // bits 4 to 12, one for each kind of file
    MOVE_BETWEEN_FOLDERS = 1 << 13,        // from version 2
    TRUNCATE = 1 << 14,                    // from version 3
    SIGNAL_OUTSIDERS = 1 << 1              // a scope, from version 6
};

typedef struct {
    uint64_t file_rights, network_rights, scopes;
} ruleset;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t fd;
} path_rule;

// A path that is not there needs no rule.
static void allow(int rules, string_list paths, uint64_t rights) {
    for (size_t i = 0; i < paths.count; i++) {
        path_rule rule = {rights, open(paths.items[i], O_PATH | O_CLOEXEC)};
        syscall(SYS_landlock_add_rule, rules, RULE_PATH_BENEATH, &rule, 0);
    }
}

bool kernel_confine_writing(string_list folders, string_list files) {
    long version = syscall(SYS_landlock_create_ruleset, NULL, 0, ASK_VERSION);
    if (version < 1)
        return true;
    ruleset denied = {.file_rights = WRITE_FILE | MAKE_OR_REMOVE};
    if (version >= 2)
        denied.file_rights |= MOVE_BETWEEN_FOLDERS;
    if (version >= 3)
        denied.file_rights |= TRUNCATE;
    if (version >= 6)
        denied.scopes = SIGNAL_OUTSIDERS;
    int rules = (int)syscall(SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
    if (rules < 0)
        return false;
    allow(rules, folders, denied.file_rights & ~(uint64_t)MAKE_DEVICE);
    allow(rules, files, denied.file_rights & (WRITE_FILE | TRUNCATE));
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}
