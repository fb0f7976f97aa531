// A few threads that run one function.
#ifndef LIB_BASE_THREADS_H
#define LIB_BASE_THREADS_H

#include <stdint.h>

enum { MAX_THREADS = 64 };

typedef void thread_function(void *context, unsigned thread_index);

// Runs `work` as members 0 (the calling thread) to size - 1, and waits for them all. A thread that
// cannot be started is left out, so members must draw their work from a shared supply.
void enig_threads_run(unsigned size, thread_function *work, void *context);

// The same, for members that start processes: no thread is kept off a CPU, which those would
// inherit.
void enig_threads_run_unpinned(unsigned size, thread_function *work, void *context);

// Lowers `size` to what fits beside `bytes` of data, if this process has a cap on its address
// space.
unsigned enig_threads_that_fit(unsigned size, uint64_t bytes);

// How many CPUs this process may run on.
unsigned enig_usable_cpus(void);

#endif
