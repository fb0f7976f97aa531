#include "judge/family.h"

#include "base/compiler.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

family family_gather(void) {
    family found = {0};
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); // orphans become our children, where we can find them
    FILE *list = fopen("/proc/thread-self/children", "r");
    if (!list)
        return found;
    for (char number[16];
         found.count < COUNT_OF(found.children) && fscanf(list, "%15s", number) == 1;)
        found.children[found.count++] = (pid_t)strtol(number, NULL, 10);
    fclose(list);
#endif
    return found;
}

static bool has_child(const family *of, pid_t child) {
    for (size_t i = 0; i < of->count; i++)
        if (of->children[i] == child)
            return true;
    return false;
}

static bool end_process(pid_t child) {
    return kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
}

void family_end(pid_t leader, const family *spared) {
    kill(-leader, SIGKILL);
    end_process(leader);
    // Each death may hand us more orphans.
    for (bool more = true; more;) {
        family left = family_gather();
        more = false;
        for (size_t i = 0; i < left.count; i++)
            if (!has_child(spared, left.children[i]))
                more |= end_process(left.children[i]);
    }
}
