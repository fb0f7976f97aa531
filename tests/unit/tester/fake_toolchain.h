// Builds a source with fake compilers and interpreters, whose replies each test lists in a table.
#ifndef TESTS_FAKE_TOOLCHAIN_H
#define TESTS_FAKE_TOOLCHAIN_H

#include "support.h"

#include "os/paths.h"
#include "tester/toolchain/build.h"
#include "util/string_buffer.h"

#include <unistd.h>

// A command gets the first reply whose patterns it all contains. A command that matches no reply
// succeeds, and prints "ok" or describes a runtime. A run of the built program appears as a command
// that starts with "RUN".
typedef struct {
    const char *patterns[3];
    uint32_t exit_status;
    run_status status;  // 0 means RUN_EXITED, unless `error` is set: then it is RUN_SYSTEM_ERROR
    const char *output; // after "started as", each | becomes a NUL
    double seconds;
    const char *error;
    const char *creates_file; // a file that gets the output too
} reply;

#define REPLIES(...) ((const reply[]){__VA_ARGS__, {.exit_status = 0}})
#define NO_REPLIES ((const reply[]){{.exit_status = 0}})

static arena memory;
static const reply *replies;
static const char *commands; // those of the latest build, one on each line
static const char *test_folder;
static const char *student_folder; // set it to build as in a class
static toolchain tools;            // of the latest build

// Each string is followed by a space.
static inline const char *join(string_list strings) {
    string_buffer line = string_buffer_new(&memory);
    for (size_t i = 0; i < strings.count; i++)
        string_buffer_printf(&line, "%s ", strings.items[i]);
    return line.text;
}

static inline size_t count_occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *match = strstr(text, part); match; match = strstr(match + 1, part))
        count++;
    return count;
}

static inline void create_file(const char *path, const char *text) {
    remove(path);
    assert_true(write_file(path, span_of(text)));
}

static inline bool matches(const reply *candidate, const char *command) {
    for (size_t i = 0; i < COUNT_OF(candidate->patterns) && candidate->patterns[i]; i++)
        if (!strstr(command, candidate->patterns[i]))
            return false;
    return true;
}

static inline run_result run_fake_tool(void *context, const run_request *request) {
    (void)context;
    const char *prefix = request->options.role == RUN_AS_SUBMISSION ? "RUN " : "";
    const char *command = arena_printf(&memory, "%s%s", prefix, join(request->command));
    commands = arena_printf(&memory, "%s%s\n", commands, command);
    const reply *chosen = replies;
    while (!matches(chosen, command))
        chosen++;

    if (chosen->creates_file)
        create_file(chosen->creates_file, chosen->output);
    run_result run = {.status = chosen->status || chosen->error ? chosen->status : RUN_EXITED,
                      .exit_status = chosen->exit_status,
                      .error = chosen->error ? chosen->error : "signal 9",
                      .seconds = chosen->seconds,
                      .standard_error = span_of("")};
    if (run.seconds > request->options.limits.seconds)
        run.status = RUN_CPU_LIMIT;
    const char *default_output = strstr(command, "escribe") ? "started as||runtime|" : "ok";
    char *output =
        arena_strndup(&run.memory, span_of(chosen->output ? chosen->output : default_output));
    run.output = span_of(output);
    char *invocation = strstr(output, "started as");
    for (char *bar = invocation ? strchr(invocation, '|') : NULL; bar; bar = strchr(bar + 1, '|'))
        *bar = '\0';
    return run;
}

// Creates the source, unless the test has written it, and finds the tools.
static inline build_request prepare_build(const char *source, const reply *table) {
    if (!is_regular_file(source))
        create_file(source, "\xef\xbb\xbfthe text");
    replies = table;
    commands = "";
    make_folders("support/enigmatic"); // as if javac had compiled the support files
    build_request request = {.memory = &memory,
                             .tools = &tools,
                             .name = source,
                             .source = source,
                             .student_folder = student_folder,
                             .folder = arena_printf(&memory, "%s/support", test_folder),
                             .seconds = 60,
                             .run = run_fake_tool};
    tools = find_toolchain(language_of(source), &request, 256 << 20);
    request.folder = arena_printf(&memory, "%s/build", test_folder);
    return request;
}

static inline built_program normal_build(const char *source, const reply *table) {
    build_request request = prepare_build(source, table);
    return tools.status.succeeded ? build_program(&request)
                                  : (built_program){.status = tools.status};
}

static inline built_program sanitizer_build(const char *source, size_t mode, const reply *table) {
    build_request request = prepare_build(source, table);
    return build_sanitized_program(&request, mode);
}

// For a sanitizer build, REJECTED means that no checks work.
typedef enum { BUILT, REJECTED, TOOLCHAIN_ERROR } build_outcome;

static inline build_outcome outcome_of(built_program program) {
    if (program.status.toolchain_error)
        return TOOLCHAIN_ERROR;
    return program.status.succeeded ? BUILT : REJECTED;
}

static inline int enter_test_folder(__attribute__((unused)) void **state) {
    static const char *const variables[] = {"CC",   "CXX",  "PYTHON", "JAVAC",
                                            "JAVA", "NODE", "RUSTC",  "GO"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    student_folder = NULL;
    test_folder = make_temp_folder(&memory);
    return chdir(test_folder);
}

static inline int remove_test_folder(__attribute__((unused)) void **state) {
    remove_folder(test_folder);
    arena_free(&memory);
    return 0;
}

#define IN_NEW_FOLDER(test)                                                                        \
    cmocka_unit_test_setup_teardown(test, enter_test_folder, remove_test_folder)

#endif
