#include "tester/runner/runner.h"

#include "os/clock.h"
#include "os/paths.h"
#include "tester/runner/watch.h"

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
    const char *our_name;
    unsigned jobs;
    monitor *guard; // of the two below
    unsigned busy;
    unsigned waiting_to_be_alone;
};

runner *runner_new(arena *memory, unsigned jobs, const char *our_name) {
    runner *made = arena_take(memory, sizeof *made);
    *made = (runner){.our_name = our_name, .jobs = jobs, .guard = monitor_new(memory)};
    return made;
}

// ---- Taking turns. A run that must be alone takes every job, and none may pass it in the queue.

static void wait_for_turn(runner *self, bool alone) {
    monitor_enter(self->guard);
    self->waiting_to_be_alone += alone;
    while (alone ? self->busy > 0 : self->busy == self->jobs || self->waiting_to_be_alone > 0)
        monitor_wait(self->guard);
    self->waiting_to_be_alone -= alone;
    self->busy += alone ? self->jobs : 1;
    monitor_leave(self->guard);
}

static void end_turn(runner *self, bool alone) {
    monitor_enter(self->guard);
    self->busy -= alone ? self->jobs : 1;
    monitor_leave(self->guard);
}

// ---- The box

typedef struct {
    const run_request *request;
    const char *box, *input, *work, *notes, *sign_of_life;
    arena memory;

    run_tally tally;
    kept_stream streams[STREAMS];
    run_record record;
} run;

static bool fill_box(run *self) {
    const run_request *request = self->request;
    self->input = formatted(&self->memory, "%s/input", self->box);
    self->work = formatted(&self->memory, "%s/work", self->box);
    self->notes = formatted(&self->memory, "%s/notes", self->box);
    self->sign_of_life = formatted(&self->memory, "%s/%s", self->notes, base_name(SIGN_OF_LIFE));
    bool filled = make_folder(self->work) && make_folder(self->notes) &&
                  write_file(self->input, request->input);
    for (size_t i = 0; filled && i < request->input_files.count; i++) {
        const char *name = request->input_files.words[i];
        // Where letter case does not count, two of the names may be one.
        filled = write_file(formatted(&self->memory, "%s/%s", self->work, name), request->input) ||
                 errno == EEXIST;
    }
    return filled;
}

static void add_size(void *total, const char *path, file_facts about) {
    (void)path;
    *(uint64_t *)total += MAX(about.size, DISK_BLOCK);
}

static void look_in_box(run *self) {
    if (self->request->role != AS_SUBMISSION)
        return;
    self->tally.file_bytes = 0;
    walk_folder(self->work, add_size, &self->tally.file_bytes);
    walk_folder(self->notes, add_size, &self->tally.file_bytes);
    self->tally.lacks_sign_of_life =
        self->request->must_show_life && !is_regular_file(self->sign_of_life);
}

static bool is_among(word_list names, const char *name) {
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.words[i], name) == 0)
            return true;
    return false;
}

static void keep_largest_file(void *context, const char *path, file_facts about) {
    run *self = context;
    run_record *record = &self->record;
    bool could_be_output = about.kind == FILE_REGULAR && about.size <= self->request->limits.output;
    if (!could_be_output || about.size <= record->file.length ||
        is_among(self->request->input_files, base_name(path)))
        return;
    span text = read_file(&record->texts, path, (size_t)about.size);
    if (!text.text)
        return;
    record->file_name = copy_of(&record->texts, span_of(base_name(path)));
    record->file = text;
}

// A sanitizer adds its process's number to the name.
static void keep_report(void *context, const char *path, file_facts about) {
    run_record *record = context;
    bool is_a_log = prefix_length(span_of(base_name(path)), base_name(SANITIZER_LOG)) > 0;
    if (about.kind != FILE_REGULAR || !is_a_log)
        return;
    span text = read_file(&record->texts, path, ERRORS_KEPT);
    if (text.text)
        record->report = text;
}

// ---- The process

// Of entries with one name, the last is kept.
static word_list environment_of(run *self) {
    word_list all = process_environment();
    append_words(&self->memory, &all, self->request->environment);
    const char *own_temporary_folder =
        formatted(&self->memory, "%s=%s", this_system.temporary_folder_variable, self->work);
    if (self->request->role != AS_USER)
        append_words(&self->memory, &all, WORDS(own_temporary_folder));

    const char **kept = arena_take(&self->memory, (all.count + 1) * sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        size_t name_length = strcspn(all.words[i], "=") + 1;
        size_t later = i + 1;
        while (later < all.count && strncmp(all.words[later], all.words[i], name_length) != 0)
            later++;
        if (later == all.count)
            kept[count++] = all.words[i];
    }
    return (word_list){kept, count};
}

static process *start(const runner *by, run *self) {
    const run_request *request = self->request;
    const char *folder = request->folder ? request->folder : ".";
    bool is_submission = request->role == AS_SUBMISSION;
    return process_start(&self->memory,
                         &(process_request){.our_name = by->our_name,
                                            .box = self->box,
                                            .command = request->command,
                                            .environment = environment_of(self),
                                            .input = self->input,
                                            .folder = is_submission ? self->work : folder,
                                            .limits = request->limits,
                                            .is_confined = is_submission,
                                            .has_fixed_addresses = request->must_show_life});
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
    return interruption() || is_recalled(request->recalled);
}

// The run ends with the process, not with its pipes, which its children may hold open.
static void watch(run *self, process *child) {
    double sampled = seconds_now();
    while (limit_passed(&self->tally, self->request->limits) == RUN_EXITED &&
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

static run_end end_of(const run *self, process_end end) {
    if (is_unwanted(self->request))
        return RUN_ABANDONED;
    if (end.start_error)
        return RUN_NOT_STARTED;
    if (self->tally.lacks_sign_of_life)
        return RUN_FALSE_START;
    run_end passed = limit_passed(&self->tally, self->request->limits);
    return passed == RUN_EXITED && end.killed ? RUN_KILLED : passed;
}

static span text_of(run *self, stream which) {
    kept_stream *kept = &self->streams[which];
    span text = {copy_of(&self->record.texts, (span){kept->bytes, kept->length}), kept->length};
    free(kept->bytes);
    return text;
}

static void write_record(run *self, process_end end) {
    run_record *record = &self->record;
    tally_sample(&self->tally, end.used, 0);
    look_in_box(self);
    record->end = end_of(self, end);
    if (end.start_error)
        record->trouble = strerror(end.start_error);
    else if (end.killed)
        record->trouble = death_in_words(&record->texts, end.code);
    else
        record->exit_status = end.code;
    record->seconds = self->tally.seconds;
    record->slept = self->tally.slept;
    record->memory = self->tally.memory;
    record->output = text_of(self, STANDARD_OUTPUT);
    record->errors = text_of(self, STANDARD_ERROR);
    if (self->request->role != AS_SUBMISSION)
        return;
    walk_folder(self->work, keep_largest_file, self);
    walk_folder(self->notes, keep_report, record);
}

static void run_in_a_box(const runner *by, run *self) {
    self->box = make_private_folder(&self->memory);
    if (!self->box || !fill_box(self)) {
        self->record.end = RUN_NOT_STARTED;
        self->record.trouble =
            formatted(&self->record.texts, "cannot write a temporary file: %s", strerror(errno));
        if (self->box)
            remove_folder(self->box);
        return;
    }
    process *child = start(by, self);
    watch(self, child);
    write_record(self, process_finish(child));
    process_close(child);
}

run_record run_command(runner *self, const run_request *request) {
    const span nothing = span_of("");
    run one = {
        .request = request,
        .streams = {{.most = (size_t)request->limits.output + READ_SIZE}, {.most = ERRORS_KEPT}},
        .record = {.end = RUN_ABANDONED,
                   .output = nothing,
                   .errors = nothing,
                   .report = nothing,
                   .file = nothing}};
    wait_for_turn(self, request->alone);
    if (!is_unwanted(request))
        run_in_a_box(self, &one);
    end_turn(self, request->alone);
    arena_free(&one.memory);
    return one.record;
}

process *runner_lease_folder(const runner *self, arena *memory, const char **path) {
    *path = make_private_folder(memory);
    if (!*path)
        return NULL;
    return process_start(memory, &(process_request){.our_name = self->our_name,
                                                    .box = *path,
                                                    .environment = process_environment()});
}
