// For --verbose: describes each command that the tester runs. A submission runs hundreds of times,
// so a command that has been shown is not shown again.
#ifndef TESTER_COMMAND_LOG_H
#define TESTER_COMMAND_LOG_H

#include "os/os.h"
#include "tester/runner/run.h"

typedef struct {
    void (*show)(const char *description); // NULL turns the log off
    monitor *lock;                         // guards `shown` and `memory`
    string_list shown;
    arena memory;
} command_log;

void command_log_init(command_log *self, void (*show)(const char *description));
void command_log_free(command_log *self);

// Several threads may call this at once.
void command_log_add(command_log *self, const run_request *request);

#endif
