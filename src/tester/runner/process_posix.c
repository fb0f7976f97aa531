// process.h for POSIX systems. This is the tester's side of the protocol in supervisor.h.
#include "os/paths.h"
#include "tester/runner/platform.h"
#include "tester/runner/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// The channels to the supervisor are a pipe for each output_stream, and then the control socket.
enum { CONTROL_CHANNEL = STREAM_COUNT, CHANNEL_COUNT };

struct process {
    const char *temp_folder;
    uint64_t memory_limit;
    pid_t supervisor; // 0 if the supervisor did not start
    process_failure failure;
    struct pollfd channels[CHANNEL_COUNT];
};

// Stores the tester's end of a new channel, and returns the supervisor's end.
static int open_channel(process *self, int channel) {
    int ends[2];
    int status =
        channel == CONTROL_CHANNEL ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends);
    if (status != 0) {
        self->failure = (process_failure){FAILURE_SETUP, errno};
        self->channels[channel].fd = -1;
        return -1;
    }
    // If the user has closed a standard stream, one of the ends may be descriptor 0, 1 or 2. So
    // both ends are moved to higher numbers.
    for (int i = 0; i < 2; i++) {
        int moved = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (moved < 0)
            self->failure = (process_failure){FAILURE_SETUP, errno};
        close(ends[i]);
        ends[i] = moved;
    }
    self->channels[channel] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    if (channel != CONTROL_CHANNEL)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return ends[1];
}

// Returns 0 or an errno.
static int spawn_supervisor(process *self, const char *executable, string_list arguments,
                            string_list environment, const int *supervisor_ends) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, supervisor_ends[CONTROL_CHANNEL], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, supervisor_ends[STANDARD_OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, supervisor_ends[STANDARD_ERROR], STDERR_FILENO);

    // In a process group of its own, the supervisor gets no signals from the terminal.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    int error = posix_spawn(&self->supervisor, executable, &actions, &attributes,
                            (char *const *)arguments.items, (char *const *)environment.items);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        self->supervisor = 0;
    return error;
}

static process_failure start_supervisor(arena *memory, process *self, const char *argv0,
                                        const run_request *request, const int *supervisor_ends) {
    string_list arguments = {0};
    string_list_append(memory, &arguments, STRING_LIST(argv0, SUPERVISE_OPTION, self->temp_folder));
    if (request->command.count > 0) {
        const char *program = find_program(memory, request->command.items[0]);
        if (!program)
            return (process_failure){FAILURE_EXEC, ENOENT};
        const char *stdin_file = arena_printf(memory, "%s/" STDIN_FILE_NAME, self->temp_folder);
        string_list_append(memory, &arguments, STRING_LIST(stdin_file, request->folder, program));
        string_list_append(memory, &arguments, request->readable_paths);
        string_list_append(memory, &arguments, STRING_LIST(""));
        string_list_append(memory, &arguments, request->writable_paths);
        string_list_append(memory, &arguments, STRING_LIST(""));
        string_list_append(memory, &arguments, request->command);
    }
    const char *executable = platform_own_executable(memory, argv0);
    if (!executable)
        return (process_failure){FAILURE_SETUP, ENOENT};
    int error =
        spawn_supervisor(self, executable, arguments, request->environment, supervisor_ends);
    return (process_failure){error ? FAILURE_SETUP : FAILURE_NONE, error};
}

// A failure needs no handling here. If the supervisor has gone, process_finish() reports it.
static void send_to_supervisor(const process *self, const void *bytes, size_t count) {
    send(self->channels[CONTROL_CHANNEL].fd, bytes, count, MSG_NOSIGNAL);
}

static void send_message(const process *self, char message) {
    send_to_supervisor(self, &message, 1);
}

process *process_start(arena *memory, const char *argv0, const char *temp_folder,
                       const run_request *request) {
    process *self = arena_alloc(memory, sizeof *self);
    self->temp_folder = temp_folder;
    self->memory_limit = request->options.limits.memory;
    int supervisor_ends[CHANNEL_COUNT];
    for (int i = 0; i < CHANNEL_COUNT; i++)
        supervisor_ends[i] = open_channel(self, i);
    if (self->failure.kind == FAILURE_NONE)
        self->failure = start_supervisor(memory, self, argv0, request, supervisor_ends);
    for (int i = 0; i < CHANNEL_COUNT; i++)
        close(supervisor_ends[i]);
    send_to_supervisor(self, &request->options, sizeof request->options);
    return self;
}

void process_wait(process *self, double seconds) {
    poll(self->channels, CHANNEL_COUNT, (int)(1000 * seconds));
}

size_t process_read(process *self, output_stream stream, char *buffer, size_t capacity) {
    ssize_t count = read(self->channels[stream].fd, buffer, capacity);
    return (size_t)MAX(count, 0);
}

// The control socket becomes readable when the supervisor sends the result.
bool process_has_ended(process *self) {
    return self->failure.kind != FAILURE_NONE || poll(&self->channels[CONTROL_CHANNEL], 1, 0) > 0;
}

process_usage process_sample(process *self) {
    send_message(self, MESSAGE_HEARTBEAT);
    return platform_sample_descendants(self->supervisor, self->memory_limit);
}

process_result process_finish(process *self) {
    process_result result = {.failure = self->failure};
    if (self->failure.kind != FAILURE_NONE)
        return result;
    send_message(self, MESSAGE_FINISH);
    ssize_t count = recv(self->channels[CONTROL_CHANNEL].fd, &result, sizeof result, MSG_WAITALL);
    if (count != sizeof result)
        return (process_result){.failure.kind = FAILURE_SUPERVISOR_DIED};
    return result;
}

// Closing the control socket makes the supervisor remove the temporary folder and exit.
void process_close(process *self) {
    for (int i = 0; i < CHANNEL_COUNT; i++)
        close(self->channels[i].fd);
    int status = 0;
    bool supervisor_cleaned_up =
        self->supervisor && waitpid(self->supervisor, &status, 0) > 0 && status == 0;
    if (!supervisor_cleaned_up)
        remove_folder(self->temp_folder);
}

const char *describe_signal_or_exception(arena *memory, uint32_t code) {
    return arena_printf(memory, "signal %d (%s)", (int)code, strsignal((int)code));
}

const char *process_limit_warning(arena *memory, uint64_t stack_bytes, bool sets_own_stack_size) {
    const char *sampling_warning = NULL;
    if (!platform_can_sample())
        sampling_warning = "Memory is judged only after a run, and time spent waiting for a CPU "
                           "counts as sleep.";
    struct rlimit stack_limit;
    getrlimit(RLIMIT_STACK, &stack_limit);
    if (sets_own_stack_size || stack_limit.rlim_max >= stack_bytes)
        return sampling_warning;
    return arena_printf(memory, "This system allows only %u MB of stack. %s",
                        (unsigned)(stack_limit.rlim_max >> 20),
                        sampling_warning ? sampling_warning : "");
}
