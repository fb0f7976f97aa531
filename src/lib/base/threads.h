// Runs one function on several threads, with POSIX threads or the Windows API.
#ifndef LIB_BASE_THREADS_H
#define LIB_BASE_THREADS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
typedef void *thread_handle;
#else
#include <pthread.h>
typedef pthread_t thread_handle;
#endif

enum { MAX_THREADS = 64 };

typedef void thread_function(void *context, unsigned thread_index);

typedef struct {
    thread_function *work;
    void *context;
    unsigned index;
    bool is_unpinned;     // see enig_threads_run_unpinned()
    thread_handle handle; // set by enig_thread_start()
} thread_info;

// Calls work(context, index) on a new thread. Returns false if the thread cannot be created.
// Otherwise `thread` must stay in place until enig_thread_join() has returned.
bool enig_thread_start(thread_info *thread);
void enig_thread_join(thread_info *thread);

// Calls `work` with each thread index from 0 to thread_count - 1, and waits for all the calls to
// return. Index 0 runs on the calling thread. If a thread cannot be created, its call is skipped,
// so `work` must take its tasks from a shared queue or counter. With glibc, the new threads are
// kept off the caller's CPU.
void enig_threads_run(unsigned thread_count, thread_function *work, void *context);

// Like enig_threads_run(), but leaves the CPU affinity of the new threads alone. Use it for threads
// that start processes, because a child process inherits the affinity.
void enig_threads_run_unpinned(unsigned thread_count, thread_function *work, void *context);

// Returns how many threads, up to `thread_count`, this process can run without exceeding RLIMIT_AS
// or RLIMIT_DATA, if it also needs `data_bytes` of memory for data.
unsigned enig_threads_that_fit(unsigned thread_count, uint64_t data_bytes);

// Returns the number of CPUs that this process may run on.
unsigned enig_usable_cpus(void);

#endif
