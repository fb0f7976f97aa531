#include "system/descendants.h"
#include "system/process.h"
#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

enum { WAKE = STREAMS }; // a signal wakes poll() through one more pipe

static struct pollfd pipes[STREAMS + 1];
static bool can_sample;
static volatile sig_atomic_t child, wake_fd, noted_signal;

// The child leads a group of its own, so that one kill reaches all; Ctrl-Z does not reach it.
static void suspend(void) {
    if (child)
        kill(-child, SIGSTOP);
    raise(SIGSTOP);
    if (child)
        kill(-child, SIGCONT);
}

static void on_signal(int number) {
    int saved = errno;
    if (number == SIGTSTP)
        suspend();
    else if (number != SIGCHLD)
        noted_signal = number;
    (void)!write(wake_fd, "", 1);
    errno = saved;
}

// Returns the end to write to. Neither end has a standard stream's number, even if that is free.
static int open_pipe(int *reading) {
    int ends[2] = {-1, -1}, moved[2];
    (void)!pipe(ends);
    for (int i = 0; i < 2; i++) {
        moved[i] = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(ends[i]);
    }
    *reading = moved[0];
    return moved[1];
}

static int open_watched_pipe(int which) {
    int writing = open_pipe(&pipes[which].fd);
    pipes[which].events = POLLIN;
    fcntl(pipes[which].fd, F_SETFL, O_NONBLOCK);
    return writing;
}

// A signal that was being ignored, as under nohup, stays ignored.
void catch_interruptions(void) {
    static const int caught[] = {SIGCHLD, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    can_sample = descendants_watch();
    wake_fd = open_watched_pipe(WAKE);
    fcntl(wake_fd, F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (sigaction(caught[i], NULL, &before) == 0 &&
            (before.sa_handler != SIG_IGN || caught[i] == SIGCHLD))
            sigaction(caught[i], &action, NULL);
    sigprocmask(SIG_SETMASK, &action.sa_mask, NULL);
}

int interruption(void) {
    return noted_signal;
}

void end_by_interruption(void) {
    signal(noted_signal, SIG_DFL);
    raise(noted_signal);
    _exit(128 + noted_signal);
}

program_path find_program(const char *name) {
    program_path found;
    const char *path = getenv("PATH"), *folder = path ? path : "/usr/bin:/bin";
    snprintf(found.text, sizeof found.text, "%s", name);
    if (strchr(name, '/'))
        return found;
    do {
        int length = (int)strcspn(folder, ":");
        snprintf(found.text, sizeof found.text, "%.*s%s/%s", length, folder, length ? "" : ".",
                 name);
        if (is_regular_file(found.text) && access(found.text, X_OK) == 0)
            return found;
        folder += length;
    } while (*folder++);
    return (program_path){""};
}

static rlim_t within_hard_limit(uint8_t resource, uint64_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    return (rlim_t)MIN(wanted, limit.rlim_max);
}

static void set_limit(uint8_t resource, uint64_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = within_hard_limit(resource, wanted);
    setrlimit(resource, &limit);
}

static void mask_suspension(int how) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, SIGTSTP);
    sigprocmask(how, &only, NULL);
}

// Returns only if it fails. The limit on CPU time serves where no one can watch the child.
static void become(const process_request *request, const char *program, const int *writing) {
    setpgid(0, 0);
    signal(SIGTSTP, SIG_IGN); // drops one that came while it was still in our group
    signal(SIGTSTP, SIG_DFL);
    mask_suspension(SIG_UNBLOCK);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_STACK, request->stack);
    set_limit(RLIMIT_CPU, (uint64_t)request->seconds + 2);
    set_limit(RLIMIT_CORE, 0);
#ifdef __linux__
    if (request->sign_of_life)
        personality(ADDR_NO_RANDOMIZE);
#endif
    close(STDIN_FILENO);
    if (open(request->input, O_RDONLY) == STDIN_FILENO &&
        dup2(writing[STANDARD_OUTPUT], STDOUT_FILENO) >= 0 &&
        dup2(writing[STANDARD_ERROR], STDERR_FILENO) >= 0 &&
        (!request->folder || chdir(request->folder) == 0))
        execv(program, request->command);
}

int process_start(const process_request *request) {
    program_path program = find_program(request->command[0]);
    int writing[] = {open_watched_pipe(STANDARD_OUTPUT), open_watched_pipe(STANDARD_ERROR)};
    int verdict, telling = open_pipe(&verdict), error = 0;
    mask_suspension(SIG_BLOCK); // until suspend() can reach the child
    pid_t forked = telling < 0 ? -1 : fork();
    if (forked == 0) {
        become(request, program.text, writing);
        (void)!write(telling, &errno, sizeof errno);
        _exit(EXIT_FAILURE);
    }
    error = forked < 0 ? errno : 0;
    child = MAX(forked, 0);
    close(writing[STANDARD_OUTPUT]);
    close(writing[STANDARD_ERROR]);
    close(telling);
    (void)!read(verdict, &error, sizeof error); // nothing comes if the program has started
    close(verdict);
    mask_suspension(SIG_UNBLOCK);
    if (error)
        process_finish();
    return error;
}

void process_wait(double seconds) {
    char wakes[64];
    poll(pipes, COUNT_OF(pipes), (int)(1000 * seconds));
    (void)!read(pipes[WAKE].fd, wakes, sizeof wakes);
}

static void hang_up(stream from) {
    close(pipes[from].fd);
    pipes[from].fd = -1;
}

size_t process_read(stream from, char *bytes, size_t room) {
    ssize_t got = read(pipes[from].fd, bytes, room);
    if (got == 0)
        hang_up(from);
    return (size_t)MAX(got, 0);
}

// It leaves the child unreaped, so that the number of its group cannot pass to a stranger.
bool process_has_ended(void) {
    siginfo_t about = {0};
    waitid(P_PID, (id_t)child, &about, WEXITED | WNOHANG | WNOWAIT);
    return about.si_pid == child;
}

process_usage process_sample(void) {
    return descendants_sample();
}

static double in_seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

process_end process_finish(void) {
    int status = 0;
    struct rusage used = {0};
    if (child) {
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        wait4(child, &status, 0, &used);
        child = 0;
    }
    descendants_end();
    hang_up(STANDARD_OUTPUT);
    hang_up(STANDARD_ERROR);
    uint64_t peak = (uint64_t)used.ru_maxrss;
#ifndef __APPLE__ // where it is in bytes already
    peak *= 1024;
#endif
    return (process_end){WIFSIGNALED(status),
                         (uint32_t)(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status)),
                         {in_seconds(used.ru_utime) + in_seconds(used.ru_stime), peak, false}};
}

phrase death_in_words(uint32_t code) {
    return joined("signal ", number(code).text, " (", strsignal((int)code), ")");
}

phrase process_shortfall(const process_request *request, bool has_own_stack) {
    phrase lacks = {""};
    uint64_t stack = within_hard_limit(RLIMIT_STACK, request->stack);
    if (stack < request->stack && !has_own_stack)
        lacks = joined("This system allows only ", number(stack >> 20).text, " MB of stack.",
                       can_sample ? "" : " ");
    if (!can_sample)
        lacks = joined(
            lacks.text,
            "Memory is judged only after a run, and time spent waiting for a CPU counts as sleep.");
    return lacks;
}
