// A job object holds the child and all that it starts. Closing the job kills them, even when it is
// our own death that closes it.
#include "system/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <psapi.h>

enum { TICKS_A_SECOND = 10000000, PIPE_BYTES = 1 << 20, LONGEST_LINE = 32768 };

static HANDLE job, child, first_thread, pipes[STREAMS];
static volatile LONG noted_signal;

static BOOL WINAPI on_control(DWORD event) {
    (void)event;
    noted_signal = SIGINT;
    return TRUE;
}

void catch_interruptions(void) {
    SetConsoleCtrlHandler(on_control, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); // a child inherits this
}

int interruption(void) {
    return (int)noted_signal;
}

void end_by_interruption(void) {
    exit((int)STATUS_CONTROL_C_EXIT);
}

program_path find_program(const char *name) {
    program_path found = {""};
    SearchPathA(NULL, name, ".exe", sizeof found.text, found.text, NULL);
    return found;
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
static HANDLE new_job(const process_request *request) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                JOB_OBJECT_LIMIT_JOB_TIME |
                                                JOB_OBJECT_LIMIT_JOB_MEMORY |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
                                  .PerJobUserTimeLimit.QuadPart =
                                      (LONGLONG)((request->seconds + 1) * TICKS_A_SECOND)},
        .JobMemoryLimit = (SIZE_T)MIN(request->memory + (UINT64_C(4) << 30), SIZE_MAX)};
    HANDLE made = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return made;
}

static HANDLE open_pipe(stream which) {
    HANDLE writing = NULL;
    CreatePipe(&pipes[which], &writing, NULL, PIPE_BYTES);
    SetHandleInformation(writing, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return writing;
}

static int as_errno(DWORD error) {
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND)
        return ENOENT;
    return error == ERROR_ACCESS_DENIED ? EACCES : ENOEXEC;
}

int process_start(const process_request *request) {
    char line[LONGEST_LINE] = "";
    for (char *const *word = request->command; *word; word++)
        if (!append_word(line, *word))
            return E2BIG;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = CreateFileA(request->input, GENERIC_READ, FILE_SHARE_READ,
                                                     &inherited, OPEN_EXISTING, 0, NULL),
                            .hStdOutput = open_pipe(STANDARD_OUTPUT),
                            .hStdError = open_pipe(STANDARD_ERROR)};
    job = new_job(request);
    PROCESS_INFORMATION made = {0};
    // It stays suspended until it is in the job, so that nothing it starts is outside.
    bool started =
        CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP,
                       NULL, request->folder, &streams, &made) &&
        AssignProcessToJobObject(job, made.hProcess);
    int error = started ? 0 : as_errno(GetLastError());
    child = made.hProcess;
    first_thread = made.hThread;
    if (started)
        ResumeThread(made.hThread);
    const HANDLE theirs[] = {streams.hStdInput, streams.hStdOutput, streams.hStdError};
    for (size_t i = 0; i < COUNT_OF(theirs); i++)
        CloseHandle(theirs[i]);
    if (error)
        process_finish();
    return error;
}

// A pipe cannot be waited for, but it holds more than a right program writes.
void process_wait(double seconds) {
    WaitForSingleObject(child, (DWORD)(1000 * seconds));
}

size_t process_read(stream from, char *bytes, size_t room) {
    DWORD ready = 0, got = 0;
    if (PeekNamedPipe(pipes[from], NULL, 0, NULL, &ready, NULL) && ready > 0)
        ReadFile(pipes[from], bytes, (DWORD)MIN(ready, room), &got, NULL);
    return got;
}

bool process_has_ended(void) {
    return WaitForSingleObject(child, 0) == WAIT_OBJECT_0;
}

static double in_seconds(FILETIME time) {
    return (double)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_A_SECOND;
}

static uint64_t peak_memory(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory;
    return GetProcessMemoryInfo(process, &memory, sizeof memory) ? memory.PeakWorkingSetSize : 0;
}

// The job's account has it all, but Wine keeps none, and knows only the time of a living thread.
static double seconds_used(void) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION all = {0};
    FILETIME created, ended, kernel = {0}, user = {0};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &all, sizeof all, NULL);
    GetThreadTimes(first_thread, &created, &ended, &kernel, &user);
    double ticks = (double)(all.TotalUserTime.QuadPart + all.TotalKernelTime.QuadPart);
    return MAX(ticks / TICKS_A_SECOND, in_seconds(kernel) + in_seconds(user));
}

process_usage process_sample(void) {
    process_usage sum = {seconds_used(), peak_memory(child), false};
    union {
        ULONG_PTR room[256];
        JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    } members = {0};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
    const ULONG_PTR *ids = members.list.ProcessIdList;
    for (DWORD i = 0; i < members.list.NumberOfProcessIdsInList; i++) {
        HANDLE member =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)ids[i]);
        if (ids[i] != GetProcessId(child))
            sum.memory += peak_memory(member);
        CloseHandle(member);
    }
    return sum;
}

process_end process_finish(void) {
    process_usage used = process_sample();
    DWORD code = 0;
    TerminateJobObject(job, EXIT_FAILURE);
    TerminateProcess(child, EXIT_FAILURE);
    WaitForSingleObject(child, INFINITE);
    GetExitCodeProcess(child, &code);
    const HANDLE ours[] = {job, child, first_thread, pipes[STANDARD_OUTPUT], pipes[STANDARD_ERROR]};
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        CloseHandle(ours[i]);
    return (process_end){code >> 28 == 0xc || code >> 28 == 0x8, code, used}; // an NTSTATUS
}

phrase death_in_words(uint32_t code) {
    const char *name = code == STATUS_ACCESS_VIOLATION         ? " (access violation)"
                       : code == STATUS_STACK_OVERFLOW         ? " (stack overflow)"
                       : code == STATUS_INTEGER_DIVIDE_BY_ZERO ? " (division by zero)"
                                                               : "";
    phrase words;
    snprintf(words.text, sizeof words.text, "exception 0x%08X%s", code, name);
    return words;
}

phrase process_shortfall(const process_request *request, bool has_own_stack) {
    (void)request;
    return joined(
        has_own_stack
            ? ""
            : "On Windows, only C, C++ and Go from source are sure to have 256 MB of stack.");
}
