#include "tester/runner/supervisor.h"

#include "os/paths.h"
#include "tester/runner/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BOX = 2, INPUT, FOLDER, PROGRAM, ARGUMENTS }; // among our own arguments
enum { LIFELINE = STDIN_FILENO };

// After so long with no word, the watcher must have been stopped, as by Ctrl-Z. That is 50 samples.
static const struct timespec patience = {.tv_nsec = 500000000};

static void set_limit(uint8_t resource, uint64_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = (rlim_t)MIN(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
}

static void use_default_signals(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

// Returns only if it fails. The limits here lie just past those that the watcher keeps.
static void become(char **argv, const run_options *options) {
    setpgid(0, 0);
    kernel_end_with_parent();
    use_default_signals();
    set_limit(RLIMIT_STACK, options->limits.stack);
    set_limit(RLIMIT_CPU, (uint64_t)options->limits.seconds + 2);
    set_limit(RLIMIT_CORE, 0);
    if (options->uses_sanitizers)
        kernel_fix_addresses();
    close(STDIN_FILENO);
    if (open(argv[INPUT], O_RDONLY) != STDIN_FILENO || chdir(argv[FOLDER]) != 0)
        return;
    if (options->role == RUN_AS_SUBMISSION) {
        set_limit(RLIMIT_FSIZE, MAX_STDERR_OR_FILE_BYTES + 1);
        if (!kernel_confine_writing(STRING_LIST(".", "../notes"),
                                    STRING_LIST("/dev/null", "/dev/zero")))
            return;
    }
    execv(argv[PROGRAM], argv + ARGUMENTS);
}

// Returns 0, or the errno of why it did not start.
static int start_child(char **argv, const run_options *options, pid_t *child) {
    int errors[2];
    if (pipe(errors) != 0)
        return errno;
    fcntl(errors[0], F_SETFD, FD_CLOEXEC);
    fcntl(errors[1], F_SETFD, FD_CLOEXEC);
    *child = fork();
    if (*child == 0) {
        become(argv, options);
        (void)!write(errors[1], &errno, sizeof errno);
        _exit(EXIT_FAILURE);
    }
    int error = *child < 0 ? errno : 0;
    close(errors[1]);
    (void)!read(errors[0], &error, sizeof error); // nothing comes if the program has started
    close(errors[0]);
    return error;
}

// It leaves the child unreaped, so that the number of its group cannot pass to a stranger.
static bool has_ended(pid_t child) {
    siginfo_t about = {0};
    waitid(P_PID, (id_t)child, &about, WEXITED | WNOHANG | WNOWAIT);
    return about.si_pid == child;
}

// False once the watcher has said FINISH, or is gone.
static bool is_still_watched(void) {
    char items[256];
    ssize_t got = read(LIFELINE, items, sizeof items);
    return got > 0 && items[got - 1] == STILL_WATCHING;
}

// A run never goes on unwatched: it is paused for as long as the watcher is.
static void wait_for_the_end(pid_t child) {
    sigset_t none;
    sigemptyset(&none);
    bool is_paused = false;
    while (!has_ended(child)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(LIFELINE, &readable);
        int ready = pselect(LIFELINE + 1, &readable, NULL, NULL, &patience, &none);
        if (ready > 0 && !is_still_watched())
            return;
        if (ready >= 0 && is_paused != (ready == 0)) {
            is_paused = ready == 0;
            kill(-child, is_paused ? SIGSTOP : SIGCONT);
        }
    }
}

static double in_seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static process_end end_run(pid_t child) {
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    kernel_end_orphans();

    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    process_end end = {.killed = WIFSIGNALED(status)};
    end.code = (uint32_t)(end.killed ? WTERMSIG(status) : WEXITSTATUS(status));
    end.used.seconds = in_seconds(used.ru_utime) + in_seconds(used.ru_stime);
    end.used.memory = (uint64_t)used.ru_maxrss * kernel_peak_memory_unit;
    return end;
}

static void run_and_report(char **argv) {
    run_options options;
    if (recv(LIFELINE, &options, sizeof options, MSG_WAITALL) != sizeof options)
        return;
    pid_t child = -1;
    int error = start_child(argv, &options, &child);
    if (!error)
        wait_for_the_end(child);
    process_end end = child > 0 ? end_run(child) : (process_end){0};
    end.start_error = error;
    send(LIFELINE, &end, sizeof end, MSG_NOSIGNAL);
}

static pid_t watcher;

// SIGCHLD has only to wake us. Any other is meant for the program that the user started.
static void pass_signal_on(int number) {
    if (number != SIGCHLD && getppid() == watcher)
        kill(watcher, number);
}

// They come only within pselect().
static void catch_signals(void) {
    static const int caught[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    watcher = getppid();
    struct sigaction action = {.sa_handler = pass_signal_on};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaddset(&action.sa_mask, caught[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &action, NULL);
}

// The limit on descriptors may be in the billions, but they are given out from the lowest.
static void close_inherited_descriptors(void) {
    enum { FIRST = STDERR_FILENO + 1, MORE_THAN_ANY_SHELL_HAS = 4096 };
    if (kernel_close_from(FIRST))
        return;
    for (int fd = FIRST; fd < MORE_THAN_ANY_SHELL_HAS; fd++)
        close(fd);
}

// Since it removes a folder, it must not answer to a user who types the option.
static bool has_a_lifeline(void) {
    int type = 0;
    socklen_t size = sizeof type;
    return getsockopt(LIFELINE, SOL_SOCKET, SO_TYPE, &type, &size) == 0;
}

void supervise_if_asked(int argc, char **argv) {
    if (argc <= BOX || strcmp(argv[1], SUPERVISE_OPTION) != 0 || !has_a_lifeline() ||
        !prefix_length(span_of(base_name(argv[BOX])), "enigmatic-"))
        return;
    close_inherited_descriptors();
    kernel_adopt_orphans();
    catch_signals();
    if (argc > ARGUMENTS)
        run_and_report(argv);
    for (char word; read(LIFELINE, &word, 1) > 0;)
        continue;
    remove_folder(argv[BOX]);
    _exit(EXIT_SUCCESS);
}
