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
    const char *program_ending;
    const char *temporary_folder_variable;
    bool has_posix_shell; // with printf, #! lines, and backslashes that escape

    // The usual names of tools.
    const char *c_compiler, *cxx_compiler;
    const char *pythons[4]; // ends in NULL

    // Where a program's stack is set when it is linked, the flag for 256 MB. Else NULL.
    const char *stack_flag;
    bool can_enlarge_stack; // of a program that is already linked
} system_facts;

extern const system_facts this_system;

// Makes the standard streams carry bytes as they are, and a write that is too large a plain error.
void system_start(void);

bool is_terminal(int fd);
uint64_t physical_memory(void);

// So that pasting it into the system's shell gives the same word.
const char *quoted_for_shell(arena *memory, const char *word);

// ---- Ctrl-C and its like

// From now on they do not end this program, but are noted.
void catch_interruptions(void);
int interruption(void); // the signal, or 0
_Noreturn void end_by_interruption(void);

// While they are held, they wait.
void hold_interruptions(bool held);

// ---- Files

// As pread(), but it may move the file's offset.
ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset);

typedef struct {
    enum { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } kind;
    uint64_t size;
} file_facts;

// Of a link itself, not of what it leads to.
file_facts describe_file(const char *path);

bool is_regular_file(const char *path);

// Whether two names lead to one regular file, by whatever links. A NULL `a` is standard input.
bool same_file(const char *a, const char *b);

// A device, a pipe, or a file that one of our descriptors is open on. Opening it loses nothing.
bool is_stream(const char *path);
FILE *open_stream(const char *path);

// It fails if anything has that name, even a link to nothing.
FILE *create_new(const char *path);
void copy_permissions(FILE *to, const char *model);

// Puts one file in the place of another, at one stroke.
bool replace_file(const char *from, const char *to);

// The absolute path, through any links. NULL if there is no such file.
const char *resolve_path(arena *memory, const char *path);

bool is_absolute(const char *path);

// A name for the same file that a compiler can open, whatever script the usual one is in.
const char *name_for_compilers(arena *memory, const char *path);

// The absolute path of the file that a command's first word names, as the user's shell would find
// it. Else NULL.
const char *find_program(arena *memory, const char *name);

// A new, empty folder among the temporary files, by its absolute path. Else NULL.
const char *make_private_folder(arena *memory);
bool make_folder(const char *path);

// Lets us list a folder of ours and remove things from it, or remove a file.
void take_all_rights(const char *path);

// ---- A lock, with a way to wait until another thread has changed what it guards

typedef struct monitor monitor;

monitor *monitor_new(arena *memory);
void monitor_enter(monitor *self);
void monitor_wait(monitor *self);
void monitor_leave(monitor *self); // and wakes all who wait

#endif
