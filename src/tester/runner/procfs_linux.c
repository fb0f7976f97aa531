// The parts of platform.h that find a run's processes through Linux's /proc: measuring them, and
// killing the orphans. proc(5) describes the files.
#include "tester/runner/platform.h"

#include "os/paths.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_PROC_FILE_BYTES = 1 << 16 };

bool platform_can_sample(void) {
    return access("/proc/thread-self/children", R_OK) == 0;
}

// `task` is the /proc folder of a process or a thread. Returns "" if the task has gone.
static const char *read_proc_file(arena *memory, const char *task, const char *name) {
    span text = read_file(memory, arena_printf(memory, "%s/%s", task, name), MAX_PROC_FILE_BYTES);
    return text.text ? text.text : "";
}

// Takes the next ID from the text of a "children" file. Returns 0 at the end. A space follows every
// complete ID, so an ID that was cut off is never returned.
static pid_t next_pid(const char **list) {
    char *end;
    pid_t pid = (pid_t)strtol(*list, &end, 10);
    *list = end;
    return *end == ' ' ? pid : 0;
}

typedef struct {
    char state; // such as R for runnable, or D for an uninterruptible wait
    bool has_not_called_exec;
    double seconds; // CPU time, including that of reaped children
    uint64_t rss;   // resident bytes, including all the pages shared with other processes
} task_stat;

// Returns zeros if the task has gone.
static task_stat read_stat(arena *memory, const char *task) {
    enum { STATE = 3, FLAGS = 9, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 }; // fields
    enum { PF_FORKNOEXEC = 0x40 };
    task_stat result = {0};
    // Field 2 is a name in parentheses, which may itself contain spaces and parentheses.
    const char *name_end = strrchr(read_proc_file(memory, task, "stat"), ')');
    const char *space = name_end ? strchr(name_end, ' ') : NULL;
    for (int field = STATE; space; field++) {
        const char *value = space + 1;
        if (field == STATE)
            result.state = *value;
        else if (field == FLAGS)
            result.has_not_called_exec = strtoull(value, NULL, 10) & PF_FORKNOEXEC;
        else if (field >= FIRST_TIME && field <= LAST_TIME)
            result.seconds += strtod(value, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT_PAGES)
            result.rss = strtoull(value, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
        space = strchr(value, ' ');
    }
    return result;
}

// ---- Finding the processes of a run

typedef struct address_space {
    const char *task; // the /proc folder of a process that uses this address space
    uint64_t bytes;   // at first the RSS, and later perhaps the PSS
    struct address_space *next;
} address_space;

typedef struct {
    arena memory;
    process_usage usage; // its `memory` is set last, from address_spaces
    address_space *address_spaces;
} process_tree;

// A child of vfork() or posix_spawn() uses its parent's address space until it calls exec. /proc
// then shows the same memory under both processes.
static bool shares_address_space(arena *memory, pid_t parent_thread, pid_t child) {
    enum { KCMP_ADDRESS_SPACE = 1 }; // KCMP_VM in <linux/kcmp.h>
    long order = syscall(SYS_kcmp, parent_thread, child, KCMP_ADDRESS_SPACE, 0, 0);
    if (order >= 0)
        return order == 0;
    // Containers often forbid kcmp(). A parent has the state D while it waits inside vfork().
    return read_stat(memory, arena_printf(memory, "/proc/%d", parent_thread)).state == 'D';
}

static void add_process(process_tree *tree, pid_t parent_thread, pid_t pid) {
    const char *task = arena_printf(&tree->memory, "/proc/%d", pid);
    task_stat status = read_stat(&tree->memory, task);
    tree->usage.seconds += status.seconds;
    if (status.has_not_called_exec && shares_address_space(&tree->memory, parent_thread, pid))
        return;
    address_space *space = arena_alloc(&tree->memory, sizeof *space);
    *space = (address_space){.task = task, .bytes = status.rss, .next = tree->address_spaces};
    tree->address_spaces = space;
}

// Linux lists children for each thread, not for each process.
static void add_descendants(process_tree *tree, pid_t parent, pid_t parent_thread) {
    arena *memory = &tree->memory;
    const char *parent_task = arena_printf(memory, "/proc/%d/task/%d", parent, parent_thread);
    const char *children = read_proc_file(memory, parent_task, "children");
    for (pid_t pid = next_pid(&children); pid > 0; pid = next_pid(&children)) {
        add_process(tree, parent_thread, pid);

        string_list threads;
        list_folder(memory, arena_printf(memory, "/proc/%d/task", pid), &threads);
        for (size_t i = 0; i < threads.count; i++) {
            pid_t thread = (pid_t)strtol(threads.items[i], NULL, 10);
            const char *task = arena_printf(memory, "/proc/%d/task/%d", pid, thread);
            tree->usage.runnable = tree->usage.runnable || read_stat(memory, task).state == 'R';
            add_descendants(tree, pid, thread);
        }
    }
}

// ---- Counting shared memory once

// The proportional set size (PSS) charges each of a page's N users with 1/N of the page. To find
// it, Linux scans the page tables. If it is unavailable, as before Linux 4.14, this gives the RSS.
static uint64_t read_pss(arena *memory, const char *task) {
    const char *label = "\nPss:";
    const char *line = strstr(read_proc_file(memory, task, "smaps_rollup"), label);
    if (!line)
        return read_stat(memory, task).rss;
    return strtoull(line + strlen(label), NULL, 10) * 1024;
}

// Lowers each address space's `bytes` to its present PSS, and returns their sum.
static uint64_t lower_to_pss(process_tree *tree) {
    uint64_t total = 0;
    for (address_space *space = tree->address_spaces; space; space = space->next) {
        uint64_t pss = read_pss(&tree->memory, space->task);
        space->bytes = MIN(space->bytes, pss);
        total += space->bytes;
    }
    return total;
}

static uint64_t total_memory(process_tree *tree, uint64_t memory_limit) {
    // This is more than a shell or a compiler's driver uses. So a run that has such a process
    // beside its main one needs no page table scan.
    const uint64_t tolerated_overestimate = 16 << 20;

    uint64_t rss_sum = 0;
    uint64_t largest_rss = 0;
    for (const address_space *space = tree->address_spaces; space; space = space->next) {
        rss_sum += space->bytes;
        largest_rss = MAX(largest_rss, space->bytes);
    }
    // The true total lies between the largest RSS and the sum.
    uint64_t uncertainty = rss_sum - largest_rss;
    if (uncertainty == 0 || (uncertainty <= tolerated_overestimate && rss_sum <= memory_limit))
        return rss_sum;

    uint64_t pss_sum = lower_to_pss(tree);
    // If a process exits during a pass, its share moves to the processes that are read later, and
    // is counted again. A second pass finds that the process has gone.
    if (pss_sum > memory_limit)
        pss_sum = lower_to_pss(tree);
    // PSS also divides a library's pages among processes outside the run, so it can be too low.
    return MAX(pss_sum, largest_rss);
}

process_usage platform_sample_descendants(pid_t supervisor, uint64_t memory_limit) {
    process_tree tree = {0};
    add_descendants(&tree, supervisor, supervisor);
    tree.usage.memory = total_memory(&tree, memory_limit);
    arena_free(&tree.memory);
    return tree.usage;
}

// ---- Killing orphans

// The children of a killed process become the caller's children, so repeat until none is left.
void platform_kill_orphans(void) {
    bool killed_any = true;
    while (killed_any) {
        killed_any = false;
        arena memory = {0};
        const char *children = read_proc_file(&memory, "/proc/thread-self", "children");
        for (pid_t pid = next_pid(&children); pid > 0; pid = next_pid(&children))
            if (kill(pid, SIGKILL) == 0 && waitpid(pid, NULL, 0) > 0)
                killed_any = true;
        arena_free(&memory);
    }
}
