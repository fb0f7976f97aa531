// packaging/windows.manifest makes UTF-8 the code page, so the narrow functions take any name.
#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static UINT console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

void system_start(void) {
    // A console keeps its text mode, in which Ctrl-Z ends the input.
    if (!is_terminal(_fileno(stdin)))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

static HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd); // NOLINT(performance-no-int-to-ptr)
}

// isatty() would take NUL for one.
bool is_terminal(int fd) {
    return GetConsoleMode(handle_of(fd), &(DWORD){0});
}

ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset) {
    OVERLAPPED from = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got = 0;
    return ReadFile(handle_of(fd), bytes, (DWORD)count, &got, &from) ? (ssize_t)got : -1;
}

static HANDLE open_to_look(const char *path) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

// False for all but a regular file.
static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = path ? open_to_look(path) : GetStdHandle(STD_INPUT_HANDLE);
    bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about);
    if (path)
        CloseHandle(file);
    return known;
}

bool is_regular_file(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    return identify(path, &about);
}

bool same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

char *resolve_path(const char *path) {
    char name[4 * MAX_PATH];
    HANDLE file = open_to_look(path);
    DWORD length = GetFinalPathNameByHandleA(file, name, sizeof name, 0);
    CloseHandle(file);
    return length > 0 && length < sizeof name ? _strdup(name) : _fullpath(NULL, path, 0);
}

FILE *create_like(char *name, const char *model) {
    (void)model; // permissions come from the folder
    return _mktemp(name) ? fopen(name, "wb") : NULL;
}

bool replace_file(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

char *make_private_folder(void) {
    char parent[4 * MAX_PATH], name[5 * MAX_PATH];
    GetTempPathA(sizeof parent, parent);
    for (unsigned long number = GetCurrentProcessId();; number++) {
        snprintf(name, sizeof name, "%senigmatic-%lu", parent, number);
        if (mkdir(name) == 0)
            return _strdup(name);
        if (errno != EEXIST)
            return NULL;
    }
}

bool make_folder(const char *path) {
    return mkdir(path) == 0;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where) {
    (void)about, (void)kind, (void)where;
    if (!DeleteFileA(path))
        RemoveDirectoryA(path);
    return 0;
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void set_variable(const char *name, const char *value) {
    SetEnvironmentVariableA(name, value);
}

void *allocate_apart(size_t bytes) {
    return calloc(1, bytes);
}
