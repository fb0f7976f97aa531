#include "os/os.h"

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

const os_properties this_os = {
    .end_of_input_keys = "Ctrl-D",
    .folder_separators = "/",
    .path_list_separator = ":",
    .executable_extension = "",
    .temporary_folder_variable = "TMPDIR",
    .has_posix_shell = true,
    .c_compiler = "cc",
    .cxx_compiler = "c++",
    .pythons = {"python3"},
#ifdef __APPLE__
    .stack_flag = "-Wl,-stack_size,0x10000000",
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

uint64_t address_space_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return 0;
    return limit.rlim_cur;
}

// ---- The shell

static bool is_printable(span text) {
    while (text.length > 0 && enig_escape_first(text).printable)
        text = subspan(text, enig_escape_first(text).taken, text.length);
    return text.length == 0;
}

// What cannot be shown is left to printf. Every POSIX shell has that, but not all have $'...'.
const char *shell_quote(arena *memory, const char *word) {
    const size_t most_for_a_byte = sizeof "\\377";
    char *quoted = arena_alloc(memory, most_for_a_byte * strlen(word) + 1);
    char *out = quoted;
    bool printable = is_printable(span_of(word));
    for (const char *at = word; *at; at++) {
        bool is_plain = is_digit(*at) || (*at >= 'A' && *at <= 'z' && *at != '\\');
        if (!printable && !is_plain)
            out += sprintf(out, "\\%03o", (unsigned char)*at);
        else if (*at == '\'')
            out += sprintf(out, "'\\''");
        else
            *out++ = *at;
    }
    if (printable)
        return arena_printf(memory, "'%s'", quoted);
    return arena_printf(memory, "\"$(printf '%s')\"", quoted);
}

// ---- Interruptions

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static atomic_int noted_signal;

static void note_signal(int number) {
    noted_signal = number;
}

// A signal that was being ignored, as under nohup, stays ignored.
void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        struct sigaction before;
        if (sigaction(interruptions[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(interruptions[i], &action, NULL);
    }
    block_interrupts(false);
}

int pending_interrupt(void) {
    return noted_signal;
}

void exit_by_interrupt(void) {
    signal(noted_signal, SIG_DFL);
    raise(noted_signal);
    _exit(128 + noted_signal);
}

void block_interrupts(bool held) {
    sigset_t all;
    sigemptyset(&all);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        sigaddset(&all, interruptions[i]);
    pthread_sigmask(held ? SIG_BLOCK : SIG_UNBLOCK, &all, NULL);
}

// ---- Files

ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset) {
    return pread(fd, bytes, count, (off_t)offset);
}

file_info file_info_of(const char *path) {
    struct stat about;
    if (lstat(path, &about) != 0)
        return (file_info){FILE_ABSENT, 0};
    if (S_ISREG(about.st_mode))
        return (file_info){FILE_REGULAR, (uint64_t)about.st_size};
    return (file_info){S_ISDIR(about.st_mode) ? FILE_FOLDER : FILE_OTHER, 0};
}

bool is_regular_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

static bool are_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return (a ? stat(a, &first) : fstat(STDIN_FILENO, &first)) == 0 && stat(b, &second) == 0 &&
           S_ISREG(first.st_mode) && are_one_file(&first, &second);
}

// The file is compared, since its names are many: /dev/stdout, /dev/fd/1, a link to one, its own.
// One that is open for writing comes first. -1 if there is none.
static int descriptor_on(const char *path) {
    struct stat wanted;
    if (stat(path, &wanted) != 0)
        return -1;
    int read_only = -1;
    for (int fd = 0; fd < FD_SETSIZE; fd++) {
        struct stat each;
        if (fstat(fd, &each) != 0 || !are_one_file(&each, &wanted))
            continue;
        if ((fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return fd;
        if (S_ISREG(each.st_mode))
            read_only = fd;
    }
    return read_only;
}

bool is_stream(const char *path) {
    return access(path, F_OK) == 0 && (!is_regular_file(path) || descriptor_on(path) >= 0);
}

// A copy of a descriptor shares its offset, so what is written through either stays.
FILE *open_stream(const char *path) {
    int fd = descriptor_on(path);
    if (fd < 0)
        return fopen(path, "ab");
    lseek(fd, 0, SEEK_END);
    return fdopen(dup(fd), "wb");
}

FILE *create_exclusive(const char *path) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return fd < 0 ? NULL : fdopen(fd, "wb");
}

void copy_permissions(FILE *to, const char *model) {
    struct stat about;
    if (stat(model, &about) != 0)
        return;
    (void)!fchown(fileno(to), about.st_uid, about.st_gid);
    fchmod(fileno(to), about.st_mode & 0777);
}

bool rename_atomically(const char *from, const char *to) {
    return rename(from, to) == 0;
}

const char *resolve_path(arena *memory, const char *path) {
    char *resolved = realpath(path, NULL);
    const char *kept = resolved ? arena_strndup(memory, span_of(resolved)) : NULL;
    free(resolved);
    return kept;
}

bool is_absolute(const char *path) {
    return path[0] == '/';
}

const char *path_for_compilers(arena *memory, const char *path) {
    (void)memory;
    return path;
}

// Only the folder is resolved: a program may tell what to do by the name of the link to it.
static const char *program_in(arena *memory, span folder, const char *name) {
    const char *resolved =
        resolve_path(memory, folder.length > 0 ? arena_strndup(memory, folder) : ".");
    return resolved ? arena_printf(memory, "%s/%s", resolved, name) : NULL;
}

const char *find_program(arena *memory, const char *name) {
    const char *slash = strrchr(name, '/');
    if (slash)
        return program_in(memory, (span){name, (size_t)(slash + 1 - name)}, slash + 1);
    const char *folder = getenv("PATH");
    if (!folder)
        folder = "/usr/bin:/bin";
    do {
        size_t length = strcspn(folder, ":");
        const char *path = program_in(memory, (span){folder, length}, name);
        if (path && is_regular_file(path) && access(path, X_OK) == 0)
            return path;
        folder += length;
    } while (*folder++);
    return NULL;
}

const char *make_temp_folder(arena *memory) {
    const char *parent = getenv("TMPDIR");
    char *name = arena_printf(memory, "%s/enigmatic-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(name) ? resolve_path(memory, name) : NULL;
}

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

// Only a folder's own rights matter to removing, and a file may have a name elsewhere too.
void chmod_owner_rwx(const char *path) {
    if (file_info_of(path).kind == FILE_FOLDER)
        chmod(path, S_IRWXU);
}

// ---- Threads

// The default differs between systems: musl's 128 KiB is too small, and glibc's 8 MiB would count
// against `ulimit -v`.
enum { THREAD_STACK_BYTES = 1 << 20 };

struct os_thread {
    pthread_t handle;
    void (*function)(void *);
    void *argument;
};

static void *thread_main(void *context) {
    const os_thread *thread = context;
    thread->function(thread->argument);
    return NULL;
}

os_thread *thread_start(arena *memory, void (*function)(void *), void *argument) {
    os_thread *thread = arena_alloc(memory, sizeof *thread);
    thread->function = function;
    thread->argument = argument;

    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (!error) {
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        error = pthread_create(&thread->handle, &attributes, thread_main, thread);
        pthread_attr_destroy(&attributes);
    }
    if (error) {
        errno = error;
        return NULL;
    }
    return thread;
}

void thread_join(os_thread *thread) {
    pthread_join(thread->handle, NULL);
}

// ---- Monitors

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t change;
};

monitor *monitor_new(arena *memory) {
    monitor *made = arena_alloc(memory, sizeof *made);
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->change, NULL);
    return made;
}

void monitor_lock(monitor *self) {
    pthread_mutex_lock(&self->lock);
}

void monitor_wait(monitor *self) {
    pthread_cond_wait(&self->change, &self->lock);
}

void monitor_unlock(monitor *self) {
    pthread_cond_broadcast(&self->change);
    pthread_mutex_unlock(&self->lock);
}
