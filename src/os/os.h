// What the program needs of an operating system, beyond ISO C. posix.c and windows.c each have all
// of it. A function that fails sets errno.
#ifndef OS_OS_H
#define OS_OS_H

#include "util/arena.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    const char *end_of_input_keys;
    const char *folder_separators;
    const char *path_list_separator;
    const char *executable_extension;
    const char *temporary_folder_variable;
    bool has_posix_shell; // with printf, #! lines, and backslashes that escape

    // The usual names of tools.
    const char *c_compiler, *cxx_compiler;
    const char *pythons[4]; // ends in NULL

    // Where a program's stack is set when it is linked, the flag for 256 MB. Else NULL.
    const char *stack_flag;
    bool can_enlarge_stack; // of a program that is already linked
} os_properties;

extern const os_properties this_os;

// Makes the standard streams carry bytes as they are, and a write that is too large a plain error.
void os_init(void);

bool is_terminal(int fd);
uint64_t physical_memory(void);

// The limit that `ulimit -v` sets (RLIMIT_AS), in bytes. Returns 0 if there is no limit.
uint64_t address_space_limit(void);

// So that pasting it into the system's shell gives the same word.
const char *shell_quote(arena *memory, const char *word);

// ---- Ctrl-C and its like

// From now on they do not end this program, but are noted.
void catch_interrupts(void);
int pending_interrupt(void); // the signal, or 0
_Noreturn void exit_by_interrupt(void);

// While they are held, they wait.
void block_interrupts(bool held);

// ---- Files

// As pread(), but it may move the file's offset.
ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset);

typedef struct {
    enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } kind;
    uint64_t size;
} file_info;

// Of a link itself, not of what it leads to.
file_info file_info_of(const char *path);

bool is_regular_file(const char *path);

// Whether two names lead to one regular file, by whatever links. A NULL `a` is standard input.
bool same_file(const char *a, const char *b);

// A device, a pipe, or a file that one of our descriptors is open on. Opening it loses nothing.
bool is_stream(const char *path);
FILE *open_stream(const char *path);

// It fails if anything has that name, even a link to nothing.
FILE *create_exclusive(const char *path);
void copy_permissions(FILE *to, const char *model);

// Puts one file in the place of another, at one stroke.
bool rename_atomically(const char *from, const char *to);

// The absolute path, through any links. NULL if there is no such file.
const char *resolve_path(arena *memory, const char *path);

bool is_absolute(const char *path);

// A name for the same file that a compiler can open, whatever script the usual one is in.
const char *path_for_compilers(arena *memory, const char *path);

// The absolute path of the file that a command's first word names, as the user's shell would find
// it. Else NULL.
const char *find_program(arena *memory, const char *name);

// A new, empty folder among the temporary files, by its absolute path. Else NULL.
const char *make_temp_folder(arena *memory);
bool make_folder(const char *path);

// Lets us list a folder of ours and remove things from it, or remove a file.
void chmod_owner_rwx(const char *path);

// ---- Threads

typedef struct os_thread os_thread;

// Calls function(argument) on a new thread. Returns NULL if the thread cannot start. The arena must
// outlive the thread.
os_thread *thread_start(arena *memory, void (*function)(void *), void *argument);

// Waits until the thread's function has returned. Call it exactly once for each thread.
void thread_join(os_thread *thread);

// ---- A lock, with a way to wait until another thread has changed what it guards

typedef struct monitor monitor;

monitor *monitor_new(arena *memory);
void monitor_lock(monitor *self);
void monitor_wait(monitor *self);
void monitor_unlock(monitor *self); // and wakes all who wait

#endif
