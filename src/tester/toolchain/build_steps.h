// The steps from which each language composes its build.
//
// A build's folder has two subfolders: source/ for any copy of the source, and built/ for the
// compiler's output. The tester's own files are elsewhere, so they never mix with the user's.
#ifndef TESTER_TOOLCHAIN_BUILD_STEPS_H
#define TESTER_TOOLCHAIN_BUILD_STEPS_H

#include "os/paths.h"
#include "tester/toolchain/build.h"
#include "tester/toolchain/diagnostics.h"
#include "util/lines.h"
#include "util/string_buffer.h"

// A build in progress.
struct build {
    build_request request;
    arena *memory;           // the request's
    const toolchain *tools;  // the request's
    const char *source_path; // absolute
    span source_text;        // without any byte-order mark
    string_list source_aliases;
    double seconds_left;
    // Once a file cannot be written, every later step fails with this error. So a language's code
    // need not check each write.
    const char *write_error;
};

build begin_build(const build_request *request);

#define append_strings(self, list, ...)                                                            \
    string_list_append((self)->memory, list, STRING_LIST(__VA_ARGS__))

// ---- Finding a tool (find_tools.c)

// The command in an environment variable such as CXX, with any flags. If the variable is unset or
// blank, the command is `default_name`.
tool choose_tool(build *self, const char *variable, const char *default_name);

// Runs a support file that prints how the real runtime was invoked, and sets the toolchain's
// runtime and environment from that. The user's command may be a launcher that chooses a version
// by the working directory, as pyenv's shims do, and a submission runs in another directory.
//
// The support file prints "started as", and then three lists: the environment, the command, and the
// paths of the installation. Each string ends in a NUL, and an empty string ends a list.
step_result describe_runtime(build *self, toolchain *tools, string_list arguments);

// Records that a tool is installed in the usual subfolders of `prefix`, such as bin and lib.
void add_installation(build *self, toolchain *tools, const char *prefix);

// Makes the compiler's command start with `real_compiler`, in place of a launcher of the same name.
// A launcher such as rustup reads its settings in the home folder, which a confined build cannot.
void bypass_launcher(build *self, toolchain *tools, const char *real_compiler);

// ---- Composing a command (tool_command.c)

// Splits a text at white space. Quotes and backslashes work as in a shell, but nothing is expanded.
string_list split_arguments(arena *memory, const char *text);

// The index of the first argument that starts with `prefix`, or 0 if there is none.
size_t find_flag(string_list command, const char *prefix);

// Appends flags unless an argument already starts with `prefix`. So the user's flags win.
#define add_default_flags(self, command, prefix, ...)                                              \
    (find_flag(*(command), prefix) ? (void)0 : append_strings(self, command, __VA_ARGS__))

// ---- Running tools

// Runs any request within the build's limits. An error that is not the source's names
// `responsible`.
step_result run_step(build *self, const tool *responsible, run_request request);

// Runs a command in the user's working directory. So the tool is the one that the user's shell
// would find, and relative paths in the user's flags work.
step_result run_tool(build *self, const tool *responsible, string_list command);

// Runs the compiler with the user's flags, followed by `arguments`.
step_result run_compiler(build *self, string_list arguments);

// For a step that does not read the source: turns any failure into a toolchain error.
step_result blame_tool_if_failed(build *self, const tool *responsible, step_result step);

// A failed step whose toolchain error is the formatted text.
PRINTF_LIKE(3, 4) step_result toolchain_failure(build *self, span log, const char *format, ...);

// "; ulimit -v limits ...", or "" if there is no such limit. Many tools crash under a low limit
// without saying why.
const char *address_space_remark(build *self);

// An attempt that ended with this step. If the step succeeded, `command` runs the program.
built_program attempt_from(build *self, step_result step, string_list command);

// "SOURCE:LINE: MESSAGE", or "SOURCE: MESSAGE" if the line number is empty.
const char *format_error(build *self, span line_number, span message);

// For a language's difference_from_judge().
#define NEEDS_X86                                                                                  \
    "this source needs an x86 CPU, as judges have, and the compiler is for another CPU"

// ---- Files. A function that creates one returns its path.

typedef struct {
    const char *name;
    const char *text;
} support_file;

// The files of support/, which embed.cmake compiles into the program. A NULL name ends the table.
extern const support_file support_files[];

const char *support_path(build *self, const char *name);
const char *write_build_file(build *self, const char *name, span text);
const char *make_subfolder(build *self, const char *name);

// Writes the source's text to source/NAME.
const char *copy_source(build *self, const char *name);

// Where the compiler is to write the executable.
const char *executable_path(build *self);

// The path to the source, in a form that no tool mistakes for a flag.
const char *source_argument(build *self);

#endif
