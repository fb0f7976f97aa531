#include "toolchain/build.h"

#include "system/system.h"
#include "toolchain/tools.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// The share of the time that is kept for trying the tools, should the source use up the rest.
static const double share_held_back = 0.2;

static child_result *new_log(void) {
    child_result *log = child_result_new(OUTPUT_LIMIT);
    if (!log)
        out_of_memory();
    return log;
}

static void blame_the_tool(build *self, const build *failed, const char *what_it_did) {
    self->trouble = concatenated(
        self->in->name, " needs \"", failed->tool.words[0], "\", which ", what_it_did,
        "; install or mend it, or name another in the variable ", failed->tool_variable);
    self->trouble_log = failed->start_error ? NULL : failed->log;
}

static const char *what_went_wrong(const build *failed) {
    if (failed->start_error == ENOENT)
        return "was not found";
    if (failed->start_error)
        return concatenated("does not start (", strerror(failed->start_error), ")");
    if (failed->log->end == CHILD_OUT_OF_TIME || failed->log->end == CHILD_ASLEEP)
        return "did not finish even the simplest program in time (see --build-time)";
    return "fails even on the simplest program";
}

static bool says_ok(const child_result *run) {
    return run->output_length >= 2 && memcmp(run->output, "ok", 2) == 0;
}

bool build_tools_work(build *self) {
    build probe = {.in = self->in,
                   .text = {self->in->hello, strlen(self->in->hello)},
                   .folder = make_subfolder(self, "probe"),
                   .megabytes = self->megabytes,
                   .seconds_left = self->seconds_left,
                   .home = self->home,
                   .log = new_log()};
    probe.source = concatenated("Main", self->in->endings[0]);
    probe.path = write_text(&probe, probe.source, self->in->hello);
    bool works = self->in->build(&probe) && run_tool(&probe, probe.program) && says_ok(probe.log);
    self->seconds_left = probe.seconds_left;
    if (probe.trouble && !self->trouble)
        self->trouble = probe.trouble;
    if (!works && !self->trouble)
        blame_the_tool(self, &probe, what_went_wrong(&probe));
    return works;
}

static void locate_source(build *self) {
    char *resolved = resolve_path(self->source);
    self->path = concatenated(resolved ? resolved : self->source);
    free(resolved);

    char *home = concatenated(self->source);
    home[base_name(home) - home] = '\0';
    self->home = absolute_path(concatenated(home, "."));
}

build_outcome build_program(build *self) {
    size_t mark = byte_order_mark(self->text); // which javac refuses
    self->text = (span){self->text.text + mark, self->text.length - mark};
    self->log = new_log();
    self->seconds_held_back = self->seconds_left * share_held_back;
    locate_source(self);
    set_variable(POSIX_OR_WINDOWS("TMPDIR", "TMP"), self->folder); // a killed compiler leaves files
    set_variable("ONLINE_JUDGE", "1");

    if (self->in->build(self))
        return BUILT;
    if (self->trouble || !build_tools_work(self))
        return TOOL_TROUBLE;
    if (self->start_error == 0 && self->log->end != CHILD_KILLED)
        return COMPILE_ERROR;
    blame_the_tool(self, self, self->start_error ? what_went_wrong(self) : "crashed");
    return TOOL_TROUBLE;
}
