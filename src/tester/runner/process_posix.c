// Our side of a run. supervisor.h tells of the other.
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

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum { LIFELINE = STREAMS, CHANNELS };

struct process {
    const char *box;
    pid_t supervisor; // 0 if it did not start
    int start_error;
    struct pollfd channels[CHANNELS];
};

string_list process_environment(void) {
    return string_list_of((const char *const *)environ);
}

// Neither end has a standard stream's number, even if that is free. Returns the supervisor's end.
static int open_channel(process *self, int which) {
    int ends[2];
    if ((which == LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0) {
        self->start_error = errno;
        self->channels[which].fd = -1;
        return -1;
    }
    for (int i = 0; i < 2; i++) {
        int moved = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (moved < 0)
            self->start_error = errno;
        close(ends[i]);
        ends[i] = moved;
    }
    self->channels[which] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    if (which != LIFELINE)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return ends[1];
}

// It leads a group of its own, so that what a terminal sends to ours does not reach it.
static int spawn(process *self, const char *program, string_list arguments, string_list environment,
                 const int *its_ends) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, its_ends[LIFELINE], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, its_ends[STANDARD_OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, its_ends[STANDARD_ERROR], STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int error = posix_spawn(&self->supervisor, program, &streams, &attributes,
                            (char *const *)arguments.items, (char *const *)environment.items);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error)
        self->supervisor = 0;
    return error;
}

// Returns 0 or an errno.
static int start_supervisor(arena *memory, process *self, const char *own_program,
                            const run_request *request, const int *its_ends) {
    string_list arguments = {0};
    string_list_append(memory, &arguments, STRING_LIST(own_program, SUPERVISE_OPTION, self->box));
    if (request->command.count > 0) {
        const char *program = find_program(memory, request->command.items[0]);
        if (!program)
            return ENOENT;
        string_list_append(memory, &arguments,
                           STRING_LIST(arena_printf(memory, "%s/" INPUT_FILE, self->box),
                                       request->folder, program));
        string_list_append(memory, &arguments, request->command);
    }
    const char *ourselves = kernel_own_program(memory, own_program);
    return ourselves ? spawn(self, ourselves, arguments, request->environment, its_ends) : ENOENT;
}

static void tell(const process *self, const void *bytes, size_t count) {
    send(self->channels[LIFELINE].fd, bytes, count, MSG_NOSIGNAL);
}

process *process_start(arena *memory, const char *own_program, const char *box,
                       const run_request *request) {
    process *self = arena_alloc(memory, sizeof *self);
    self->box = box;
    int its_ends[CHANNELS];
    for (int i = 0; i < CHANNELS; i++)
        its_ends[i] = open_channel(self, i);
    if (!self->start_error)
        self->start_error = start_supervisor(memory, self, own_program, request, its_ends);
    for (int i = 0; i < CHANNELS; i++)
        close(its_ends[i]);
    tell(self, &request->options, sizeof request->options);
    return self;
}

void process_wait(process *self, double seconds) {
    poll(self->channels, CHANNELS, (int)(1000 * seconds));
}

size_t process_read(process *self, stream from, char *bytes, size_t capacity) {
    ssize_t got = read(self->channels[from].fd, bytes, capacity);
    return (size_t)MAX(got, 0);
}

bool process_has_ended(process *self) {
    return self->start_error || poll(&self->channels[LIFELINE], 1, 0) > 0;
}

process_usage process_sample(process *self) {
    tell(self, &(char){STILL_WATCHING}, 1);
    return kernel_sample(self->supervisor);
}

process_end process_finish(process *self) {
    process_end end = {.start_error = self->start_error};
    if (self->start_error)
        return end;
    tell(self, &(char){FINISH}, 1);
    if (recv(self->channels[LIFELINE].fd, &end, sizeof end, MSG_WAITALL) != sizeof end)
        return (process_end){.start_error = ECANCELED}; // someone has killed the supervisor
    return end;
}

void process_close(process *self) {
    for (int i = 0; i < CHANNELS; i++)
        close(self->channels[i].fd);
    int status = 1;
    if (self->supervisor)
        waitpid(self->supervisor, &status, 0);
    if (status != 0)
        remove_folder(self->box);
}

const char *death_in_words(arena *memory, uint32_t code) {
    return arena_printf(memory, "signal %d (%s)", (int)code, strsignal((int)code));
}

const char *process_limit_warning(arena *memory, uint64_t stack, bool has_linked_stack_size) {
    const char *unwatched = kernel_can_sample()
                                ? NULL
                                : "Memory is judged only after a run, and time spent waiting for a "
                                  "CPU counts as sleep.";
    struct rlimit allowed;
    getrlimit(RLIMIT_STACK, &allowed);
    if (has_linked_stack_size || allowed.rlim_max >= stack)
        return unwatched;
    return arena_printf(memory, "This system allows only %u MB of stack. %s",
                        (unsigned)(allowed.rlim_max >> 20), unwatched ? unwatched : "");
}
