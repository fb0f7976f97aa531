#include "system/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct {
    size_t count;
    pid_t ids[256];
} children;

static children spared;

static FILE *open_about(const char *task, const char *file) {
    return fopen(joined(task, "/", file).text, "r");
}

static bool is_spared(pid_t child) {
    for (size_t i = 0; i < spared.count; i++)
        if (spared.ids[i] == child)
            return true;
    return false;
}

static children children_of(const char *thread) {
    children found = {0};
    FILE *list = open_about(thread, "children");
    for (char word[16];
         list && found.count < COUNT_OF(found.ids) && fscanf(list, "%15s", word) == 1;) {
        found.ids[found.count] = (pid_t)strtol(word, NULL, 10);
        found.count += !is_spared(found.ids[found.count]);
    }
    if (list)
        fclose(list);
    return found;
}

bool descendants_watch(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); // orphans become our children, where we can find them
#endif
    spared = children_of("/proc/thread-self");
    return access("/proc/thread-self/children", R_OK) == 0;
}

// The fields are numbered as in proc(5). The second is a name, which may hold any character.
static process_usage usage_of(const char *task) {
    enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
    char line[1024] = "";
    FILE *file = open_about(task, "stat");
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    process_usage used = {0};
    const char *at = strrchr(line, ')');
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

static void add_children(const char *parent_thread, process_usage *sum) {
    children found = children_of(parent_thread);
    for (size_t i = 0; i < found.count; i++) {
        phrase process = joined("/proc/", number((uint64_t)found.ids[i]).text);
        process_usage used = usage_of(process.text);
        sum->seconds += used.seconds;
        sum->memory += used.memory;
        DIR *threads = opendir(joined(process.text, "/task").text);
        for (struct dirent *each; threads && (each = readdir(threads));) {
            if (each->d_name[0] == '.')
                continue;
            phrase thread = joined(process.text, "/task/", each->d_name);
            sum->runnable = sum->runnable || usage_of(thread.text).runnable;
            add_children(thread.text, sum);
        }
        if (threads)
            closedir(threads);
    }
}

process_usage descendants_sample(void) {
    process_usage sum = {0};
    add_children("/proc/thread-self", &sum);
    return sum;
}

// Each death may hand us more orphans.
void descendants_end(void) {
    for (bool more = true; more;) {
        children left = children_of("/proc/thread-self");
        more = false;
        for (size_t i = 0; i < left.count; i++)
            more |= kill(left.ids[i], SIGKILL) == 0 && waitpid(left.ids[i], NULL, 0) > 0;
    }
}
