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
