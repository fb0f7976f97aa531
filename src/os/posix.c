// os.h for Linux, macOS and other POSIX systems.
#include "os/os.h"

#include "util/string_buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

const os_properties this_os = {
    .end_of_input_keys = "Ctrl-D",
    .folder_separators = "/",
    .path_list_separator = ":",
    .executable_extension = "",
    .temp_folder_variable = "TMPDIR",
    .has_posix_shell = true,
    .c_compiler = "cc",
    .cxx_compiler = "c++",
    .python_commands = {"python3"},
#ifdef __APPLE__
    .stack_linker_flag = "-Wl,-stack_size,0x10000000",
#endif
    .can_enlarge_stack = true,
};

void os_init(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(int fd) {
    return isatty(fd);
}

uint64_t physical_memory(void) {
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

string_list process_environment(void) {
    return string_list_of((const char *const *)environ);
}

uint64_t address_space_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return 0;
    return limit.rlim_cur;
}

// ---- The shell

static bool is_printable(span text) {
    while (text.length > 0 && enig_escape_first(text).printable)
        text = subspan(text, enig_escape_first(text).input_length, text.length);
    return text.length == 0;
}

// The text of a printf(1) format, with every byte that could be special written in octal.
static const char *printf_format_for(arena *memory, const char *text) {
    string_buffer format = string_buffer_new(memory);
    for (const char *next = text; *next; next++) {
        bool is_literal = is_digit(*next) || (*next >= 'A' && *next <= 'z' && *next != '\\');
        if (is_literal)
            string_buffer_append_char(&format, *next);
        else
            string_buffer_printf(&format, "\\%03o", (unsigned char)*next);
    }
    return format.text;
}

const char *shell_quote(arena *memory, const char *argument) {
    // Every POSIX shell can produce unprintable characters with printf. Not all have $'...'.
    if (!is_printable(span_of(argument)))
        return arena_printf(memory, "\"$(printf '%s')\"", printf_format_for(memory, argument));

    string_buffer quoted = string_buffer_new(memory);
    string_buffer_append_char(&quoted, '\'');
    for (const char *next = argument; *next; next++) {
        if (*next == '\'')
            string_buffer_append(&quoted, span_of("'\\''"));
        else
            string_buffer_append_char(&quoted, *next);
    }
    string_buffer_append_char(&quoted, '\'');
    return quoted.text;
}

// ---- Interrupts

static const int interrupt_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static atomic_int caught_signal;

static void record_signal(int number) {
    caught_signal = number;
}

// A signal that is already ignored, as SIGHUP is under nohup, stays ignored.
void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = record_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(interrupt_signals); i++) {
        struct sigaction previous;
        if (sigaction(interrupt_signals[i], NULL, &previous) == 0 && previous.sa_handler != SIG_IGN)
            sigaction(interrupt_signals[i], &action, NULL);
    }
    block_interrupts(false);
}

int pending_interrupt(void) {
    return caught_signal;
}

void exit_by_interrupt(void) {
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
    _exit(128 + caught_signal); // the status that a shell reports for a signal
}

void block_interrupts(bool blocked) {
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < COUNT_OF(interrupt_signals); i++)
        sigaddset(&signals, interrupt_signals[i]);
    pthread_sigmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

// ---- Files

ssize_t read_at(int fd, void *buffer, size_t count, uint64_t offset) {
    return pread(fd, buffer, count, (off_t)offset);
}

file_info file_info_of(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (file_info){FILE_ABSENT, 0};
    if (S_ISREG(status.st_mode))
        return (file_info){FILE_REGULAR, (uint64_t)status.st_size};
    return (file_info){S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_OTHER, 0};
}

bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool same_inode(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

bool same_file(const char *first_path, const char *second_path) {
    struct stat first;
    struct stat second;
    int first_result = first_path ? stat(first_path, &first) : fstat(STDIN_FILENO, &first);
    if (first_result != 0 || stat(second_path, &second) != 0)
        return false;
    return S_ISREG(first.st_mode) && same_inode(&first, &second);
}

// Finds a descriptor of this process that is open on the file, preferably for writing. Returns -1
// if there is none. Inodes are compared because one file has many names, such as /dev/stdout,
// /dev/fd/1 and its ordinary path.
static int find_open_descriptor(const char *path) {
    struct stat target;
    if (stat(path, &target) != 0)
        return -1;
    int read_only_fd = -1;
    for (int fd = 0; fd < FD_SETSIZE; fd++) {
        struct stat status;
        if (fstat(fd, &status) != 0 || !same_inode(&status, &target))
            continue;
        if ((fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return fd;
        if (S_ISREG(status.st_mode))
            read_only_fd = fd;
    }
    return read_only_fd;
}

bool is_stream(const char *path) {
    return access(path, F_OK) == 0 && (!is_regular_file(path) || find_open_descriptor(path) >= 0);
}

// dup() shares the file offset, so writes through the two descriptors never overwrite each other.
FILE *open_stream(const char *path) {
    int fd = find_open_descriptor(path);
    if (fd < 0)
        return fopen(path, "ab");
    lseek(fd, 0, SEEK_END);
    return fdopen(dup(fd), "wb");
}

FILE *create_exclusive(const char *path) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return fd < 0 ? NULL : fdopen(fd, "wb");
}

void copy_permissions(FILE *file, const char *source_path) {
    struct stat source;
    if (stat(source_path, &source) != 0)
        return;
    (void)!fchown(fileno(file), source.st_uid, source.st_gid);
    fchmod(fileno(file), source.st_mode & 0777);
}

bool rename_atomically(const char *old_path, const char *new_path) {
    return rename(old_path, new_path) == 0;
}

const char *resolve_path(arena *memory, const char *path) {
    char *resolved = realpath(path, NULL);
    const char *copy = resolved ? arena_strndup(memory, span_of(resolved)) : NULL;
    free(resolved);
    return copy;
}

bool is_absolute(const char *path) {
    return path[0] == '/';
}

const char *path_for_compilers(arena *memory, const char *path) {
    (void)memory;
    return path;
}

// Resolves the folder but not the name, because programs such as ccache and clang++ choose their
// behaviour by the name of the link that started them. An empty folder means ".", as in PATH.
static const char *absolute_program_path(arena *memory, span folder, const char *name) {
    const char *resolved =
        resolve_path(memory, folder.length > 0 ? arena_strndup(memory, folder) : ".");
    return resolved ? arena_printf(memory, "%s/%s", resolved, name) : NULL;
}

const char *find_program(arena *memory, const char *name) {
    const char *slash = strrchr(name, '/');
    if (slash)
        return absolute_program_path(memory, (span){name, (size_t)(slash + 1 - name)}, slash + 1);

    const char *folders = getenv("PATH");
    if (!folders)
        folders = "/usr/bin:/bin";
    for (;;) {
        size_t length = strcspn(folders, ":");
        const char *path = absolute_program_path(memory, (span){folders, length}, name);
        if (path && is_regular_file(path) && access(path, X_OK) == 0)
            return path;
        if (folders[length] == '\0')
            return NULL;
        folders += length + 1;
    }
}

const char *make_temp_folder(arena *memory) {
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";
    char *path = arena_printf(memory, "%s/" TEMP_FOLDER_PREFIX "XXXXXX", parent);
    return mkdtemp(path) ? resolve_path(memory, path) : NULL;
}

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

// Removing a file needs permissions only on its folder. The file's own mode is left alone, because
// the file may be a hard link to one of the user's files.
void make_removable(const char *path) {
    if (file_info_of(path).kind == FILE_FOLDER)
        chmod(path, S_IRWXU);
}

// ---- Monitors

struct monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

monitor *monitor_new(arena *memory) {
    monitor *self = arena_alloc(memory, sizeof *self);
    pthread_mutex_init(&self->mutex, NULL);
    pthread_cond_init(&self->condition, NULL);
    return self;
}

void monitor_lock(monitor *self) {
    pthread_mutex_lock(&self->mutex);
}

void monitor_wait(monitor *self) {
    pthread_cond_wait(&self->condition, &self->mutex);
}

void monitor_unlock(monitor *self) {
    pthread_cond_broadcast(&self->condition);
    pthread_mutex_unlock(&self->mutex);
}
