// Decides when a run may start. An ordinary run takes one of the --jobs slots, and an exclusive run
// takes them all. The runner does the locking and the waiting.
#ifndef TESTER_RUNNER_JOB_SLOTS_H
#define TESTER_RUNNER_JOB_SLOTS_H

#include <stdbool.h>

typedef struct {
    unsigned total;
    unsigned in_use;
    unsigned exclusive_runs_waiting;
} job_slots;

// Call this once for each run, before the first job_slots_try_acquire().
static inline void job_slots_start_waiting(job_slots *slots, bool exclusive) {
    if (exclusive)
        slots->exclusive_runs_waiting++;
}

// No ordinary run starts while an exclusive run is waiting. Otherwise the exclusive run could wait
// for ever.
static inline bool job_slots_try_acquire(job_slots *slots, bool exclusive) {
    if (exclusive) {
        if (slots->in_use > 0)
            return false;
        slots->exclusive_runs_waiting--;
        slots->in_use = slots->total;
        return true;
    }
    if (slots->in_use == slots->total || slots->exclusive_runs_waiting > 0)
        return false;
    slots->in_use++;
    return true;
}

static inline void job_slots_release(job_slots *slots, bool exclusive) {
    slots->in_use -= exclusive ? slots->total : 1;
}

#endif
