// packaging/windows.manifest makes UTF-8 the code page, so the narrow functions take any name.
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

const os_properties this_os = {
    .end_of_input_keys = "Ctrl-Z and Enter",
    .folder_separators = "/\\:",
    .path_list_separator = ";",
    .executable_extension = ".exe",
    .temporary_folder_variable = "TMP",
    .has_posix_shell = false,
    .c_compiler = "gcc",
    .cxx_compiler = "g++",
    .pythons = {"python", "py", "python3"}, // under some, there is only a stub for the Store
    .stack_flag = "-Wl,--stack=268435456",
    .can_enlarge_stack = false,
};

static UINT console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(console_code_page);
}

void os_init(void) {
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

uint64_t physical_memory(void) {
    MEMORYSTATUSEX about = {.dwLength = sizeof about};
    GlobalMemoryStatusEx(&about);
    return about.ullTotalPhys;
}

uint64_t address_space_limit(void) {
    return 0;
}

// Within quotes cmd.exe still expands %NAME%, and only outside them does ^ escape.
const char *shell_quote(arena *memory, const char *word) {
    const char *quoted = "";
    for (span rest = span_of(word); rest.length > 0;) {
        escaped_character next = enig_escape_first(rest);
        const char *piece = *rest.text == '"' ? "\"\"" : *rest.text == '%' ? "\"^%\"" : next.text;
        quoted = arena_printf(memory, "%s%s", quoted, piece);
        rest = subspan(rest, next.taken, rest.length);
    }
    return arena_printf(memory, "\"%s\"", quoted);
}

// ---- Interruptions

static volatile LONG noted_signal;
static bool always_catches;

static BOOL WINAPI on_control(DWORD event) {
    (void)event;
    noted_signal = SIGINT;
    return TRUE;
}

void catch_interrupts(void) {
    always_catches = true;
    SetConsoleCtrlHandler(on_control, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // a child inherits this
}

int pending_interrupt(void) {
    return (int)noted_signal;
}

void exit_by_interrupt(void) {
    exit((int)STATUS_CONTROL_C_EXIT);
}

void block_interrupts(bool held) {
    if (always_catches)
        return;
    SetConsoleCtrlHandler(on_control, held);
    if (!held && noted_signal)
        exit_by_interrupt();
}

// ---- Files

ssize_t read_at(int fd, void *bytes, size_t count, uint64_t offset) {
    OVERLAPPED from = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got = 0;
    return ReadFile(handle_of(fd), bytes, (DWORD)count, &got, &from) ? (ssize_t)got : -1;
}

file_info file_info_of(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &about))
        return (file_info){FILE_ABSENT, 0};
    if (about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return (file_info){FILE_OTHER, 0};
    if (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (file_info){FILE_FOLDER, 0};
    return (file_info){FILE_REGULAR, (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow};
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

// A file that a shell has opened for us cannot be replaced, so that is refused by itself.
bool is_stream(const char *path) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                              OPEN_EXISTING, 0, NULL);
    bool is_device = file != INVALID_HANDLE_VALUE && GetFileType(file) != FILE_TYPE_DISK;
    CloseHandle(file);
    return is_device;
}

FILE *open_stream(const char *path) {
    return fopen(path, "ab");
}

FILE *create_exclusive(const char *path) {
    int fd = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return fd < 0 ? NULL : _fdopen(fd, "wb");
}

// They come from the folder.
void copy_permissions(FILE *to, const char *model) {
    (void)to;
    (void)model;
}

bool rename_atomically(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

enum { PATH_BYTES = 4 * MAX_PATH }; // in UTF-8

const char *resolve_path(arena *memory, const char *path) {
    char *name = arena_alloc(memory, PATH_BYTES);
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    errno = ENOENT;
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD length = GetFinalPathNameByHandleA(file, name, PATH_BYTES, 0);
    CloseHandle(file);
    // The name of a file on a drive starts \\?\C:, and after such a start a slash parts nothing.
    size_t mark = prefix_length(span_of(name), "\\\\?\\");
    bool is_on_a_drive = length > 0 && length < PATH_BYTES && name[mark + 1] == ':';
    return is_on_a_drive ? name + mark : _fullpath(name, path, PATH_BYTES);
}

bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

// MinGW opens only names in the system's own alphabet, which a file's short name is in.
const char *path_for_compilers(arena *memory, const char *path) {
    const char *at = path;
    while (*at > 0)
        at++;
    char *name = arena_alloc(memory, PATH_BYTES);
    DWORD length = *at ? GetShortPathNameA(path, name, PATH_BYTES) : 0;
    return length > 0 && length < PATH_BYTES ? name : path;
}

const char *find_program(arena *memory, const char *name) {
    char *path = arena_alloc(memory, PATH_BYTES);
    return SearchPathA(NULL, name, ".exe", PATH_BYTES, path, NULL) ? path : NULL;
}

const char *make_temp_folder(arena *memory) {
    static volatile LONG made_so_far;
    char parent[PATH_BYTES];
    GetTempPathA(sizeof parent, parent);
    for (;;) {
        const char *name = arena_printf(memory, "%senigmatic-%lu-%ld", parent,
                                        GetCurrentProcessId(), InterlockedIncrement(&made_so_far));
        if (make_folder(name))
            return name;
        if (errno != EEXIST)
            return NULL;
    }
}

bool make_folder(const char *path) {
    return mkdir(path) == 0;
}

void chmod_owner_rwx(const char *path) {
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
}

// ---- Threads

struct os_thread {
    HANDLE handle;
    void (*function)(void *);
    void *argument;
};

static DWORD WINAPI thread_main(void *context) {
    const os_thread *thread = context;
    thread->function(thread->argument);
    return 0;
}

os_thread *thread_start(arena *memory, void (*function)(void *), void *argument) {
    os_thread *thread = arena_alloc(memory, sizeof *thread);
    thread->function = function;
    thread->argument = argument;
    thread->handle = CreateThread(NULL, 0, thread_main, thread, 0, NULL);
    if (!thread->handle) {
        errno = EAGAIN;
        return NULL;
    }
    return thread;
}

void thread_join(os_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

// ---- Monitors

// All zeros is their state at the start.
struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE change;
};

monitor *monitor_new(arena *memory) {
    return arena_alloc(memory, sizeof(monitor));
}

void monitor_lock(monitor *self) {
    AcquireSRWLockExclusive(&self->lock);
}

void monitor_wait(monitor *self) {
    SleepConditionVariableSRW(&self->change, &self->lock, INFINITE, 0);
}

void monitor_unlock(monitor *self) {
    WakeAllConditionVariable(&self->change);
    ReleaseSRWLockExclusive(&self->lock);
}
