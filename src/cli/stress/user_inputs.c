#include "cli/stress/user_inputs.h"

#include "cli/console.h"
#include "cli/files.h"
#include "os/paths.h"

#include <errno.h>

static void add_file(tester_settings *settings, const char *path) {
    user_input added = {.name = input_name(path)};
    FILE *file = open_input(path);
    input_error error;
    if (!test_input_read(&added.input, fileno(file), &error)) {
        print_input_error(added.name, &error);
        exit(EXIT_ERROR);
    }
    if (file != stdin)
        fclose(file);
    settings->user_inputs =
        xreallocarray(settings->user_inputs, settings->user_input_count + 1, sizeof added);
    settings->user_inputs[settings->user_input_count++] = added;
}

// Hidden files are skipped, such as the ._01.in that macOS puts beside 01.in.
static void add_folder(arena *memory, tester_settings *settings, const char *folder) {
    string_list names;
    if (!list_folder(memory, folder, &names))
        die("%s: cannot read the folder: %s", folder, strerror(errno));
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    size_t count_before = settings->user_input_count;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] != '.' && strcmp(extension_of(name), ".in") == 0)
            add_file(settings, arena_printf(memory, "%s%s%s", folder, separator, name));
    }
    if (settings->user_input_count == count_before)
        die("%s: there is no .in file directly in this folder", folder);
}

void read_user_inputs(arena *memory, string_list paths, tester_settings *settings) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strcmp(path, "-") != 0 && is_folder(path))
            add_folder(memory, settings, path);
        else
            add_file(settings, path);
    }
}

void free_user_inputs(tester_settings *settings) {
    for (size_t i = 0; i < settings->user_input_count; i++)
        test_input_free(&settings->user_inputs[i].input);
    free(settings->user_inputs);
}

bool is_user_input(const tester_settings *settings, const char *path) {
    for (size_t i = 0; i < settings->user_input_count; i++) {
        const char *name = settings->user_inputs[i].name;
        bool is_stdin = strcmp(name, input_name("-")) == 0;
        if (same_file(is_stdin ? NULL : name, path))
            return true;
    }
    return false;
}
