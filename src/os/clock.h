#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <time.h>

// Seconds since some fixed moment.
static inline double seconds_now(void) {
#ifdef _WIN32 // where clock() is wall time, and clock_gettime() needs one more DLL
    return (double)clock() / CLOCKS_PER_SEC;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

#endif
