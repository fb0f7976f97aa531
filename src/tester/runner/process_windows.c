// A job object holds the child and all that it starts. Closing the job kills them, even when it is
// our own death that closes it.
#include "tester/runner/process.h"

#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <windows.h>

#include <psapi.h>

enum { TICKS_A_SECOND = 10000000, PIPE_BYTES = 1 << 20, LONGEST_LINE = 32768 };

struct process {
    const char *box;
    int start_error;
    HANDLE job, child, first_thread, pipes[STREAMS];
};

void supervise_if_asked(int argc, char **argv) {
    (void)argc;
    (void)argv;
}

string_list process_environment(void) {
    return string_list_of((const char *const *)_environ);
}

// As the C runtime will read it back: backslashes are doubled only before a quote.
static bool append_word(char *line, const char *word) {
    char *out = line + strlen(line);
    if ((size_t)(out - line) + 2 * strlen(word) + sizeof " \"\"" > LONGEST_LINE)
        return false;
    bool quoted = !*word || strpbrk(word, " \t\"");
    out += sprintf(out, "%s%s", *line ? " " : "", quoted ? "\"" : "");
    for (size_t slashes = 0;; word++) {
        size_t added = *word == '"' ? slashes + 1 : !*word && quoted ? slashes : 0;
        out = (char *)memset(out, '\\', added) + added;
        if (!*word)
            break;
        slashes = *word == '\\' ? slashes + 1 : 0;
        *out++ = *word;
    }
    sprintf(out, "%s", quoted ? "\"" : "");
    return true;
}

// These limits lie past those that the watch keeps. They hold if it falls behind. A job counts
// committed memory, which a program may well have more of than it touches.
static HANDLE new_job(const run_request *request) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                JOB_OBJECT_LIMIT_JOB_TIME |
                                                JOB_OBJECT_LIMIT_JOB_MEMORY |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
                                  .PerJobUserTimeLimit.QuadPart =
                                      (LONGLONG)((request->options.limits.seconds + 1) *
                                                 TICKS_A_SECOND)},
        .JobMemoryLimit =
            (SIZE_T)MIN(request->options.limits.memory + (UINT64_C(4) << 30), SIZE_MAX)};
    HANDLE made = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return made;
}

static HANDLE open_pipe(process *self, stream which) {
    HANDLE writing = NULL;
    CreatePipe(&self->pipes[which], &writing, NULL, PIPE_BYTES);
    SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return writing;
}

// Each entry ends in a NUL, and so does the whole.
static char *environment_block(arena *memory, string_list entries) {
    size_t bytes = 2;
    for (size_t i = 0; i < entries.count; i++)
        bytes += strlen(entries.items[i]) + 1;
    char *block = arena_alloc(memory, bytes);
    char *out = block;
    for (size_t i = 0; i < entries.count; i++)
        out += sprintf(out, "%s", entries.items[i]) + 1;
    return block;
}

// Without such a list, a child would inherit the pipes of runs that start at the same time.
static LPPROC_THREAD_ATTRIBUTE_LIST inheriting_only(arena *memory, HANDLE *handles, size_t count) {
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &bytes);
    LPPROC_THREAD_ATTRIBUTE_LIST list = arena_alloc(memory, bytes);
    InitializeProcThreadAttributeList(list, 1, 0, &bytes);
    UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles,
                              count * sizeof *handles, NULL, NULL);
    return list;
}

static int as_errno(DWORD error) {
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND)
        return ENOENT;
    return error == ERROR_ACCESS_DENIED ? EACCES : ENOEXEC;
}

// Returns 0 or an errno.
static int start_in_a_job(arena *memory, process *self, const run_request *request) {
    char *line = arena_alloc(memory, LONGEST_LINE);
    for (size_t i = 0; i < request->command.count; i++)
        if (!append_word(line, request->command.items[i]))
            return E2BIG;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE theirs[] = {CreateFileA(arena_printf(memory, "%s/" INPUT_FILE, self->box), GENERIC_READ,
                                   FILE_SHARE_READ, &inherited, OPEN_EXISTING, 0, NULL),
                       open_pipe(self, STANDARD_OUTPUT), open_pipe(self, STANDARD_ERROR)};
    STARTUPINFOEXA startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = theirs[0],
                                              .hStdOutput = theirs[1],
                                              .hStdError = theirs[2]},
                              .lpAttributeList = inheriting_only(memory, theirs, COUNT_OF(theirs))};
    self->job = new_job(request);
    PROCESS_INFORMATION made = {0};
    // It stays suspended until it is in the job, so that nothing it starts is outside.
    DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    bool started =
        CreateProcessA(NULL, line, NULL, NULL, TRUE, flags,
                       environment_block(memory, request->environment),
                       absolute_path(memory, request->folder), &startup.StartupInfo, &made) &&
        AssignProcessToJobObject(self->job, made.hProcess);
    int error = started ? 0 : as_errno(GetLastError());
    self->child = made.hProcess;
    self->first_thread = made.hThread;
    if (started)
        ResumeThread(made.hThread);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        CloseHandle(theirs[i]);
    return error;
}

process *process_start(arena *memory, const char *own_program, const char *box,
                       const run_request *request) {
    (void)own_program; // a job object does the work of a supervisor
    process *self = arena_alloc(memory, sizeof *self);
    self->box = box;
    if (request->command.count > 0)
        self->start_error = start_in_a_job(memory, self, request);
    return self;
}

// A pipe cannot be waited for, but it holds more than a right program writes.
void process_wait(process *self, double seconds) {
    WaitForSingleObject(self->child, (DWORD)(1000 * seconds));
}

size_t process_read(process *self, stream from, char *bytes, size_t capacity) {
    DWORD ready = 0;
    DWORD got = 0;
    if (PeekNamedPipe(self->pipes[from], NULL, 0, NULL, &ready, NULL) && ready > 0)
        ReadFile(self->pipes[from], bytes, (DWORD)MIN(ready, capacity), &got, NULL);
    return got;
}

bool process_has_ended(process *self) {
    return self->start_error || WaitForSingleObject(self->child, 0) == WAIT_OBJECT_0;
}

static double in_seconds(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_A_SECOND;
}

static uint64_t peak_memory(HANDLE of) {
    PROCESS_MEMORY_COUNTERS memory;
    return GetProcessMemoryInfo(of, &memory, sizeof memory) ? memory.PeakWorkingSetSize : 0;
}

// The job's account has it all, but Wine keeps none, and knows only the time of a living thread.
static double seconds_used(const process *self) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all = {0};
    FILETIME created, ended, kernel = {0}, user = {0};
    QueryInformationJobObject(self->job, JobObjectBasicAccountingInformation, &all, sizeof all,
                              NULL);
    GetThreadTimes(self->first_thread, &created, &ended, &kernel, &user);
    double ticks = (double)(all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart);
    return MAX(ticks / TICKS_A_SECOND, in_seconds(kernel) + in_seconds(user));
}

process_usage process_sample(process *self) {
    process_usage sum = {seconds_used(self), peak_memory(self->child), false};
    union {
        ULONG_PTR space[256];
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    } members = {0};
    QueryInformationJobObject(self->job, JobObjectBasicProcessIdList, &members, sizeof members,
                              NULL);
    const ULONG_PTR *ids = members.list.ProcessIdList;
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE thread_index =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        if (ids[i] != GetProcessId(self->child))
            sum.memory += peak_memory(thread_index);
        CloseHandle(thread_index);
    }
    return sum;
}

process_end process_finish(process *self) {
    process_end end = {.start_error = self->start_error, .used = process_sample(self)};
    DWORD code = 0;
    TerminateJobObject(self->job, EXIT_FAILURE);
    TerminateProcess(self->child, EXIT_FAILURE);
    WaitForSingleObject(self->child, INFINITE);
    GetExitCodeProcess(self->child, &code);
    end.code = code;
    end.killed = code >> 28 == 0xc || code >> 28 == 0x8; // an NTSTATUS of an error or a warning
    return end;
}

void process_close(process *self) {
    const HANDLE ours[] = {self->job, self->child, self->first_thread, self->pipes[STANDARD_OUTPUT],
                           self->pipes[STANDARD_ERROR]};
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        if (ours[i])
            CloseHandle(ours[i]);
    remove_folder(self->box);
}

const char *death_in_words(arena *memory, uint32_t code) {
    const char *name = code == STATUS_ACCESS_VIOLATION         ? " (access violation)"
                       : code == STATUS_STACK_OVERFLOW         ? " (stack overflow)"
                       : code == STATUS_INTEGER_DIVIDE_BY_ZERO ? " (division by zero)"
                                                               : "";
    return arena_printf(memory, "exception 0x%08X%s", code, name);
}

const char *process_limit_warning(arena *memory, uint64_t stack, bool has_linked_stack_size) {
    if (has_linked_stack_size)
        return NULL;
    return arena_printf(memory, "On Windows, this program may have less than %u MB of stack.",
                        (unsigned)(stack >> 20));
}
