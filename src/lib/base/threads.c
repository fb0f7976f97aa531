#include "lib/base/threads.h"

#include "lib/base/compiler.h"

#include <stdbool.h>
#ifdef _WIN32
#include <windows.h>
typedef HANDLE thread_handle;
#else
#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
typedef pthread_t thread_handle;
#endif

// Enough for our deepest recursion. The usual 8 MiB would count against `ulimit -v`.
enum { STACK_BYTES = 1 << 20 };

typedef struct {
    thread_function *work;
    void *context;
    unsigned number;
    bool runs_anywhere;
    thread_handle thread;
} thread_index;

#ifdef _WIN32
static DWORD WINAPI run_member(void *argument) {
    const thread_index *self = argument;
    self->work(self->context, self->number);
    return 0;
}

static bool start(thread_index *helper) {
    helper->thread = CreateThread(NULL, STACK_BYTES, run_member, helper,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return helper->thread != NULL;
}

static void join(thread_index *helper) {
    WaitForSingleObject(helper->thread, INFINITE);
    CloseHandle(helper->thread);
}
#else
static void *run_member(void *argument) {
    const thread_index *self = argument;
    self->work(self->context, self->number);
    return NULL;
}

// Left alone, Linux often queues a new thread behind its parent for longer than a solve takes.
static void avoid_this_cpu(pthread_attr_t *attributes) {
#ifdef __GLIBC__
    cpu_set_t others;
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof others, &others) == 0 && CPU_COUNT(&others) > 1) {
        CPU_CLR((size_t)here, &others);
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
    }
#else
    (void)attributes;
#endif
}

static bool start(thread_index *helper) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (!helper->runs_anywhere)
        avoid_this_cpu(&attributes);
    bool started = pthread_create(&helper->thread, &attributes, run_member, helper) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void join(thread_index *helper) {
    pthread_join(helper->thread, NULL);
}
#endif

static void run_team(unsigned size, thread_function *work, void *context, bool runs_anywhere) {
    thread_index members[MAX_THREADS];
    unsigned running = 1;
    for (; running < size && running < MAX_THREADS; running++) {
        members[running] = (thread_index){
            .work = work, .context = context, .number = running, .runs_anywhere = runs_anywhere};
        if (!start(&members[running]))
            break;
    }
    work(context, 0);
    while (--running > 0)
        join(&members[running]);
}

void enig_threads_run(unsigned size, thread_function *work, void *context) {
    run_team(size, work, context, false);
}

void enig_threads_run_unpinned(unsigned size, thread_function *work, void *context) {
    run_team(size, work, context, true);
}

unsigned enig_threads_that_fit(unsigned size, uint64_t bytes) {
#ifndef _WIN32
    // For each thread, glibc reserves 64 MiB of heap, and twice that for a moment.
    const uint64_t per_thread = 160 << 20;
    const uint8_t resources[] = {RLIMIT_AS, RLIMIT_DATA};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        struct rlimit cap;
        if (getrlimit(resources[i], &cap) == 0 && cap.rlim_cur != RLIM_INFINITY)
            size = (unsigned)MIN(size, 1 + (cap.rlim_cur - MIN(cap.rlim_cur, bytes)) / per_thread);
    }
#endif
    (void)bytes;
    return size;
}

unsigned enig_usable_cpus(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
#ifdef _WIN32
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return about.dwNumberOfProcessors;
#else
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
#endif
}
