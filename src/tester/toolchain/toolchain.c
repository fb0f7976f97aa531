// Sets up the toolchain of one language: its support files, its tools and its environment.
#include "tester/toolchain/build_steps.h"

// The variables that a student's build and runs get, if they are set. The names are exact, because
// a prefix such as GO would also match GOOGLE_API_KEY.
static const char *const variables_for_students[] = {
    // Any program
    "PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "ONLINE_JUDGE",
    // Compilers and runtimes
    "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH",
    "PYTHONUSERBASE", "NODE_PATH", "GOFLAGS", "GOROOT",
    // macOS
    "DEVELOPER_DIR", "SDKROOT",
    // Windows
    "Path", "PATHEXT", "SystemRoot", "SYSTEMROOT", "TEMP", NULL};

static string_list environment_for_students(build *self, string_list environment) {
    string_list kept = {0};
    for (size_t i = 0; i < environment.count; i++) {
        span name = before_substring(span_of(environment.items[i]), "=");
        if (string_list_contains(string_list_of(variables_for_students),
                                 arena_strndup(self->memory, name)))
            append_strings(self, &kept, environment.items[i]);
    }
    // Otherwise OpenSSL, which Node starts, and ccache would fail on files that they cannot reach.
    append_strings(self, &kept, "OPENSSL_CONF=/dev/null", "CCACHE_DISABLE=1");
    return kept;
}

toolchain find_toolchain(const language *source_language, const build_request *request,
                         uint64_t memory_limit) {
    toolchain tools = {.language = source_language,
                       .environment = process_environment(),
                       .support_folder = request->folder,
                       .memory_limit = memory_limit};
    build self = begin_build(request);
    self.tools = &tools;
    set_variable(self.memory, &tools.environment, "ONLINE_JUDGE=1");
    for (const support_file *file = support_files; file->name; file++)
        write_build_file(&self, file->name, span_of(file->text));

    tools.status = source_language->find_tools(&self, &tools);
    if (self.write_error)
        tools.status = toolchain_failure(&self, span_of(""), "%s", self.write_error);
    if (!tools.status.succeeded || !request->student_folder)
        return tools;
    tools.environment = environment_for_students(&self, tools.environment);
    const char *compiler = find_program(self.memory, tools.compiler.command.items[0]);
    if (compiler) // it may be the user's own wrapper script
        append_strings(&self, &tools.installed_paths, compiler);
    return tools;
}
