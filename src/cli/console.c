// Error messages, the progress line and colour.
#include "cli/console.h"

#include "os/clock.h"
#include "os/os.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *program_name;

// ---- Errors

// The buffer is on the stack so that running out of memory can be reported too.
PRINTF_LIKE(1, 0) static void vprint_error(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    progress_clear();
    fputs("enigmatic: ", stderr);
    print_escaped_text(stderr, span_of(message));
    fputc('\n', stderr);
}

void print_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    exit(EXIT_ERROR);
}

void print_input_error(const char *file_name, const input_error *error) {
    short_string location = {""};
    if (error->location.line > 0)
        location = concat(":", format_number(error->location.line).text, ":",
                          format_number(error->location.column).text);
    short_string case_label = {""};
    if (error->case_number > 0)
        case_label = concat(" case ", format_number(error->case_number).text, ":");
    print_error("%s%s:%s %s", file_name, location.text, case_label.text, error->message);
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write the output: %s", strerror(errno));
}

// ---- Progress

static const double PROGRESS_DELAY_SECONDS = 0.5;
static const double PROGRESS_INTERVAL_SECONDS = 0.1;

static struct {
    bool is_initialised;
    bool is_enabled;
    double next_update_time;
    int width; // of the line on the screen, or 0 if there is none
} progress;

void progress_show(const char *format, ...) {
    if (!progress.is_initialised) {
        progress.is_initialised = true;
        progress.is_enabled = is_terminal(STDERR_FILENO);
        if (progress.is_enabled)
            progress.next_update_time = seconds_now() + PROGRESS_DELAY_SECONDS;
    }
    if (!progress.is_enabled || seconds_now() < progress.next_update_time)
        return;
    progress.next_update_time = seconds_now() + PROGRESS_INTERVAL_SECONDS;

    char line[80]; // a longer line would wrap, and "\r" could not return to its start
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    // The padding erases the end of a longer previous line.
    fprintf(stderr, "\r%-*s", progress.width, line);
    progress.width = MAX(progress.width, (int)strlen(line));
    fflush(stderr);
}

void progress_clear(void) {
    if (progress.width > 0)
        fprintf(stderr, "\r%*s\r", progress.width, "");
    progress.width = 0;
    fflush(stderr);
}

// ---- Colour

bool stdout_has_colour(void) {
    const char *no_color = getenv("NO_COLOR");
    if (no_color && *no_color)
        return false;
    const char *terminal_type = getenv("TERM");
    return terminal_type && strcmp(terminal_type, "dumb") != 0 && is_terminal(STDOUT_FILENO);
}

const char *stdout_style(style text_style) {
    static bool is_initialised;
    static bool has_colour;
    if (!is_initialised) {
        has_colour = stdout_has_colour();
        is_initialised = true;
    }
    return style_code(text_style, has_colour);
}
