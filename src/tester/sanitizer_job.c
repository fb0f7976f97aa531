#include "tester/sanitizer_job.h"

static bool job_is_cancelled(const void *context) {
    const sanitizer_job *self = context;
    return self->is_cancelled;
}

static void run_job(void *context, unsigned thread_index) {
    (void)thread_index;
    sanitizer_job *self = context;
    self->result = build_sanitized_program(&self->request, self->mode);
}

void sanitizer_job_start(sanitizer_job *self, build_request request, size_t mode,
                         bool in_background) {
    self->request = request;
    self->request.cancel = (cancel_token){job_is_cancelled, self};
    self->mode = mode;
    self->is_cancelled = false;
    self->thread = (thread_info){.work = run_job, .context = self, .is_unpinned = true};
    self->is_in_background = in_background && enig_thread_start(&self->thread);
}

built_program sanitizer_job_await(sanitizer_job *self) {
    if (self->is_in_background)
        enig_thread_join(&self->thread);
    else
        run_job(self, 0);
    self->is_in_background = false;
    return self->result;
}

void sanitizer_job_cancel(sanitizer_job *self) {
    if (!self->is_in_background)
        return;
    self->is_cancelled = true;
    sanitizer_job_await(self);
}
