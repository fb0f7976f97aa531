// The state of a build in progress, and the steps from which each language composes its build. A
// "tool" is a compiler or an interpreter.
//
// "The build's error" is result.error. It means that the build failed and the source is not to
// blame. The error is sticky: once it is set, every later step fails without running a command. So
// a language's code need not check whether writing a file succeeded: the next run of a tool fails.
#ifndef TESTER_TOOLCHAIN_BUILD_STEPS_H
#define TESTER_TOOLCHAIN_BUILD_STEPS_H

#include "os/paths.h"
#include "tester/toolchain/build.h"
#include "tester/toolchain/diagnostics.h"
#include "util/lines.h"
#include "util/string_buffer.h"

// Judges accept 64 to 256 KB. This limit only keeps a stray file from filling the memory.
enum { MAX_SOURCE_BYTES = 64 << 20 };

// A failed attempt to build the source under one standard.
typedef struct {
    bool is_ruled_out;       // set by the language, if this standard is not worth trying
    span log;                // from log_for_user(); its text is NULL if no attempt was made
    const char *first_error; // NULL if the log has no error about the source
} failed_attempt;

struct build {
    build_request request;
    const char *source_path; // absolute
    const char *source_folder;
    span source_text; // without any byte-order mark

    double seconds_left;
    string_list tool_environment;

    failed_attempt attempts[MAX_STANDARDS]; // in the order of the language's `standards`
    bool is_standard_fixed;                 // the user has chosen a standard, so no other is tried
    // Set by the language, if no other standard or toolchain could fix the latest error.
    bool is_error_final;

    // These describe the last tool that was run.
    const char *tool_variable; // the environment variable that selects the tool
    string_list tool_command;  // the value of that variable, or the default
    const char *tool_name;
    run_result last_run;
    span log; // its standard output, followed by its standard error

    arena *memory; // points to result.memory
    built_program result;
};

// ---- Composing a tool's command (tool_command.c)

// The command in an environment variable such as CXX, with any flags. If the variable is unset or
// blank, the command is `default_tool`.
string_list choose_tool(build *self, const char *variable, const char *default_tool);

// The index of the first argument that starts with `prefix`, or 0 if there is none.
size_t find_flag(string_list command, const char *prefix);

#define append_strings(self, list, ...)                                                            \
    string_list_append((self)->memory, list, STRING_LIST(__VA_ARGS__))

// Appends flags unless an argument already starts with `prefix`. So the user's flags win.
#define add_default_flags(self, command, prefix, ...)                                              \
    (find_flag(*(command), prefix) ? (void)0 : append_strings(self, command, __VA_ARGS__))

// Appends the space-separated flags of a standard, unless an argument already starts with `prefix`.
// In that case the user has chosen the standard.
void add_standard_flags(build *self, string_list *command, const char *prefix, const char *flags);

// ---- Running tools. Each function returns whether the step succeeded.

// Runs a tool in the user's working directory. So the tool is the one that the user's shell would
// find, and relative paths in the user's flags work.
bool run_tool(build *self, string_list command);

// Runs any request, within the build's limits.
bool run_step(build *self, run_request request);

// Runs a tool that does not read the source. If the step fails, the toolchain is to blame.
bool run_tool_or_blame_it(build *self, string_list command);

// Sets the build's error. `problem` completes the phrase 'C++ needs "g++", which ...'.
void blame_tool(build *self, const char *problem);

// Sets the build's error to say that the tool cannot build or run anything.
void blame_broken_tool(build *self);

// The last step's output, with the path of the source's copy replaced by the path of the source.
span log_for_user(build *self);

// "SOURCE:LINE: MESSAGE", or "SOURCE: MESSAGE" if the line number is empty.
const char *format_error(build *self, span line_number, span message);

// A clause that names the user's `ulimit -v`, or NULL if there is no such limit.
const char *describe_address_space_limit(build *self);

// Appends the clause about `ulimit -v` to the build's error, if there is a limit. Many tools crash
// under a low limit without saying why.
void mention_address_space_limit(build *self);

// Sets the built program's command and environment from the last step's output.
//
// The user's interpreter may be a wrapper that chooses a version by the working directory, as
// pyenv's shims do, and a submission runs in another directory. So a support file prints how the
// real interpreter was invoked. It prints the literal text "started as", then the environment's
// entries, an empty string, and the command's arguments. Each of these strings ends in a NUL.
bool set_command_from_invocation(build *self);

// ---- Files in the build's folder. A function that creates one returns its path.

typedef struct {
    const char *name;
    const char *text;
} support_file;

// The files of support/, which embed.cmake compiles into the program. A NULL name ends the table.
extern const support_file support_files[];

const char *write_support_file(build *self, const char *name);
const char *write_build_file(build *self, const char *name, span text);
const char *make_subfolder(build *self, const char *name);

// Writes `prefix` and then the source's text to source/NAME.
const char *copy_source(build *self, const char *name, const char *prefix);

// Chooses where the compiler is to write the executable, and makes that path the program's command.
const char *prepare_executable_path(build *self);

// The user's own path to the source, in a form that no tool mistakes for a flag.
const char *source_argument(build *self);

#endif
