// This file is linked into every sanitizer build, and is compiled as C or as C++ to match the
// source. It exports only reserved names and weak symbols, so it cannot clash with the user's code.
// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers' interface uses reserved names
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <new>
#endif

#if defined(__SANITIZE_ADDRESS__)
#define HAS_SANITIZERS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_SANITIZERS
#endif
#endif

// Runs after the sanitizers have initialised, and before any of the user's code. It creates
// STARTED_MARKER (see run.h). On request it also lists the checks that were compiled in, because a
// toolchain may ignore the flags that ask for them.
__attribute__((constructor(101))) static void report_start(void) {
    FILE *marker = fopen("../logs/started", "w");
    if (marker)
        fclose(marker);
    if (!getenv("ENIGMATIC_LIST_CHECKS"))
        return;
#ifdef HAS_SANITIZERS
    puts("sanitizers");
#endif
#if defined(__GLIBCXX__) || _LIBCPP_VERSION >= 180000
    puts("library");
#endif
    fflush(stdout);
    _Exit(EXIT_SUCCESS);
}

// GCC's UBSan writes only a summary to log_path. This hook adds the message and the stack trace.
#if defined(HAS_SANITIZERS) && !defined(__clang__)
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) void __ubsan_get_current_report_data(const char **kind, const char **message,
                                                           const char **file, unsigned *line,
                                                           unsigned *column, char **address);
void __sanitizer_report_error_summary(const char *summary);
void __sanitizer_print_stack_trace(void);

void __ubsan_on_report(void) {
    const char *kind;
    const char *message;
    const char *file;
    unsigned line;
    unsigned column;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &line, &column, &address);
    static char summary[8192];
    snprintf(summary, sizeof summary, "%s:%u:%u: runtime error: %s", file, line, column, message);
    __sanitizer_report_error_summary(summary);
    __sanitizer_print_stack_trace();
}
#ifdef __cplusplus
}
#endif
#endif

// A program may replace just the plain operator new and operator delete, because the C++ standard
// makes the other forms call those two. ASan's versions of the other forms do not, so ASan would be
// asked to free memory from the program's own allocator. These definitions follow the standard.
#if defined(HAS_SANITIZERS) && defined(__cplusplus) && __cplusplus >= 201103L
__attribute__((weak)) void *operator new[](size_t bytes) {
    return operator new(bytes);
}

__attribute__((weak)) void *operator new(size_t bytes, const std::nothrow_t &) noexcept {
    return operator new(bytes);
}

__attribute__((weak)) void *operator new[](size_t bytes, const std::nothrow_t &) noexcept {
    return operator new[](bytes);
}

__attribute__((weak)) void operator delete[](void *memory) noexcept {
    operator delete(memory);
}

__attribute__((weak)) void operator delete(void *memory, size_t) noexcept {
    operator delete(memory);
}

__attribute__((weak)) void operator delete[](void *memory, size_t) noexcept {
    operator delete[](memory);
}
#endif
// NOLINTEND(bugprone-reserved-identifier)
