// What the program needs of an operating system, beyond ISO C. posix.c and windows.c each have all
// of it. A function that fails sets errno.
#ifndef SYSTEM_SYSTEM_H
#define SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/types.h>

#ifdef _WIN32
#define POSIX_OR_WINDOWS(posix, windows) windows
#else
#define POSIX_OR_WINDOWS(posix, windows) posix
#endif

#define END_OF_INPUT_KEYS POSIX_OR_WINDOWS("Ctrl-D", "Ctrl-Z and Enter")

// Makes the standard streams carry bytes as they are, and a write that is too large a plain error.
void system_start(void);

bool is_terminal(int fd);

// As pread(), but it may move the file's offset.
ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset);

static inline const char *base_name(const char *path) {
    for (const char *at = path; *at; at++)
        if (strchr(POSIX_OR_WINDOWS("/", "/\\:"), *at))
            path = at + 1;
    return path;
}

bool is_regular_file(const char *path);

// Whether two names lead to one regular file, by whatever links. A NULL `a` is standard input.
bool same_file(const char *a, const char *b);

// The absolute path, through any links, for the caller to free.
char *resolve_path(const char *path);

// Creates a file from a name that ends in XXXXXX, with the permissions of `model`.
FILE *create_like(char *name, const char *model);

// Puts one file in the place of another, at one stroke.
bool replace_file(const char *from, const char *to);

// A new, empty folder among the temporary files. The caller frees its absolute path.
char *make_private_folder(void);
bool make_folder(const char *path);
void remove_folder(const char *path);

void set_variable(const char *name, const char *value);

// Zeroed memory that lasts to the end, and that a child is not charged for.
void *allocate_apart(size_t bytes);

#endif
