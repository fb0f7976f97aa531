// Is linked into the build with checks, as C or as C++. It has no name that a user's code may have.
// NOLINTBEGIN(bugprone-reserved-identifier): they are the sanitizers' own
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

// This runs after the sanitizers have set themselves up, and before any of the user's code. The
// program itself is asked which checks it has, since a toolchain may ignore those that we name.
__attribute__((constructor(101))) static void show_life(void) {
    FILE *sign = fopen("../notes/started", "w");
    if (sign)
        fclose(sign);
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

// With GCC, UBSan writes only its summary to the log. This adds its sentence and its frames.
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
    static char sentence[8192];
    snprintf(sentence, sizeof sentence, "%s:%u:%u: runtime error: %s", file, line, column, message);
    __sanitizer_report_error_summary(sentence);
    __sanitizer_print_stack_trace();
}
#ifdef __cplusplus
}
#endif
#endif

// The standard has each of these call the plain operator, which a program may replace. ASan's own
// do not, and would be handed memory that the program's allocator gave out.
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
