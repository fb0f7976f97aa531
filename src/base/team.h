// A few threads that run one function.
#ifndef BASE_TEAM_H
#define BASE_TEAM_H

enum { TEAM_MAX = 64 };

typedef void team_work(void *context, unsigned member);

// Runs `work` as members 0 (the calling thread) to size - 1, and waits for them all. A thread that
// cannot be started is left out, so members must draw their work from a shared supply.
void enig_team_run(unsigned size, team_work *work, void *context);

// How many CPUs this process may run on.
unsigned enig_usable_cpus(void);

#endif
