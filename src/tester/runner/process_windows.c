// process.h for Windows. A job object contains the program and all its child processes. Windows
// kills them when the job's handle is closed, which also happens if the tester dies. So no
// supervisor process is needed.
#include "tester/runner/process.h"

#include "os/paths.h"
#include "util/string_buffer.h"

#include <errno.h>
#include <stdlib.h>
#include <windows.h>

#include <psapi.h>

enum {
    TICKS_PER_SECOND = 10000000, // Windows counts time in units of 100 ns
    PIPE_BUFFER_BYTES = 1 << 20,
    MAX_COMMAND_LINE_LENGTH = 32766, // the limit of CreateProcess()
    MAX_SAMPLED_PROCESSES = 256
};

struct process {
    const char *temp_folder;
    process_failure failure;
    HANDLE job;
    HANDLE child;
    HANDLE main_thread;
    HANDLE pipes[STREAM_COUNT];
};

void supervise_if_asked(int argc, char **argv) {
    (void)argc;
    (void)argv;
}

// ---- Starting the program

static void append_backslashes(string_buffer *line, size_t count) {
    for (size_t i = 0; i < count; i++)
        string_buffer_append_char(line, '\\');
}

// Quotes an argument by the rules with which the C runtime splits a command line. A quotation mark
// is escaped with a backslash, and backslashes are doubled only before a quotation mark.
static void append_argument(string_buffer *line, const char *argument) {
    if (*argument && !strpbrk(argument, " \t\"")) {
        string_buffer_append(line, span_of(argument));
        return;
    }
    string_buffer_append_char(line, '"');
    size_t trailing_backslashes = 0;
    for (const char *next = argument; *next; next++) {
        if (*next == '"')
            append_backslashes(line, trailing_backslashes + 1);
        string_buffer_append_char(line, *next);
        trailing_backslashes = *next == '\\' ? trailing_backslashes + 1 : 0;
    }
    append_backslashes(line, trailing_backslashes);
    string_buffer_append_char(line, '"');
}

static string_buffer command_line(arena *memory, string_list command) {
    string_buffer line = string_buffer_new(memory);
    for (size_t i = 0; i < command.count; i++) {
        if (i > 0)
            string_buffer_append_char(&line, ' ');
        append_argument(&line, command.items[i]);
    }
    return line;
}

// Each entry ends in a NUL, and one more NUL ends the block.
static char *environment_block(arena *memory, string_list entries) {
    string_buffer block = string_buffer_new(memory);
    for (size_t i = 0; i < entries.count; i++) {
        string_buffer_append(&block, span_of(entries.items[i]));
        string_buffer_append_char(&block, '\0');
    }
    string_buffer_append_char(&block, '\0');
    return block.text;
}

// The job's limits are only a fallback: they are higher than the limits that the tester enforces by
// sampling. The memory margin is large because a job counts committed memory, and a program may
// commit much more than it touches.
static HANDLE create_job(run_limits limits) {
    const uint64_t memory_margin = UINT64_C(4) << 30;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION info = {0};
    info.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_JOB_TIME |
        JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    info.BasicLimitInformation.PerJobUserTimeLimit.QuadPart =
        (LONGLONG)((limits.seconds + 1) * TICKS_PER_SECOND);
    info.JobMemoryLimit = (SIZE_T)MIN(limits.memory + memory_margin, SIZE_MAX);

    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &info, sizeof info);
    return job;
}

// Stores the read end of a new pipe, and returns the write end for the program to inherit.
static HANDLE open_pipe(process *self, output_stream stream) {
    HANDLE write_end = NULL;
    CreatePipe(&self->pipes[stream], &write_end, NULL, PIPE_BUFFER_BYTES);
    SetHandleInformation(write_end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return write_end;
}

static HANDLE open_stdin_file(arena *memory, const process *self) {
    SECURITY_ATTRIBUTES inheritable = {.nLength = sizeof inheritable, .bInheritHandle = TRUE};
    const char *path = arena_printf(memory, "%s/" STDIN_FILE_NAME, self->temp_folder);
    return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, &inheritable, OPEN_EXISTING, 0, NULL);
}

// Without this list, a program would also inherit the pipes of runs that start at the same time.
static LPPROC_THREAD_ATTRIBUTE_LIST inherited_handle_list(arena *memory, HANDLE *handles,
                                                          size_t count) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = arena_alloc(memory, size);
    InitializeProcThreadAttributeList(list, 1, 0, &size);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles,
                              count * sizeof *handles, NULL, NULL);
    return list;
}

static int errno_from_windows_error(DWORD error) {
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND)
        return ENOENT;
    if (error == ERROR_NOT_ENOUGH_MEMORY || error == ERROR_OUTOFMEMORY ||
        error == ERROR_COMMITMENT_LIMIT || error == ERROR_NO_SYSTEM_RESOURCES)
        return ENOMEM;
    if (error == ERROR_NOT_ENOUGH_QUOTA || error == ERROR_MAX_THRDS_REACHED)
        return EAGAIN;
    if (error == ERROR_TOO_MANY_OPEN_FILES)
        return EMFILE;
    return error == ERROR_ACCESS_DENIED ? EACCES : ENOEXEC;
}

// The program stays suspended until it is in the job, so that none of its children escapes.
static process_failure create_process_in_job(arena *memory, process *self,
                                             const run_request *request, char *line,
                                             STARTUPINFOEXA *startup) {
    DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    char *environment = environment_block(memory, request->environment);
    const char *folder = absolute_path(memory, request->folder);
    PROCESS_INFORMATION info = {0};
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, flags, environment, folder,
                        &startup->StartupInfo, &info))
        return (process_failure){FAILURE_EXEC, errno_from_windows_error(GetLastError())};
    self->child = info.hProcess;
    self->main_thread = info.hThread;
    if (!AssignProcessToJobObject(self->job, self->child))
        return (process_failure){FAILURE_SETUP, errno_from_windows_error(GetLastError())};
    ResumeThread(self->main_thread);
    return (process_failure){FAILURE_NONE, 0};
}

static process_failure start_in_job(arena *memory, process *self, const run_request *request) {
    string_buffer line = command_line(memory, request->command);
    if (line.length > MAX_COMMAND_LINE_LENGTH)
        return (process_failure){FAILURE_EXEC, E2BIG};
    HANDLE streams[] = {open_stdin_file(memory, self), open_pipe(self, STANDARD_OUTPUT),
                        open_pipe(self, STANDARD_ERROR)};
    STARTUPINFOEXA startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[0],
                                              .hStdOutput = streams[1],
                                              .hStdError = streams[2]}};
    startup.lpAttributeList = inherited_handle_list(memory, streams, COUNT_OF(streams));
    self->job = create_job(request->options.limits);

    bool has_all_handles =
        streams[0] != INVALID_HANDLE_VALUE && streams[1] && streams[2] && self->job;
    process_failure failure = {FAILURE_SETUP, EMFILE};
    if (has_all_handles)
        failure = create_process_in_job(memory, self, request, line.text, &startup);

    DeleteProcThreadAttributeList(startup.lpAttributeList);
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        CloseHandle(streams[i]);
    return failure;
}

process *process_start(arena *memory, const char *argv0, const char *temp_folder,
                       const run_request *request) {
    (void)argv0;
    process *self = arena_alloc(memory, sizeof *self);
    self->temp_folder = temp_folder;
    if (request->command.count > 0)
        self->failure = start_in_job(memory, self, request);
    return self;
}

// ---- While the program runs

// Windows cannot wait for data on an anonymous pipe. The pipe's buffer is larger than a correct
// program's output, so such a program is not delayed.
void process_wait(process *self, double seconds) {
    WaitForSingleObject(self->child, (DWORD)(1000 * seconds));
}

size_t process_read(process *self, output_stream stream, char *buffer, size_t capacity) {
    DWORD available = 0;
    DWORD count = 0;
    if (PeekNamedPipe(self->pipes[stream], NULL, 0, NULL, &available, NULL) && available > 0)
        ReadFile(self->pipes[stream], buffer, (DWORD)MIN(available, capacity), &count, NULL);
    return count;
}

bool process_has_ended(process *self) {
    return self->failure.kind != FAILURE_NONE ||
           WaitForSingleObject(self->child, 0) == WAIT_OBJECT_0;
}

static double filetime_seconds(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_PER_SECOND;
}

// The job's accounting covers every process. Wine leaves it empty, so the main thread's time serves
// as a lower bound.
static double cpu_seconds(const process *self) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job = {0};
    QueryInformationJobObject(self->job, JobObjectBasicAccountingInformation, &job, sizeof job,
                              NULL);
    double job_ticks = (double)(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart);

    FILETIME creation_time;
    FILETIME exit_time;
    FILETIME kernel_time = {0};
    FILETIME user_time = {0};
    GetThreadTimes(self->main_thread, &creation_time, &exit_time, &kernel_time, &user_time);
    double thread_seconds = filetime_seconds(kernel_time) + filetime_seconds(user_time);
    return MAX(job_ticks / TICKS_PER_SECOND, thread_seconds);
}

static uint64_t peak_working_set(HANDLE handle) {
    PROCESS_MEMORY_COUNTERS counters;
    if (!GetProcessMemoryInfo(handle, &counters, sizeof counters))
        return 0;
    return counters.PeakWorkingSetSize;
}

// The program itself is measured through its handle, because it leaves the job's list when it ends.
static uint64_t total_memory(const process *self) {
    union {
        ULONG_PTR storage[MAX_SAMPLED_PROCESSES];
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    } members = {0};
    QueryInformationJobObject(self->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    const ULONG_PTR *ids = members.list.ProcessIdList;

    uint64_t total = peak_working_set(self->child);
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        if (ids[i] == GetProcessId(self->child))
            continue;
        HANDLE member =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        total += peak_working_set(member);
        CloseHandle(member);
    }
    return total;
}

process_usage process_sample(process *self) {
    return (process_usage){.seconds = cpu_seconds(self), .memory = total_memory(self)};
}

// ---- After the program has ended

// An unhandled exception leaves its NTSTATUS as the exit code. Errors start with the hexadecimal
// digit C, and warnings with 8.
static bool is_exception_code(DWORD code) {
    return code >> 28 == 0xc || code >> 28 == 0x8;
}

process_result process_finish(process *self) {
    process_result result = {.failure = self->failure, .usage = process_sample(self)};
    TerminateJobObject(self->job, EXIT_FAILURE);
    TerminateProcess(self->child, EXIT_FAILURE);
    WaitForSingleObject(self->child, INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(self->child, &code);
    result.code = code;
    result.killed = is_exception_code(code);
    return result;
}

void process_close(process *self) {
    const HANDLE handles[] = {self->job, self->child, self->main_thread,
                              self->pipes[STANDARD_OUTPUT], self->pipes[STANDARD_ERROR]};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        if (handles[i])
            CloseHandle(handles[i]);
    remove_folder(self->temp_folder);
}

const char *describe_signal_or_exception(arena *memory, uint32_t code) {
    const char *name = "";
    if (code == STATUS_ACCESS_VIOLATION)
        name = " (access violation)";
    else if (code == STATUS_STACK_OVERFLOW)
        name = " (stack overflow)";
    else if (code == STATUS_INTEGER_DIVIDE_BY_ZERO)
        name = " (division by zero)";
    return arena_printf(memory, "exception 0x%08X%s", code, name);
}

const char *process_limit_warning(arena *memory, uint64_t stack_bytes, bool sets_own_stack_size) {
    if (sets_own_stack_size)
        return NULL;
    return arena_printf(memory, "On Windows, this program may have less than %u MB of stack.",
                        (unsigned)(stack_bytes >> 20));
}

const char *process_confinement_gaps(arena *memory) {
    (void)memory;
    return "read and change your files, and use the network";
}
