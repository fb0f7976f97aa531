#include "tester/runner/runner.h"

#include "os/clock.h"
#include "os/paths.h"
#include "tester/runner/accounting.h"

#include <errno.h>
#include <stdlib.h>

enum {
    READ_SIZE = 1 << 16, // what a pipe holds
    ERRORS_KEPT = 1 << 20,
    DISK_BLOCK = 4096 // what even an empty file is charged
};

// Seconds between samples. A runaway gains some 30 MB in that time.
static const double tick = 0.01;

struct runner {
    const char *own_program;
    unsigned jobs;
    monitor *guard; // of the two below
    unsigned busy;
    unsigned waiting_to_be_alone;
};

runner *runner_new(arena *memory, unsigned jobs, const char *own_program) {
    runner *made = arena_alloc(memory, sizeof *made);
    *made = (runner){.own_program = own_program, .jobs = jobs, .guard = monitor_new(memory)};
    return made;
}

// ---- Taking turns. A run that must be alone takes every job, and none may pass it in the queue.

static void wait_for_turn(runner *self, bool exclusive) {
    monitor_lock(self->guard);
    self->waiting_to_be_alone += exclusive;
    while (exclusive ? self->busy > 0 : self->busy == self->jobs || self->waiting_to_be_alone > 0)
        monitor_wait(self->guard);
    self->waiting_to_be_alone -= exclusive;
    self->busy += exclusive ? self->jobs : 1;
    monitor_unlock(self->guard);
}

static void end_turn(runner *self, bool exclusive) {
    monitor_lock(self->guard);
    self->busy -= exclusive ? self->jobs : 1;
    monitor_unlock(self->guard);
}

// ---- The box

typedef struct {
    const run_request *request;
    const char *box, *input, *work, *notes, *sign_of_life;
    arena memory;

    run_tally tally;
    kept_stream streams[STREAMS];
    run_result record;
} run;

// The names under which contestants' programs commonly open a local copy of the input.
static string_list input_file_names(const run_request *request) {
    static const char *const names[] = {"input.txt", "INPUT.TXT", "in.txt", "inp.txt",
                                        "input.in",  "input",     "in",     "data.in",
                                        "test.in",   "a.in",      "1.in",   NULL};
    return request->options.provides_input_files ? string_list_of(names) : (string_list){0};
}

static bool fill_box(run *self) {
    const run_request *request = self->request;
    self->input = arena_printf(&self->memory, "%s/" INPUT_FILE, self->box);
    self->work = arena_printf(&self->memory, "%s/work", self->box);
    self->notes = arena_printf(&self->memory, "%s/notes", self->box);
    self->sign_of_life =
        arena_printf(&self->memory, "%s/%s", self->notes, base_name(STARTED_MARKER));
    bool filled = make_folder(self->work) && make_folder(self->notes) &&
                  write_file(self->input, request->input);
    string_list names = input_file_names(request);
    for (size_t i = 0; filled && i < names.count; i++) {
        const char *name = names.items[i];
        // Where letter case does not count, two of the names may be one.
        filled =
            write_file(arena_printf(&self->memory, "%s/%s", self->work, name), request->input) ||
            errno == EEXIST;
    }
    return filled;
}

static void add_size(void *total, const char *path, file_info about) {
    (void)path;
    *(uint64_t *)total += MAX(about.size, DISK_BLOCK);
}

static void look_in_box(run *self) {
    if (self->request->options.role != RUN_AS_SUBMISSION)
        return;
    self->tally.file_bytes = 0;
    walk_folder(self->work, add_size, &self->tally.file_bytes);
    walk_folder(self->notes, add_size, &self->tally.file_bytes);
    self->tally.lacks_sign_of_life =
        self->request->options.uses_sanitizers && !is_regular_file(self->sign_of_life);
}

static bool is_among(string_list names, const char *name) {
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.items[i], name) == 0)
            return true;
    return false;
}

static void keep_largest_file(void *context, const char *path, file_info about) {
    run *self = context;
    run_result *record = &self->record;
    bool could_be_output =
        about.kind == FILE_REGULAR && about.size <= self->request->options.limits.output;
    if (!could_be_output || about.size <= record->file.length ||
        is_among(input_file_names(self->request), base_name(path)))
        return;
    span text = read_file(&record->texts, path, (size_t)about.size);
    if (!text.text)
        return;
    record->file_name = arena_strndup(&record->texts, span_of(base_name(path)));
    record->file = text;
}

// A sanitizer adds its process's number to the name.
static void keep_report(void *context, const char *path, file_info about) {
    run_result *record = context;
    bool is_a_log = prefix_length(span_of(base_name(path)), base_name(SANITIZER_LOG)) > 0;
    if (about.kind != FILE_REGULAR || !is_a_log)
        return;
    span text = read_file(&record->texts, path, ERRORS_KEPT);
    if (text.text)
        record->sanitizer_report = text;
}

// ---- The process

// Of entries with one name, the last is kept.
static string_list environment_of(run *self) {
    string_list all = process_environment();
    string_list_append(&self->memory, &all, self->request->environment);
    const char *own_temporary_folder =
        arena_printf(&self->memory, "%s=%s", this_os.temporary_folder_variable, self->work);
    if (self->request->options.role != RUN_AS_USER)
        string_list_append(&self->memory, &all, STRING_LIST(own_temporary_folder));

    const char **kept = arena_alloc(&self->memory, (all.count + 1) * sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        size_t name_length = strcspn(all.items[i], "=") + 1;
        size_t later = i + 1;
        while (later < all.count && strncmp(all.items[later], all.items[i], name_length) != 0)
            later++;
        if (later == all.count)
            kept[count++] = all.items[i];
    }
    return (string_list){kept, count};
}

static process *start(const runner *by, run *self) {
    run_request resolved = *self->request;
    resolved.environment = environment_of(self);
    if (resolved.options.role == RUN_AS_SUBMISSION)
        resolved.folder = self->work;
    else if (!resolved.folder)
        resolved.folder = ".";
    return process_start(&self->memory, by->own_program, self->box, &resolved);
}

static bool collect(run *self, process *child) {
    char bytes[READ_SIZE];
    bool wrote = false;
    for (stream each = STANDARD_OUTPUT; each < STREAMS; each++) {
        size_t got = process_read(child, each, bytes, sizeof bytes);
        self->tally.written[each] += got;
        keep_bytes(&self->streams[each], (span){bytes, got});
        wrote |= got > 0;
    }
    return wrote;
}

static bool is_unwanted(const run_request *request) {
    return pending_interrupt() || is_cancelled(request->options.cancel);
}

// The run ends with the process, not with its pipes, which its children may hold open.
static void watch(run *self, process *child) {
    double sampled = seconds_now();
    while (limit_passed(&self->tally, self->request->options.limits) == RUN_EXITED &&
           !is_unwanted(self->request)) {
        bool ended = process_has_ended(child);
        bool wrote = collect(self, child);
        if (ended && !wrote)
            break;
        double passed = seconds_now() - sampled;
        if (passed >= tick) {
            tally_sample(&self->tally, process_sample(child), passed);
            look_in_box(self);
            sampled += passed;
        }
        if (!wrote)
            process_wait(child, tick);
    }
}

static run_status end_of(const run *self, process_end end) {
    if (is_unwanted(self->request))
        return RUN_CANCELLED;
    if (end.start_error)
        return RUN_NOT_STARTED;
    if (self->tally.lacks_sign_of_life)
        return RUN_SANITIZER_DID_NOT_START;
    run_status passed = limit_passed(&self->tally, self->request->options.limits);
    return passed == RUN_EXITED && end.killed ? RUN_KILLED : passed;
}

static span text_of(run *self, stream which) {
    kept_stream *kept = &self->streams[which];
    span text = {arena_strndup(&self->record.texts, (span){kept->bytes, kept->length}),
                 kept->length};
    free(kept->bytes);
    return text;
}

static void write_record(run *self, process_end end) {
    run_result *record = &self->record;
    tally_sample(&self->tally, end.used, 0);
    look_in_box(self);
    record->status = end_of(self, end);
    record->start_errno = end.start_error;
    if (end.start_error)
        record->error = strerror(end.start_error);
    else if (end.killed)
        record->error = death_in_words(&record->texts, end.code);
    else
        record->exit_status = end.code;
    record->seconds = self->tally.seconds;
    record->idle_seconds = self->tally.idle_seconds;
    record->memory = self->tally.memory;
    record->output = text_of(self, STANDARD_OUTPUT);
    record->errors = text_of(self, STANDARD_ERROR);
    if (self->request->options.role != RUN_AS_SUBMISSION)
        return;
    walk_folder(self->work, keep_largest_file, self);
    walk_folder(self->notes, keep_report, record);
}

static void run_in_a_box(const runner *by, run *self) {
    self->box = make_temp_folder(&self->memory);
    if (!self->box || !fill_box(self)) {
        self->record.status = RUN_NOT_STARTED;
        self->record.error =
            arena_printf(&self->record.texts, "cannot write a temporary file: %s", strerror(errno));
        if (self->box)
            remove_folder(self->box);
        return;
    }
    process *child = start(by, self);
    watch(self, child);
    write_record(self, process_finish(child));
    process_close(child);
}

run_result run_command(runner *self, const run_request *request) {
    const span nothing = span_of("");
    run one = {.request = request,
               .streams = {{.most = (size_t)request->options.limits.output + READ_SIZE},
                           {.most = ERRORS_KEPT}},
               .record = {.status = RUN_CANCELLED,
                          .output = nothing,
                          .errors = nothing,
                          .sanitizer_report = nothing,
                          .file = nothing}};
    wait_for_turn(self, request->options.exclusive);
    if (!is_unwanted(request))
        run_in_a_box(self, &one);
    end_turn(self, request->options.exclusive);
    arena_free(&one.memory);
    return one.record;
}

process *runner_open_temp_folder(const runner *self, arena *memory, const char **path) {
    *path = make_temp_folder(memory);
    if (!*path)
        return NULL;
    return process_start(memory, self->own_program, *path,
                         &(run_request){.environment = process_environment()});
}
