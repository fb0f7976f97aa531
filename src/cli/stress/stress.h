// What the parts of `enigmatic stress` share.
#ifndef CLI_STRESS_H
#define CLI_STRESS_H

#include "cli/console.h"
#include "judge/study.h"
#include "toolchain/build.h"

enum { USUAL_SHRINK_SECONDS = 5, USUAL_BUILD_SECONDS = 60 };

typedef struct {
    char *const *command; // as the user gave it: for a source, just its name
    const char *input, *save;
    double shrink_seconds;
    phrase beyond_limits; // how the user's own input is outside the contest's limits, or ""
    build source;         // its language is NULL for a command
    hunt found;
    study learnt;
} stress_test;

// ---- own_input.c

// Makes the trials, and reads the user's own input into the first. Dies on a fault.
void prepare_input(stress_test *self);

// ---- prepare.c

// Makes the private folder, and builds the source.
build_outcome prepare_program(stress_test *self);
void remove_private_folder(void);

// Whether it is executable and has a #! line. On a Windows disk every file may be executable.
bool is_script(const char *name);

_Noreturn void cannot_start(const char *name, int error);

// ---- layout.c

enum { SHOWN_BYTES = 400, SHOWN_LINES = 10 };

void print_heading(const char *heading);
void print_entry(const char *heading, phrase text); // wrapped to the width of a terminal
span first_line(span text);
span after_first_line(span text);

// Someone else's text, indented and escaped. What is left out is marked.
void print_lines(FILE *to, span text, size_t most);
void print_excerpt(const char *heading, span text);

phrase seconds_in_words(double seconds);
phrase megabytes(uint64_t bytes);

// ---- report.c

void report_pass(const stress_test *self);
void report_compile_error(const build *failed);
_Noreturn void report_tool_trouble(const build *failed);

// The caps, the checks and what the system lacks, which go with a pass and a failure alike.
void print_conditions(const stress_test *self);

// ---- failure.c

// False if a file could not be written.
bool report_failure(const stress_test *self);

// ---- rerun.c

// So that pasting it into a shell gives the same word.
void print_shell_word(const char *word);

// A command that tries the failing input again, from `file` unless that is NULL.
void print_rerun(const stress_test *self, const char *file);

#endif
