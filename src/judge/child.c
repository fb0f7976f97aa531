#include "judge/child.h"

#include "base/clock.h"
#include "base/compiler.h"
#include "judge/family.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

// The first three are the child's standard streams. Signals wake poll() through the last.
enum { INPUT, OUTPUT, ERRORS, WAKE, PIPES };

typedef struct {
    struct pollfd ours[PIPES];
    int theirs[PIPES];
} plumbing;

static const int watched[] = {SIGCHLD, SIGPIPE, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t wake_fd, fatal_signal;

static void on_signal(int number) {
    int saved = errno;
    if (number != SIGCHLD && number != SIGPIPE)
        fatal_signal = number;
    (void)!write(wake_fd, "", 1);
    errno = saved;
}

// A signal that was being ignored, as under nohup, stays ignored.
static void watch_signals(struct sigaction *before) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        sigaction(watched[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN || watched[i] == SIGCHLD)
            sigaction(watched[i], &action, NULL);
    }
}

static void hang_up(int *fd) {
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static int open_pipes(plumbing *pipes) {
    int error = 0;
    for (int i = 0; i < PIPES; i++) {
        int ends[2] = {-1, -1};
        if (pipe(ends) != 0)
            error = errno;
        pipes->ours[i] = (struct pollfd){ends[i == INPUT], i == INPUT ? POLLOUT : POLLIN, 0};
        pipes->theirs[i] = ends[i != INPUT];
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        fcntl(pipes->ours[i].fd, F_SETFL, O_NONBLOCK);
    }
    fcntl(pipes->theirs[WAKE], F_SETFL, O_NONBLOCK);
    return error;
}

static int spawn(char *const *command, plumbing *pipes, pid_t *child) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP); // so that one kill reaches all
    int error = 0;
    for (int i = INPUT; i <= ERRORS && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, pipes->theirs[i], i);
    if (!error)
        error = posix_spawnp(child, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = INPUT; i <= ERRORS; i++)
        hang_up(&pipes->theirs[i]);
    return error;
}

// A program need not read its input: a broken pipe only ends the feeding.
static void feed(int *fd, span *rest) {
    ssize_t sent = write(*fd, rest->text, rest->length);
    if (sent > 0)
        *rest = (span){rest->text + sent, rest->length - (size_t)sent};
    if (rest->length == 0 || (sent < 0 && errno != EAGAIN))
        hang_up(fd);
}

static void keep(child_result *result, int stream, const char *bytes, size_t count) {
    if (stream == OUTPUT) {
        if (result->output_length < OUTPUT_LIMIT)
            memcpy(result->output + result->output_length, bytes,
                   MIN(count, OUTPUT_LIMIT - result->output_length));
        result->output_length += count;
    } else if (stream == ERRORS) {
        size_t fresh = MIN(count, ERROR_TAIL), old = MIN(result->tail_length, ERROR_TAIL - fresh);
        memmove(result->tail, result->tail + result->tail_length - old, old);
        memcpy(result->tail + old, bytes + count - fresh, fresh);
        result->tail_length = old + fresh;
        result->error_length += count;
    }
}

// Reads once from each pipe. False if none had anything.
static bool collect(plumbing *pipes, child_result *result) {
    bool any = false;
    for (int stream = OUTPUT; stream < PIPES; stream++) {
        char bytes[1 << 16];
        ssize_t got = read(pipes->ours[stream].fd, bytes, sizeof bytes);
        if (got == 0)
            hang_up(&pipes->ours[stream].fd);
        if (got > 0)
            keep(result, stream, bytes, (size_t)got);
        any |= got > 0;
    }
    return any;
}

// It leaves the child unreaped, so that the number of its group cannot pass to a stranger.
static bool has_ended(pid_t child, child_result *result) {
    siginfo_t about = {0};
    waitid(P_PID, (id_t)child, &about, WEXITED | WNOHANG | WNOWAIT);
    result->end = about.si_code == CLD_EXITED ? CHILD_EXITED : CHILD_SIGNALLED;
    result->code = about.si_status;
    return about.si_pid == child;
}

// The run ends with the child, not with its pipes, which its own children may hold open.
static void attend(pid_t child, plumbing *pipes, span input, double seconds, child_result *result) {
    for (double start = seconds_now(); !fatal_signal;) {
        bool ended = has_ended(child, result), busy = collect(pipes, result);
        result->seconds = seconds_now() - start;
        double left = seconds - result->seconds;
        if (result->output_length > OUTPUT_LIMIT || result->error_length > ERROR_OUTPUT_LIMIT) {
            result->end = CHILD_FLOODED;
            result->code = result->output_length > OUTPUT_LIMIT ? OUTPUT : ERRORS;
            return;
        }
        if (ended && (!busy || left <= 0))
            return;
        if (left <= 0) {
            result->end = CHILD_TIMED_OUT;
            return;
        }
        feed(&pipes->ours[INPUT].fd, &input);
        poll(pipes->ours, PIPES, busy ? 0 : (int)(1000 * left) + 1);
    }
}

int child_run(char *const *command, span input, double seconds, child_result *result) {
    result->output_length = result->error_length = result->tail_length = 0;
    plumbing pipes;
    struct sigaction before[COUNT_OF(watched)];
    int error = open_pipes(&pipes);
    wake_fd = pipes.theirs[WAKE];
    watch_signals(before);
    family known = family_gather();
    pid_t child = 0;
    if (!error)
        error = spawn(command, &pipes, &child);
    if (!error) {
        attend(child, &pipes, input, seconds, result);
        family_end(child, &known);
    }
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        sigaction(watched[i], &before[i], NULL);
    for (int i = 0; i < PIPES; i++) {
        hang_up(&pipes.ours[i].fd);
        hang_up(&pipes.theirs[i]);
    }
    if (fatal_signal)
        raise(fatal_signal);
    return error;
}
