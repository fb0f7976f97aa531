// A monotonic clock, for measuring wall time.
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <time.h>

// Seconds since an arbitrary starting point. Only differences are meaningful.
static inline double seconds_now(void) {
#ifdef _WIN32
    // On Windows, clock() measures wall time. clock_gettime() would need an extra DLL.
    return (double)clock() / CLOCKS_PER_SEC;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

#endif
