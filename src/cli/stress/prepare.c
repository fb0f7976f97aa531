// What comes before the first run, and what can go wrong with it.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "scan/cases.h"
#include "system/system.h"

#include <errno.h>
#include <unistd.h>

static phrase first_limit_passed(const batch *input) {
    if (input->cases < 1 || input->cases > CONTEST_CASES)
        return joined("it has ", counted(input->cases, "case").text);
    if (batch_total(input) > CONTEST_VALUES)
        return joined("it has ", counted(batch_total(input), "value").text);
    for (size_t i = 0; i < input->cases; i++) {
        if (batch_size(input, i) == 0)
            return joined("case ", number(i + 1).text, " is empty");
        for (size_t at = input->start[i]; at < input->start[i + 1]; at++)
            if (input->values[at] < 1 || input->values[at] > CONTEST_MAX)
                return joined("case ", number(i + 1).text, " has the value ",
                              number(input->values[at]).text);
    }
    return (phrase){""};
}

static void read_cases(const char *path, value_list *sizes, value_list *values) {
    static case_reader reader;
    value_list one = {0};
    bool good = cases_open(&reader, fileno(open_input(path)), show_reading, NULL);
    while (good && reader.case_number < reader.cases) {
        good = cases_next(&reader) && cases_collect(&reader, &one);
        require_memory(list_append(sizes, &reader.n, 1) &&
                       list_append(values, one.values, one.count));
    }
    if (!good || !cases_close(&reader)) {
        complain_of_input(input_name(path), &reader.fault);
        exit(EXIT_TROUBLE);
    }
    free(one.values);
}

void prepare_input(stress_test *self) {
    value_list sizes = {0}, values = {0};
    if (self->input)
        read_cases(self->input, &sizes, &values);
    self->found.latest = trial_new(sizes.count, values.count);
    self->found.spare = trial_new(sizes.count, values.count);
    require_memory(self->found.latest && self->found.spare);
    batch *input = &self->found.latest->input;
    for (size_t i = 0; i < sizes.count; i++)
        batch_add(input, (size_t)sizes.values[i]);
    for (size_t i = 0; i < values.count; i++)
        input->values[i] = values.values[i];
    if (self->input)
        self->beyond_limits = first_limit_passed(input);
    free(sizes.values);
    free(values.values);
}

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

static void copy_source(build *built) {
    FILE *file = open_input(built->source);
    span text = read_whole(file, built->source);
    fclose(file);
    if (prefix_length(text, "\xff\xfe") || prefix_length(text, "\xfe\xff"))
        die("%s: it is UTF-16; save it as UTF-8", built->source);
    if (!build_copy_source(built, text))
        die("%s: cannot write: %s", built->folder, strerror(errno));
    free((char *)text.text);
}

static void require_tool(const language *in, const char *command, const char *tool, int error) {
    if (error)
        die("%s needs \"%s\", which %s; install it, or name another in the variable %s", in->name,
            tool, error == ENOENT ? "was not found" : "does not start", variable_of(command).text);
}

static bool build_source(stress_test *self) {
    build *built = &self->source;
    suspect *program = &self->found.program;
    built->folder = program->request.folder = private_folder;
    built->input = POSIX_OR_WINDOWS("/dev/null", "NUL");
    built->megabytes = program->request.memory >> 20;
    built->log = &self->found.spare->run;
    copy_source(built);
    set_variable(POSIX_OR_WINDOWS("TMPDIR", "TMP"),
                 private_folder); // a killed compiler leaves files
    set_variable("ONLINE_JUDGE", "1");
    progress_show("building");
    if (!build_program(built)) {
        require_tool(built->in, built->in->build, built->compiler.words[0], built->start_error);
        return false;
    }
    if (*built->in->run == '$' && !is_regular_file(find_program(built->program.words[0]).text))
        require_tool(built->in, built->in->run, built->program.words[0], ENOENT);
    progress_show("building again, with sanitizers");
    build_checked_program(built);
    program->request.command = built->program.words;
    program->out_of_memory = built->in->out_of_memory;
    self->found.checked_command = built->checks ? built->checked_program.words : NULL;
    return true;
}

bool prepare_program(stress_test *self) {
    static program_path input;
    catch_interruptions();
    private_folder = make_private_folder();
    if (!private_folder)
        die("cannot make a temporary folder: %s", strerror(errno));
    atexit(remove_private_folder);
    snprintf(input.text, sizeof input.text, "%s/.standard-input", private_folder);
    self->found.program.request.input = input.text;
    self->found.program.request.command = self->command;
    if (self->source.in)
        return build_source(self);
    check_first_line(self->command[0]);
    return true;
}
