#include "tester/result.h"

void tester_result_free(tester_result *self) {
    judge_result_free(&self->tests);
    arena_free(&self->memory);
    arena_free(&self->sanitized_memory);
}

void set_not_judged(tester_result *self, span log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    self->reason = arena_vprintf(&self->memory, format, arguments);
    va_end(arguments);
    self->verdict = NOT_JUDGED;
    self->log = (span){arena_strndup(&self->memory, log), log.length};
}

bool is_no_program(const tester_result *self) {
    if (self->verdict == PASSED || self->verdict == NOT_JUDGED)
        return false;
    // A diagnosis may have found its answers in a file, and a thread may have died of an exception.
    bool shows_activity = self->tests.has_answered || self->tests.mistake.label ||
                          self->tests.failure.answers.token_count > 0 ||
                          self->crash.message.length > 0;
    return self->normal.lacks_entry_point || (self->verdict == MISSING_OUTPUT && !shows_activity);
}
