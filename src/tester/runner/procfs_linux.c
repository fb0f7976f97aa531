// The parts of platform.h that find a run's processes through Linux's /proc: measuring them, and
// killing the orphans. proc(5) describes the files.
#include "tester/runner/platform.h"

#include "os/paths.h"

#include <signal.h>
#include <stdlib.h>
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

static process_usage read_stat(arena *memory, const char *task) {
    // Field numbers. The four times are the user and system time of the task and of its reaped
    // children.
    enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
    process_usage usage = {0};
    // Field 2 is a name in brackets, which may itself contain spaces and brackets.
    const char *name_end = strrchr(read_proc_file(memory, task, "stat"), ')');
    const char *space = name_end ? strchr(name_end, ' ') : NULL;
    for (int field = STATE; space; field++) {
        const char *value = space + 1;
        if (field == STATE)
            usage.runnable = *value == 'R';
        else if (field >= FIRST_TIME && field <= LAST_TIME)
            usage.seconds += strtod(value, NULL) / (double)sysconf(_SC_CLK_TCK);
        else if (field == RESIDENT_PAGES)
            usage.memory = strtoull(value, NULL, 10) * (uint64_t)sysconf(_SC_PAGESIZE);
        space = strchr(value, ' ');
    }
    return usage;
}

// Linux lists children for each thread, not for each process.
static void add_descendants(arena *memory, const char *parent_thread, process_usage *total) {
    const char *children = read_proc_file(memory, parent_thread, "children");
    for (pid_t pid = next_pid(&children); pid > 0; pid = next_pid(&children)) {
        const char *child = arena_printf(memory, "/proc/%d", pid);
        process_usage usage = read_stat(memory, child);
        total->seconds += usage.seconds;
        total->memory += usage.memory;

        string_list threads;
        list_folder(memory, arena_printf(memory, "%s/task", child), &threads);
        for (size_t i = 0; i < threads.count; i++) {
            const char *thread = arena_printf(memory, "%s/task/%s", child, threads.items[i]);
            total->runnable = total->runnable || read_stat(memory, thread).runnable;
            add_descendants(memory, thread, total);
        }
    }
}

process_usage platform_sample_descendants(pid_t supervisor) {
    arena memory = {0};
    process_usage total = {0};
    const char *main_thread = arena_printf(&memory, "/proc/%d/task/%d", supervisor, supervisor);
    add_descendants(&memory, main_thread, &total);
    arena_free(&memory);
    return total;
}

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
