#include "tester/runner/accounting.h"

#include "util/short_string.h"

// A longer gap between samples means that we ourselves were stopped, and is not the program's
// sleep.
static const double longest_tick = 0.1;

// Sanitizers start in a tenth of this CPU time. Sleep is given longer, for a virus scanner's sake.
static const double seconds_to_start = 0.25;
static const double sleep_to_start = 1;

void tally_sample(run_tally *self, process_usage used, double passed) {
    if (!used.runnable && used.seconds <= self->seconds)
        self->idle_seconds += MIN(passed, longest_tick);
    self->seconds = MAX(self->seconds, used.seconds);
    self->memory = MAX(self->memory, used.memory);
}

run_status limit_passed(const run_tally *self, run_limits limits) {
    bool should_have_started =
        self->seconds > seconds_to_start || self->idle_seconds > sleep_to_start;
    if (self->lacks_sign_of_life && should_have_started)
        return RUN_SANITIZER_DID_NOT_START;
    if (self->written[STANDARD_OUTPUT] > limits.output)
        return RUN_STDOUT_LIMIT;
    if (self->written[STANDARD_ERROR] > MAX_STDERR_OR_FILE_BYTES)
        return RUN_STDERR_LIMIT;
    if (self->file_bytes > MAX_STDERR_OR_FILE_BYTES)
        return RUN_FILE_LIMIT;
    if (self->memory > limits.memory)
        return RUN_MEMORY_LIMIT;
    if (self->seconds > limits.seconds)
        return RUN_CPU_LIMIT;
    if (self->idle_seconds > limits.idle_seconds)
        return RUN_IDLE_LIMIT;
    return RUN_EXITED;
}

// It keeps the first quarter of its capacity, and the last.
static void leave_out_the_middle(kept_stream *self) {
    static const char mark[] = "\n" TRUNCATION_MARK "\n";
    size_t quarter = self->most / 4;
    size_t tail = quarter + strlen(mark);
    memmove(self->bytes + tail, self->bytes + self->length - quarter, quarter);
    memcpy(self->bytes + quarter, mark, tail - quarter);
    self->length = tail + quarter;
}

void keep_bytes(kept_stream *self, span more) {
    if (!self->bytes)
        self->bytes = xreallocarray(NULL, self->most, 1);
    while (more.length > 0) {
        if (self->length == self->most)
            leave_out_the_middle(self);
        size_t piece = MIN(more.length, self->most - self->length);
        memcpy(self->bytes + self->length, more.text, piece);
        self->length += piece;
        more = subspan(more, piece, more.length);
    }
}
