#include "system/child.h"

#include "base/clock.h"
#include "system/system.h"

#include <string.h>

enum { READ_SIZE = 1 << 16 };

// Seconds between samples. A longer gap means that we ourselves were stopped, and is not sleep.
static const double tick = 0.01;
static const double longest_tick = 0.1;

child_result *child_result_new(size_t output_room) {
    child_result *made = allocate_apart(sizeof *made + output_room + 1);
    if (!made)
        return NULL;
    made->output = (char *)(made + 1);
    made->output_room = output_room;
    return made;
}

static bool collect_output(child_result *result) {
    char beyond[1];
    size_t room = result->output_room - result->output_length;
    size_t got = room > 0
                     ? process_read(STANDARD_OUTPUT, result->output + result->output_length, room)
                     : process_read(STANDARD_OUTPUT, beyond, sizeof beyond);
    result->output_length += MIN(got, room);
    result->written[STANDARD_OUTPUT] += got;
    return got > 0;
}

static bool collect_errors(child_result *result) {
    if (result->errors_length + READ_SIZE > ERRORS_KEPT) {
        memmove(result->errors, result->errors + result->errors_length - ERRORS_KEPT / 2,
                ERRORS_KEPT / 2);
        result->errors_length = ERRORS_KEPT / 2;
    }
    size_t got = process_read(STANDARD_ERROR, result->errors + result->errors_length, READ_SIZE);
    result->errors_length += got;
    result->written[STANDARD_ERROR] += got;
    return got > 0;
}

static void note_usage(child_result *result, process_usage used) {
    result->seconds = MAX(result->seconds, used.seconds);
    result->memory = MAX(result->memory, used.memory);
}

static bool lacks_sign_of_life(const process_request *request) {
    return request->sign_of_life && !is_regular_file(request->sign_of_life);
}

// CHILD_EXITED if there is none.
static child_end limit_passed(const process_request *request, const child_result *result) {
    if (interruption())
        return CHILD_INTERRUPTED;
    if (result->seconds > START_SECONDS && lacks_sign_of_life(request))
        return CHILD_FALSE_START;
    if (flooded_output(result) || result->written[STANDARD_ERROR] > ERROR_OUTPUT_LIMIT)
        return CHILD_FLOODED;
    if (result->memory > request->memory)
        return CHILD_OUT_OF_MEMORY;
    if (result->seconds > request->seconds)
        return CHILD_OUT_OF_TIME;
    if (result->slept > sleep_allowed(request->seconds))
        return CHILD_ASLEEP;
    if (request->wall_seconds > 0 && result->wall_seconds > request->wall_seconds)
        return CHILD_ASLEEP;
    return CHILD_EXITED;
}

static void take_sample(child_result *result, double passed) {
    process_usage used = process_sample();
    if (!used.runnable && used.seconds <= result->seconds)
        result->slept += passed;
    result->wall_seconds += passed;
    note_usage(result, used);
}

// The run ends with the child, not with its pipes, which its own children may hold open.
static void watch(const process_request *request, child_result *result) {
    double sampled = seconds_now();
    while (limit_passed(request, result) == CHILD_EXITED) {
        bool ended = process_has_ended();
        bool wrote = collect_output(result);
        wrote |= collect_errors(result);
        if (ended && !wrote)
            break;
        double passed = seconds_now() - sampled;
        if (passed >= tick) {
            take_sample(result, MIN(passed, longest_tick));
            sampled += passed;
        }
        if (!wrote)
            process_wait(tick);
    }
}

static void clear(child_result *result) {
    result->seconds = 0;
    result->slept = 0;
    result->wall_seconds = 0;
    result->memory = 0;
    result->output_length = 0;
    result->errors_length = 0;
    result->written[STANDARD_OUTPUT] = 0;
    result->written[STANDARD_ERROR] = 0;
}

int child_run(const process_request *request, child_result *result) {
    clear(result);
    if (request->sign_of_life)
        remove(request->sign_of_life);
    int error = process_start(request);
    if (error)
        return error;
    watch(request, result);
    process_end end = process_finish();
    note_usage(result, end.used);
    result->output[result->output_length] = '\0';
    result->errors[result->errors_length] = '\0';
    result->code = end.code;
    result->end = limit_passed(request, result);
    if (result->end != CHILD_INTERRUPTED && lacks_sign_of_life(request))
        result->end = CHILD_FALSE_START;
    if (result->end == CHILD_EXITED && end.killed)
        result->end = CHILD_KILLED;
    return 0;
}
