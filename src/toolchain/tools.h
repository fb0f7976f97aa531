// What a language's entry builds with. Once a step has set self->trouble, the later ones do nothing
// and fail, so an entry need only check the tools that it runs.
#ifndef TOOLCHAIN_TOOLS_H
#define TOOLCHAIN_TOOLS_H

#include "system/system.h"
#include "toolchain/build.h"

#define PROGRAM_ENDING POSIX_OR_WINDOWS("", ".exe")
#define PATH_LIST_SEPARATOR POSIX_OR_WINDOWS(":", ";")

// Where a program's stack is set when it is linked, the linker's flag for the judge's 256 MB.
#if defined(_WIN32)
#define STACK_FLAG "-Wl,--stack=268435456"
#elif defined(__APPLE__)
#define STACK_FLAG "-Wl,-stack_size,0x10000000"
#endif

// The command in the user's variable, with any flags, or else the usual one.
argument_list choose_tool(build *self, const char *variable, const char *usual);

// The user's flags win: this adds ours only if no word so far starts with `prefix`.
#define offer_arguments(list, prefix, ...)                                                         \
    (find_argument(list, prefix) ? (void)0 : add_arguments(list, __VA_ARGS__))

// Runs it in the user's own folder, where their flags' relative paths lead. Its output goes to
// self->log. False unless it ends well.
bool run_tool(build *self, argument_list command);

bool log_mentions(const build *self, const char *text);

// These return the path of what they make in the private folder.
const char *in_folder(const build *self, const char *name);
const char *make_subfolder(build *self, const char *name);
const char *write_text(build *self, const char *name, const char *text);
const char *copy_source(build *self, const char *name, const char *first_line);

const char *absolute_path(const char *path);

#endif
