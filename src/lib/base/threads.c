// Creates and joins threads, on POSIX systems and on Windows.
#include "lib/base/threads.h"

#include "lib/base/compiler.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

// This is enough for the deepest recursion in the project. The default of 8 MiB for each thread
// would count against `ulimit -v`.
enum { STACK_BYTES = 1 << 20 };

#ifdef _WIN32
static DWORD WINAPI thread_main(void *argument) {
    const thread_info *self = argument;
    self->work(self->context, self->index);
    return 0;
}

bool enig_thread_start(thread_info *thread) {
    thread->handle = CreateThread(NULL, STACK_BYTES, thread_main, thread,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

void enig_thread_join(thread_info *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}
#else
static void *thread_main(void *argument) {
    const thread_info *self = argument;
    self->work(self->context, self->index);
    return NULL;
}

// Keeps a new thread off the caller's CPU. Otherwise Linux often queues the thread behind its
// parent for longer than it takes to solve a case.
static void avoid_current_cpu(pthread_attr_t *attributes) {
#ifdef __GLIBC__
    cpu_set_t other_cpus;
    int current_cpu = sched_getcpu();
    if (current_cpu >= 0 && sched_getaffinity(0, sizeof other_cpus, &other_cpus) == 0 &&
        CPU_COUNT(&other_cpus) > 1) {
        CPU_CLR((size_t)current_cpu, &other_cpus);
        pthread_attr_setaffinity_np(attributes, sizeof other_cpus, &other_cpus);
    }
#else
    (void)attributes;
#endif
}

bool enig_thread_start(thread_info *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (!thread->is_unpinned)
        avoid_current_cpu(&attributes);
    bool started = pthread_create(&thread->handle, &attributes, thread_main, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void enig_thread_join(thread_info *thread) {
    pthread_join(thread->handle, NULL);
}
#endif

static void run_threads(unsigned thread_count, thread_function *work, void *context,
                        bool is_unpinned) {
    thread_info threads[MAX_THREADS];
    unsigned running = 1;
    for (; running < thread_count && running < MAX_THREADS; running++) {
        threads[running] = (thread_info){
            .work = work, .context = context, .index = running, .is_unpinned = is_unpinned};
        if (!enig_thread_start(&threads[running]))
            break;
    }
    work(context, 0);
    while (--running > 0)
        enig_thread_join(&threads[running]);
}

void enig_threads_run(unsigned thread_count, thread_function *work, void *context) {
    run_threads(thread_count, work, context, false);
}

void enig_threads_run_unpinned(unsigned thread_count, thread_function *work, void *context) {
    run_threads(thread_count, work, context, true);
}

unsigned enig_threads_that_fit(unsigned thread_count, uint64_t data_bytes) {
#ifndef _WIN32
    // glibc's malloc() reserves a 64 MiB arena for each thread, and briefly maps twice as much.
    const uint64_t bytes_per_thread = 160 << 20;
    const uint8_t resources[] = {RLIMIT_AS, RLIMIT_DATA};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        struct rlimit limit;
        if (getrlimit(resources[i], &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            thread_count =
                (unsigned)MIN(thread_count, 1 + (limit.rlim_cur - MIN(limit.rlim_cur, data_bytes)) /
                                                    bytes_per_thread);
    }
#endif
    (void)data_bytes;
    return thread_count;
}

unsigned enig_usable_cpus(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    SYSTEM_INFO system_info;
    GetSystemInfo(&system_info);
    return system_info.dwNumberOfProcessors;
#else
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
#endif
}
