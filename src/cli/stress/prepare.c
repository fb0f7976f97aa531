// What comes before the first run, and what can go wrong with it.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static phrase first_line_of(const char *name) {
    phrase line = {""};
    program_path path = find_program(name);
    FILE *file = is_regular_file(path.text) ? fopen(path.text, "rb") : NULL;
    if (file) {
        (void)!fgets(line.text, sizeof line.text, file);
        fclose(file);
    }
    return line;
}

bool is_script(const char *name) {
    return POSIX_OR_WINDOWS(access(find_program(name).text, X_OK) == 0, false) &&
           strncmp(first_line_of(name).text, "#!", 2) == 0;
}

// The system's error is about the interpreter, and would seem to be about the script.
static void check_first_line(const char *name) {
    phrase first = first_line_of(name);
    char *line = first.text;
    if (strncmp(line, "\xef\xbb\xbf#!", 5) == 0)
        die("cannot start \"%s\": a byte-order mark hides its #! line; save it without one", name);
    if (strncmp(line, "#!", 2) != 0)
        return;
    char *interpreter = strtok(line + 2, " \t\n"), *argument = strtok(NULL, " \t\n");
    if (interpreter && strcmp(base_name(interpreter), "env") == 0 && argument && *argument != '-' &&
        is_regular_file(interpreter))
        interpreter = argument;
    if (interpreter && strchr(interpreter, '\r'))
        die("cannot start \"%s\": its #! line ends in CR, as on Windows; save it with LF line ends",
            name);
    if (interpreter && !is_regular_file(find_program(interpreter).text))
        die("cannot start \"%s\": its #! line names the interpreter \"%s\", which is missing", name,
            interpreter);
}

void cannot_start(const char *name, int error) {
    if (access(name, F_OK) == 0 && !is_regular_file(name))
        die("cannot start \"%s\": it is not a file; name a source or a program", name);
    if (language_of(name) && is_regular_file(name))
        die("cannot start \"%s\": %s; to test a source, leave out the \"--\"", name,
            strerror(error));
    if (is_regular_file(name) && strchr(base_name(name), '.') && !is_script(name))
        die("cannot start \"%s\": %s. The sources that we can build end in %s. Build any other "
            "yourself, and give the command that runs it: enigmatic stress -- java -jar F.jar",
            name, strerror(error), known_endings().text);
    if (error == ENOENT && !strchr(name, '/') && access(name, F_OK) == 0)
        die("cannot start \"%s\": it is not on the PATH; try \"./%s\"", name, name);
    if (error == ENOENT && strchr(name, ' '))
        die("cannot start \"%s\": no shell splits it, so give each word as an argument", name);
    die("cannot start \"%s\": %s", name, strerror(error));
}

static char *private_folder;

void remove_private_folder(void) {
    if (private_folder)
        remove_folder(private_folder);
    free(private_folder);
    private_folder = NULL;
}

static span read_source(const char *path) {
    FILE *file = open_input(path);
    span text = read_whole(file, path);
    fclose(file);
    if (prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff"))
        die("%s: it is UTF-16; save it as UTF-8", path);
    return text;
}

static bool make_checked_build(void *context, process_request *request) {
    build *source = context;
    progress_show("building again, with sanitizers");
    source->in->build_checked(source);
    request->command = source->checked_program.words;
    request->sign_of_life = source->sign_of_life;
    return source->checks != NULL;
}

static build_outcome build_source(stress_test *self) {
    build *source = &self->source;
    suspect *program = &self->found.program;
    source->text = read_source(source->source);
    source->folder = concatenated(private_folder);
    source->megabytes = program->request.memory >> 20;
    progress_show("building");
    build_outcome outcome = build_program(source);

    program->request.command = source->program.words;
    program->request.folder = source->folder;
    program->out_of_memory = source->in->out_of_memory;
    if (source->in->build_checked)
        self->found.checks = (checked_build){.make = make_checked_build, .context = source};
    return outcome;
}

build_outcome prepare_program(stress_test *self) {
    catch_interruptions();
    private_folder = make_private_folder();
    if (!private_folder)
        die("cannot make a temporary folder: %s", strerror(errno));
    atexit(remove_private_folder);
    self->found.program.request.input = concatenated(private_folder, "/.standard-input");
    self->found.program.request.command = self->command;
    if (self->source.in)
        return build_source(self);
    check_first_line(self->command[0]);
    return BUILT;
}
