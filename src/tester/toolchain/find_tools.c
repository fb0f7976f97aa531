// The steps with which a language finds its tools, and where they are installed.
#include "tester/toolchain/build_steps.h"

#include <stdlib.h>

tool choose_tool(build *self, const char *variable, const char *default_name) {
    const char *value = getenv(variable);
    string_list command = {0};
    if (value && is_regular_file(value)) // a bare path needs no quotes, even if it has spaces
        append_strings(self, &command, value);
    else if (value)
        command = split_arguments(self->memory, value);
    if (command.count == 0)
        append_strings(self, &command, default_name);
    return (tool){variable, command.items[0], command};
}

// Takes NUL-terminated strings from `rest`, up to an empty string or the end of the text.
static string_list take_strings(build *self, span *rest) {
    string_list strings = {0};
    while (rest->length > 0) {
        span string = span_of(rest->text);
        *rest = subspan(*rest, MIN(string.length + 1, rest->length), rest->length);
        if (string.length == 0)
            break;
        append_strings(self, &strings, string.text);
    }
    return strings;
}

step_result describe_runtime(build *self, toolchain *tools, string_list arguments) {
    string_list command = tools->runtime.command;
    string_list_append(self->memory, &command, arguments);
    step_result step = run_tool(self, &tools->runtime, command);

    // A launcher may print a banner before the marker.
    static const char marker[] = "started as";
    span rest = find_substring(step.output, marker);
    rest = subspan(rest, MIN(sizeof marker, rest.length), rest.length);
    tools->environment = take_strings(self, &rest);
    tools->runtime.command = take_strings(self, &rest);
    string_list_append(self->memory, &tools->installed_paths, take_strings(self, &rest));
    step.succeeded &= tools->runtime.command.count > 0;
    // The description holds the user's environment, which must not reach a student's report.
    step.log = before_substring(step.log, marker);
    return blame_tool_if_failed(self, &tools->runtime, step);
}

void add_installation(build *self, toolchain *tools, const char *prefix) {
    static const char *const subfolders[] = {"bin", "include", "lib", "lib64", "libexec"};
    for (size_t i = 0; i < COUNT_OF(subfolders); i++)
        append_strings(self, &tools->installed_paths,
                       arena_printf(self->memory, "%s/%s", prefix, subfolders[i]));
}

void bypass_launcher(build *self, toolchain *tools, const char *real_compiler) {
    const char *const *arguments = tools->compiler.command.items;
    bool has_same_name = strcmp(base_name(arguments[0]), base_name(real_compiler)) == 0;
    if (!has_same_name || !is_regular_file(real_compiler))
        return;
    arguments++;
    if (arguments[0] && arguments[0][0] == '+') // such as +nightly, which only rustup understands
        arguments++;
    tools->compiler.command = (string_list){0};
    append_strings(self, &tools->compiler.command, real_compiler);
    string_list_append(self->memory, &tools->compiler.command, string_list_of(arguments));
}
