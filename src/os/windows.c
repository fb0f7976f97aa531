// os.h for Windows. packaging/windows.manifest makes UTF-8 the process's code page, so the "A"
// functions of the Windows API accept any file name.
#include "os/os.h"

#include "util/string_buffer.h"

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
    .temp_folder_variable = "TMP",
    .has_posix_shell = false,
    .c_compiler = "gcc",
    .cxx_compiler = "g++",
    // Any of these names may be only a stub that opens the Microsoft Store.
    .python_commands = {"python", "py", "python3"},
    .stack_linker_flag = "-Wl,--stack=268435456",
    .can_enlarge_stack = false,
};

static UINT original_code_page;

static void restore_code_page(void) {
    SetConsoleOutputCP(original_code_page);
}

void os_init(void) {
    // A console stays in text mode, because only in text mode does Ctrl-Z end the input.
    if (!is_terminal(_fileno(stdin)))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    original_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

static HANDLE handle_of(int fd) {
    return (HANDLE)_get_osfhandle(fd); // NOLINT(performance-no-int-to-ptr)
}

// isatty() is not used, because it also returns true for the NUL device.
bool is_terminal(int fd) {
    DWORD mode;
    return GetConsoleMode(handle_of(fd), &mode);
}

uint64_t physical_memory(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

string_list process_environment(void) {
    return string_list_of((const char *const *)_environ);
}

uint64_t address_space_limit(void) {
    return 0;
}

// cmd.exe expands %NAME% even between quotes, and ^ escapes a character only outside quotes. So
// each percent sign is written outside the quotes: a%b becomes "a"^%"b".
const char *shell_quote(arena *memory, const char *argument) {
    string_buffer quoted = string_buffer_new(memory);
    string_buffer_append_char(&quoted, '"');
    for (span rest = span_of(argument); rest.length > 0;) {
        escaped_character next = enig_escape_first(rest);
        if (*rest.text == '"')
            string_buffer_append(&quoted, span_of("\"\""));
        else if (*rest.text == '%')
            string_buffer_append(&quoted, span_of("\"^%\""));
        else
            string_buffer_append(&quoted, span_of(next.text));
        rest = subspan(rest, next.input_length, rest.length);
    }
    string_buffer_append_char(&quoted, '"');
    return quoted.text;
}

// ---- Interrupts

static volatile LONG caught_signal;
static bool is_catching_interrupts;

static BOOL WINAPI record_console_event(DWORD event) {
    (void)event;
    caught_signal = SIGINT;
    return TRUE;
}

void catch_interrupts(void) {
    is_catching_interrupts = true;
    SetConsoleCtrlHandler(record_console_event, TRUE);
    // Child processes inherit this mode, so a program that crashes opens no dialogue box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

int pending_interrupt(void) {
    return (int)caught_signal;
}

void exit_by_interrupt(void) {
    exit((int)STATUS_CONTROL_C_EXIT);
}

// Windows cannot block Ctrl-C. Instead, the event is recorded and acted on when the block ends.
void block_interrupts(bool blocked) {
    if (is_catching_interrupts)
        return;
    SetConsoleCtrlHandler(record_console_event, blocked);
    if (!blocked && caught_signal)
        exit_by_interrupt();
}

// ---- Files

enum { MAX_PATH_BYTES = 4 * MAX_PATH }; // a character takes up to four bytes in UTF-8

ssize_t read_at(int fd, void *buffer, size_t count, uint64_t offset) {
    OVERLAPPED start = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD bytes_read = 0;
    if (!ReadFile(handle_of(fd), buffer, (DWORD)count, &bytes_read, &start))
        return -1;
    return (ssize_t)bytes_read;
}

file_info file_info_of(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &data))
        return (file_info){FILE_ABSENT, 0};
    if (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return (file_info){FILE_OTHER, 0};
    if (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (file_info){FILE_FOLDER, 0};
    return (file_info){FILE_REGULAR, (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow};
}

// Asks for no access rights, so it works even on a file that another process has open.
static HANDLE open_for_metadata(const char *path, DWORD flags) {
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, flags, NULL);
}

// Returns false unless the path is a regular file. A NULL path means standard input.
static bool get_regular_file_info(const char *path, BY_HANDLE_FILE_INFORMATION *info) {
    HANDLE file = path ? open_for_metadata(path, 0) : GetStdHandle(STD_INPUT_HANDLE);
    bool is_regular = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, info);
    if (path)
        CloseHandle(file);
    return is_regular;
}

bool is_regular_file(const char *path) {
    BY_HANDLE_FILE_INFORMATION info;
    return get_regular_file_info(path, &info);
}

bool same_file(const char *first_path, const char *second_path) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (!get_regular_file_info(first_path, &first) || !get_regular_file_info(second_path, &second))
        return false;
    return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

// Only devices and pipes need detecting. Windows itself refuses to replace a file to which the
// shell has redirected a standard stream.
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

// On Windows, a new file inherits its permissions from its folder.
void copy_permissions(FILE *file, const char *source_path) {
    (void)file;
    (void)source_path;
}

bool rename_atomically(const char *old_path, const char *new_path) {
    if (MoveFileExA(old_path, new_path, MOVEFILE_REPLACE_EXISTING))
        return true;
    errno = EACCES;
    return false;
}

const char *resolve_path(arena *memory, const char *path) {
    HANDLE file = open_for_metadata(path, FILE_FLAG_BACKUP_SEMANTICS); // the flag allows folders
    if (file == INVALID_HANDLE_VALUE) {
        errno = ENOENT;
        return NULL;
    }
    char *resolved = arena_alloc(memory, MAX_PATH_BYTES);
    DWORD length = GetFinalPathNameByHandleA(file, resolved, MAX_PATH_BYTES, 0);
    CloseHandle(file);
    // The result looks like \\?\C:\folder. The prefix is removed, because Windows does not accept
    // "/" as a separator in a path that has the prefix.
    size_t prefix = prefix_length(span_of(resolved), "\\\\?\\");
    bool has_drive_letter = length > 0 && length < MAX_PATH_BYTES && resolved[prefix + 1] == ':';
    return has_drive_letter ? resolved + prefix : _fullpath(resolved, path, MAX_PATH_BYTES);
}

bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

static bool is_ascii(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text > 0x7f)
            return false;
    return true;
}

// MinGW's compilers open only paths in the system's legacy code page. A file's short (8.3) path is
// always in that code page.
const char *path_for_compilers(arena *memory, const char *path) {
    if (is_ascii(path))
        return path;
    char *short_path = arena_alloc(memory, MAX_PATH_BYTES);
    DWORD length = GetShortPathNameA(path, short_path, MAX_PATH_BYTES);
    return length > 0 && length < MAX_PATH_BYTES ? short_path : path;
}

const char *find_program(arena *memory, const char *name) {
    char *path = arena_alloc(memory, MAX_PATH_BYTES);
    return SearchPathA(NULL, name, ".exe", MAX_PATH_BYTES, path, NULL) ? path : NULL;
}

const char *make_temp_folder(arena *memory) {
    static volatile LONG folder_count;
    char parent[MAX_PATH_BYTES];
    GetTempPathA(sizeof parent, parent);
    for (;;) {
        LONG number = InterlockedIncrement(&folder_count);
        const char *path = arena_printf(memory, "%s" TEMP_FOLDER_PREFIX "%lu-%ld", parent,
                                        GetCurrentProcessId(), number);
        if (make_folder(path))
            return path;
        if (errno != EEXIST)
            return NULL;
    }
}

bool make_folder(const char *path) {
    return mkdir(path) == 0;
}

void make_removable(const char *path) {
    SetFileAttributesA(path, FILE_ATTRIBUTE_NORMAL);
}

// ---- Monitors

// Both fields are correctly initialised when they are all zeros.
struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

monitor *monitor_new(arena *memory) {
    return arena_alloc(memory, sizeof(monitor));
}

void monitor_lock(monitor *self) {
    AcquireSRWLockExclusive(&self->lock);
}

void monitor_wait(monitor *self) {
    SleepConditionVariableSRW(&self->condition, &self->lock, INFINITE, 0);
}

void monitor_unlock(monitor *self) {
    WakeAllConditionVariable(&self->condition);
    ReleaseSRWLockExclusive(&self->lock);
}
