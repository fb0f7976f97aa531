#include "system/system.h"

#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void system_start(void) {
    signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(int fd) {
    return isatty(fd);
}

ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset) {
    return pread(fd, bytes, count, (off_t)offset);
}

bool is_regular_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return (a ? stat(a, &first) : fstat(STDIN_FILENO, &first)) == 0 && stat(b, &second) == 0 &&
           S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *resolve_path(const char *path) {
    return realpath(path, NULL);
}

FILE *create_like(char *name, const char *model) {
    struct stat about;
    int fd = stat(model, &about) == 0 ? mkstemp(name) : -1;
    if (fd < 0)
        return NULL;
    (void)!fchown(fd, about.st_uid, about.st_gid);
    fchmod(fd, about.st_mode & 0777);
    return fdopen(fd, "wb");
}

bool replace_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

char *make_private_folder(void) {
    const char *parent = getenv("TMPDIR");
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s/enigmatic-XXXXXX", parent && *parent ? parent : "/tmp");
    return mkdtemp(name) ? resolve_path(name) : NULL;
}

bool make_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where) {
    (void)about, (void)kind, (void)where;
    remove(path);
    return 0;
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void set_variable(const char *name, const char *value) {
    setenv(name, value, 1);
}

// A child's peak memory starts from what fork() copied, and it does not copy a shared mapping.
void *allocate_apart(size_t bytes) {
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}
