// What a language's entry builds with. Once a step has met trouble, the later ones do nothing and
// fail, so an entry need only check the tools that it runs.
#ifndef TESTER_TOOLCHAIN_TOOLS_H
#define TESTER_TOOLCHAIN_TOOLS_H

#include "os/paths.h"
#include "tester/toolchain/build.h"
#include "util/lines.h"

struct build {
    build_request of;
    const char *path; // of the source, absolute
    const char *home; // the folder that it lies in
    span text;

    double seconds_left;
    string_list environment;   // for the tools
    bool has_no_other_dialect; // the user has chosen one

    // The last tool that was run.
    const char *variable;
    const char *tool;
    run_result run;
    span log; // all that it wrote

    arena *memory; // that of the result
    built_program made;
};

// ---- Commands

// The command in the user's variable, with any flags, or else the usual one.
string_list choose_tool(build *self, const char *variable, const char *usual);

// Splits a text at its spaces, with quotes and backslashes as in a shell. Nothing is expanded.
string_list split_words(arena *memory, const char *text);

// The index of the first word after the command's own that starts so, or else 0.
size_t find_flag(string_list command, const char *prefix);

#define add_words(self, list, ...)                                                                 \
    string_list_append((self)->memory, list, STRING_LIST(__VA_ARGS__))

// The user's flags win: this adds ours only if no word so far starts with `prefix`.
#define offer_words(self, list, prefix, ...)                                                       \
    (find_flag(*(list), prefix) ? (void)0 : add_words(self, list, __VA_ARGS__))

// The same for a dialect, whose flags are parted by spaces.
void offer_dialect(build *self, string_list *command, const char *prefix, const char *standard);

// ---- Running

// In the user's own folder, so that it is the tool which their shell would find, and their flags'
// relative paths lead where they should. False unless it ends well.
bool run_tool(build *self, string_list command);

// Or in any way. The request's limits are filled in.
bool run_step(build *self, run_request request);

// For a step that does not look at the source, and so must not fail.
bool run_own_step(build *self, string_list command);

void blame_the_tool(build *self, const char *what_it_did);

// An interpreter may be a wrapper that chooses by the current folder, as those of pyenv do, and a
// run has another folder. So it is asked how it was really started, and that becomes the command.
// It says "started as", its environment, an empty word, and its command, each ending in a NUL.
bool take_start(build *self);

// ---- Files. These return the path of what they make.

typedef struct {
    const char *name;
    const char *text;
} support_file;

extern const support_file support_files[]; // those of added/; a name of NULL ends them

const char *write_support_file(build *self, const char *name);
const char *write_text(build *self, const char *name, span text);
const char *copy_source(build *self, const char *name, const char *first_line);
const char *make_subfolder(build *self, const char *name);

// Where a compiler is to put the program, which is then the command.
const char *place_for_program(build *self);

// The user's own name for the source, in a form that no tool takes for a flag.
const char *source_argument(build *self);

#endif
