#include "tester/runner/watch.h"

#include "util/short_string.h"

// A longer gap between samples means that we ourselves were stopped, and is not the program's
// sleep.
static const double longest_tick = 0.1;

// Sanitizers start in a tenth of this CPU time. Sleep is given longer, for a virus scanner's sake.
static const double seconds_to_start = 0.25;
static const double sleep_to_start = 1;

void tally_sample(run_tally *self, process_usage used, double passed) {
    if (!used.runnable && used.seconds <= self->seconds)
        self->slept += MIN(passed, longest_tick);
    self->seconds = MAX(self->seconds, used.seconds);
    self->memory = MAX(self->memory, used.memory);
}

run_end limit_passed(const run_tally *self, run_limits limits) {
    bool should_have_started = self->seconds > seconds_to_start || self->slept > sleep_to_start;
    if (self->lacks_sign_of_life && should_have_started)
        return RUN_FALSE_START;
    if (self->written[STANDARD_OUTPUT] > limits.output)
        return RUN_FLOODED_OUTPUT;
    if (self->written[STANDARD_ERROR] > CHATTER_LIMIT)
        return RUN_FLOODED_ERRORS;
    if (self->file_bytes > CHATTER_LIMIT)
        return RUN_FLOODED_FILES;
    if (self->memory > limits.memory)
        return RUN_OUT_OF_MEMORY;
    if (self->seconds > limits.seconds)
        return RUN_OUT_OF_TIME;
    if (self->slept > limits.idle_seconds)
        return RUN_ASLEEP;
    return RUN_EXITED;
}

// It keeps the first quarter of its capacity, and the last.
static void leave_out_the_middle(kept_stream *self) {
    static const char mark[] = "\n" CUT_MARK "\n";
    size_t quarter = self->most / 4;
    size_t tail = quarter + strlen(mark);
    memmove(self->bytes + tail, self->bytes + self->length - quarter, quarter);
    memcpy(self->bytes + quarter, mark, tail - quarter);
    self->length = tail + quarter;
}

void keep_bytes(kept_stream *self, span more) {
    if (!self->bytes)
        self->bytes = resized(NULL, self->most, 1);
    while (more.length > 0) {
        if (self->length == self->most)
            leave_out_the_middle(self);
        size_t piece = MIN(more.length, self->most - self->length);
        memcpy(self->bytes + self->length, more.text, piece);
        self->length += piece;
        more = between(more, piece, more.length);
    }
}
