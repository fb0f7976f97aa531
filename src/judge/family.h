// Ends a child together with every process that it started.
#ifndef JUDGE_FAMILY_H
#define JUDGE_FAMILY_H

#include <stddef.h>
#include <sys/types.h>

typedef struct {
    size_t count;
    pid_t children[64];
} family;

// To call before starting the child. It notes the children that this process already has, such as
// the `tee` of a shell's `> >(tee log)`, which are to be spared.
family family_gather(void);

// `leader` must lead a process group of its own. Only on Linux does this also reach the processes
// that have left the group.
void family_end(pid_t leader, const family *spared);

#endif
