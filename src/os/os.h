// What the program needs from an operating system, beyond ISO C. posix.c and windows.c each
// implement this interface. A function that fails sets errno.
#ifndef OS_OS_H
#define OS_OS_H

#include "util/arena.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    const char *end_of_input_keys;    // what a user types to end standard input
    const char *folder_separators;    // the characters that separate the parts of a path
    const char *path_list_separator;  // as in PATH
    const char *executable_extension; // with its dot, or ""
    const char *temp_folder_variable; // the name of an environment variable
    bool has_posix_shell;             // so printf(1), #! lines and backslash escapes work

    // The default commands of compilers and interpreters.
    const char *c_compiler;
    const char *cxx_compiler;
    const char *python_commands[4]; // in order of preference; ends in NULL

    // The linker flag for a 256 MB stack. NULL if the stack size is not set at link time.
    const char *stack_linker_flag;
    // Whether a program that is already linked can be given a larger stack.
    bool can_enlarge_stack;
} os_properties;

extern const os_properties this_os;

// Call this once at start-up. On Windows, it puts the standard streams in binary mode. On POSIX
// systems, it ignores SIGXFSZ, so that a write past the file size limit is an ordinary error.
void os_init(void);

bool is_terminal(int fd);
uint64_t physical_memory(void); // in bytes

typedef struct {
    unsigned cpus;   // at least 1
    uint64_t memory; // in bytes
} machine_resources;

// What this process may use: the CPUs in its affinity mask and the physical memory, lowered to the
// limits of its container. cgroup.c implements this function for every system.
machine_resources available_resources(void);

// This process's NAME=value entries.
string_list process_environment(void);

// The limit that `ulimit -v` sets (RLIMIT_AS), in bytes. Returns 0 if there is no limit.
uint64_t address_space_limit(void);

// Quotes an argument so that the system's shell reads it back unchanged.
const char *shell_quote(arena *memory, const char *argument);

// ---- Interrupts: SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE, or Ctrl-C on Windows

// After this call, an interrupt does not end the process. It is recorded for pending_interrupt().
void catch_interrupts(void);

// The number of the signal that was caught, or 0.
int pending_interrupt(void);

// Ends the process as the pending interrupt would have ended it.
_Noreturn void exit_by_interrupt(void);

// An interrupt that arrives while interrupts are blocked is delivered when they are unblocked.
void block_interrupts(bool blocked);

// ---- Files

// Like pread(), but it may move the file offset.
ssize_t read_at(int fd, void *buffer, size_t count, uint64_t offset);

typedef struct {
    enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } kind;
    uint64_t size; // 0 unless the file is regular
} file_info;

// Does not follow a symbolic link: a link is FILE_OTHER.
file_info file_info_of(const char *path);

// Follows symbolic links.
bool is_regular_file(const char *path);

// Whether two paths lead to the same regular file, through any hard or symbolic links. A NULL
// `first_path` means standard input.
bool same_file(const char *first_path, const char *second_path);

// Whether the path is a device, a pipe, or a file that this process already has open, such as
// /dev/stdout. Output must be appended to such a path with open_stream(), and must not replace it.
bool is_stream(const char *path);
FILE *open_stream(const char *path);

// Creates a file for writing. Fails with EEXIST if the name is taken, even by a dangling link.
FILE *create_exclusive(const char *path);

// Gives a file the owner and mode of the file at `source_path`, as far as that is permitted.
void copy_permissions(FILE *file, const char *source_path);

// Replaces any file at `new_path`.
bool rename_atomically(const char *old_path, const char *new_path);

// The absolute path, with symbolic links resolved. Returns NULL if the file does not exist.
const char *resolve_path(arena *memory, const char *path);

bool is_absolute(const char *path);

// A path to the same file that compilers can open, even if `path` has non-ASCII characters.
const char *path_for_compilers(arena *memory, const char *path);

// Looks up a command as the user's shell would. Returns an absolute path, or NULL.
const char *find_program(arena *memory, const char *name);

// Creates an empty folder in the system's temporary folder, with a name that starts with
// TEMP_FOLDER_PREFIX. Returns its absolute path, or NULL.
#define TEMP_FOLDER_PREFIX "enigmatic-"
const char *make_temp_folder(arena *memory);

bool make_folder(const char *path);

// Restores the permissions that are needed to remove a file, or to list and empty a folder.
void make_removable(const char *path);

// ---- Monitors: a mutex with a condition variable

typedef struct monitor monitor;

monitor *monitor_new(arena *memory);
void monitor_lock(monitor *self);

// Releases the lock until another thread calls monitor_unlock(). Wake-ups may be spurious.
void monitor_wait(monitor *self);

// Also wakes every thread that is in monitor_wait().
void monitor_unlock(monitor *self);

#endif
