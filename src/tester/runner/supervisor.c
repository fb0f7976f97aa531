// The supervisor process. supervisor.h describes how it works with the tester.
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

// Positions in the supervisor's argv.
enum { ARG_TEMP_FOLDER = 2, ARG_STDIN_FILE, ARG_WORKING_DIRECTORY, ARG_PROGRAM, ARG_LISTS };

enum { CONTROL_SOCKET = STDIN_FILENO };

// If 50 heartbeats in a row are missing, the tester must have been stopped, for example by Ctrl-Z.
static const struct timespec heartbeat_timeout = {.tv_nsec = 500000000};

// ---- Starting the program

// getrlimit() takes an int in some C libraries and an enum in others. A uint8_t converts to either
// without a warning.
static void set_soft_limit(uint8_t resource, uint64_t value) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = (rlim_t)MIN(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

// Ignored and blocked signals would survive execv().
static void reset_signals(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t empty_set;
    sigemptyset(&empty_set);
    sigprocmask(SIG_SETMASK, &empty_set, NULL);
}

// Runs in the child of fork(). On failure, sets errno and returns false. RLIMIT_CPU and
// RLIMIT_FSIZE are only a fallback: they are a little higher than the limits that the tester
// enforces by sampling.
static bool set_up_child(char **argv, const run_options *options, string_list readable,
                         string_list writable) {
    setpgid(0, 0);
    platform_die_with_parent();
    reset_signals();
    set_soft_limit(RLIMIT_STACK, options->limits.stack);
    set_soft_limit(RLIMIT_CPU, (uint64_t)options->limits.seconds + 2);
    set_soft_limit(RLIMIT_CORE, 0);
    if (options->uses_sanitizers)
        platform_disable_address_randomisation();

    close(STDIN_FILENO);
    if (open(argv[ARG_STDIN_FILE], O_RDONLY) != STDIN_FILENO)
        return false;
    if (chdir(argv[ARG_WORKING_DIRECTORY]) != 0)
        return false;
    if (options->role == RUN_AS_SUBMISSION)
        set_soft_limit(RLIMIT_FSIZE, MAX_STDERR_OR_FILE_BYTES + 1);
    if (options->is_confined)
        return platform_confine(readable, writable);
    return options->role != RUN_AS_SUBMISSION || platform_restrict_writes(writable);
}

// Takes the arguments up to an empty one, which then becomes the NULL that ends the list.
static string_list take_list(char ***arguments) {
    char **first = *arguments;
    char **end = first;
    while (**end)
        end++;
    *end = NULL;
    *arguments = end + 1;
    return string_list_of((const char *const *)first);
}

// Runs in the child of fork(), and returns only on failure.
static process_failure exec_program(char **argv, const run_options *options) {
    char **rest = argv + ARG_LISTS;
    string_list readable = take_list(&rest);
    string_list writable = take_list(&rest);
    if (!set_up_child(argv, options, readable, writable))
        return (process_failure){FAILURE_SETUP, errno};
    execv(argv[ARG_PROGRAM], rest);
    return (process_failure){FAILURE_EXEC, errno};
}

static process_failure start_program(char **argv, const run_options *options, pid_t *child) {
    // The child sends its failure through this pipe. A successful execv() closes the pipe instead.
    int failure_pipe[2];
    if (pipe(failure_pipe) != 0)
        return (process_failure){FAILURE_SETUP, errno};
    fcntl(failure_pipe[0], F_SETFD, FD_CLOEXEC);
    fcntl(failure_pipe[1], F_SETFD, FD_CLOEXEC);

    process_failure failure = {FAILURE_NONE, 0};
    *child = fork();
    if (*child < 0)
        failure = (process_failure){FAILURE_SETUP, errno};
    if (*child == 0) {
        failure = exec_program(argv, options);
        (void)!write(failure_pipe[1], &failure, sizeof failure);
        _exit(EXIT_FAILURE);
    }
    close(failure_pipe[1]);
    (void)!read(failure_pipe[0], &failure, sizeof failure);
    close(failure_pipe[0]);
    return failure;
}

// ---- Waiting for the program

// WNOWAIT leaves the child a zombie. An unrelated process therefore cannot reuse the ID of the
// child's process group before kill_and_reap() signals the group.
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid == child;
}

// Returns false if the tester has sent MESSAGE_FINISH or has closed the socket.
static bool receive_heartbeats(void) {
    char messages[256];
    ssize_t count = read(CONTROL_SOCKET, messages, sizeof messages);
    return count > 0 && messages[count - 1] == MESSAGE_HEARTBEAT;
}

// Returns when the program has ended, or when the tester wants it killed. A stopped tester cannot
// enforce the limits, so the program is stopped too for as long as no heartbeats arrive.
static void wait_for_program(pid_t child) {
    sigset_t no_blocked_signals;
    sigemptyset(&no_blocked_signals);
    bool is_stopped = false;
    while (!has_ended(child)) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(CONTROL_SOCKET, &readable);
        int ready = pselect(CONTROL_SOCKET + 1, &readable, NULL, NULL, &heartbeat_timeout,
                            &no_blocked_signals);
        if (ready < 0)
            continue; // a signal arrived, usually SIGCHLD
        bool timed_out = ready == 0;
        if (!timed_out && !receive_heartbeats())
            return;
        if (timed_out != is_stopped)
            kill(-child, timed_out ? SIGSTOP : SIGCONT);
        is_stopped = timed_out;
    }
}

static double timeval_seconds(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static process_result kill_and_reap(pid_t child) {
    int status = 0;
    kill(-child, SIGKILL);
    kill(child, SIGKILL); // in case the child has left its process group
    waitpid(child, &status, 0);
    platform_kill_orphans();

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    process_result result = {.killed = WIFSIGNALED(status)};
    result.code = (uint32_t)(result.killed ? WTERMSIG(status) : WEXITSTATUS(status));
    result.usage.seconds = timeval_seconds(usage.ru_utime) + timeval_seconds(usage.ru_stime);
    result.usage.memory = (uint64_t)usage.ru_maxrss * platform_maxrss_unit;
    return result;
}

static void run_and_send_result(char **argv) {
    run_options options;
    if (recv(CONTROL_SOCKET, &options, sizeof options, MSG_WAITALL) != sizeof options)
        return;
    pid_t child = -1;
    process_failure failure = start_program(argv, &options, &child);
    if (failure.kind == FAILURE_NONE)
        wait_for_program(child);
    process_result result = child > 0 ? kill_and_reap(child) : (process_result){0};
    result.failure = failure;
    send(CONTROL_SOCKET, &result, sizeof result, MSG_NOSIGNAL);
}

// ---- Setting up the supervisor itself

static pid_t tester_pid;

// SIGCHLD only needs to interrupt pselect(). The other signals are forwarded to the tester. The
// supervisor runs the same executable, so a signal that was meant for `enigmatic` may arrive here.
static void forward_signal(int number) {
    if (number != SIGCHLD && getppid() == tester_pid)
        kill(tester_pid, number);
}

// The signals stay blocked except inside pselect(), so that a SIGCHLD cannot be missed.
static void install_signal_handlers(void) {
    static const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    tester_pid = getppid();
    struct sigaction action = {.sa_handler = forward_signal};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaddset(&action.sa_mask, signals[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, NULL);
}

// RLIMIT_NOFILE may be in the billions, which is too many to close one by one. Descriptors are
// allocated from the lowest free number, so the fallback closes only the first few thousand.
static void close_inherited_descriptors(void) {
    enum { FIRST_FD = STDERR_FILENO + 1, MAX_LIKELY_FD = 4095 };
    if (platform_close_from(FIRST_FD))
        return;
    for (int fd = FIRST_FD; fd <= MAX_LIKELY_FD; fd++)
        close(fd);
}

static bool is_socket(int fd) {
    int type = 0;
    socklen_t size = sizeof type;
    return getsockopt(fd, SOL_SOCKET, SO_TYPE, &type, &size) == 0;
}

// A supervisor removes a folder. So the process must not become a supervisor if a user has typed
// SUPERVISE_OPTION by hand.
static bool was_started_by_tester(int argc, char **argv) {
    if (argc <= ARG_TEMP_FOLDER || strcmp(argv[1], SUPERVISE_OPTION) != 0)
        return false;
    span folder_name = span_of(base_name(argv[ARG_TEMP_FOLDER]));
    return is_socket(CONTROL_SOCKET) && prefix_length(folder_name, TEMP_FOLDER_PREFIX) > 0;
}

static void wait_until_socket_closes(void) {
    char message;
    while (read(CONTROL_SOCKET, &message, 1) > 0)
        continue;
}

void supervise_if_asked(int argc, char **argv) {
    if (!was_started_by_tester(argc, argv))
        return;
    close_inherited_descriptors();
    platform_adopt_orphans();
    install_signal_handlers();
    if (argc > ARG_LISTS)
        run_and_send_result(argv);
    wait_until_socket_closes(); // the tester still reads files from the folder
    remove_folder(argv[ARG_TEMP_FOLDER]);
    _exit(EXIT_SUCCESS);
}
