#include "cli/console.h"

#include "os/clock.h"
#include "os/os.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *program_name;

PRINTF_LIKE(1, 0) static void complain_with(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    progress_clear();
    fputs("enigmatic: ", stderr);
    print_escaped_text(stderr, (span){message, strlen(message)});
    fputc('\n', stderr);
}

void print_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain_with(format, arguments);
    va_end(arguments);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain_with(format, arguments);
    va_end(arguments);
    exit(EXIT_ERROR);
}

void print_input_error(const char *name, const input_error *fault) {
    char where[48] = "", which[32] = "";
    if (fault->at.line > 0)
        snprintf(where, sizeof where, ":%" PRIu64 ":%" PRIu64, fault->at.line, fault->at.column);
    if (fault->case_number > 0)
        snprintf(which, sizeof which, " case %" PRIu64 ":", fault->case_number);
    print_error("%s%s:%s %s", name, where, which, fault->what);
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write the output: %s", strerror(errno));
}

static struct {
    bool started, wanted;
    double due;
    int width; // of the line on show
} progress;

void progress_show(const char *format, ...) {
    const double patience = 0.5, interval = 0.1;
    if (!progress.started) {
        progress.started = true;
        progress.wanted = is_terminal(STDERR_FILENO);
        progress.due = progress.wanted ? seconds_now() + patience : 0;
    }
    if (!progress.wanted || seconds_now() < progress.due)
        return;
    progress.due = seconds_now() + interval;
    char line[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    progress.width = fprintf(stderr, "\r%-*s", progress.width, line) - 1;
    fflush(stderr);
}

void progress_clear(void) {
    if (progress.width > 0)
        fprintf(stderr, "\r%*s\r", progress.width, "");
    progress.width = 0;
    fflush(stderr);
}

bool stdout_has_colour(void) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_color && *no_color) && terminal && strcmp(terminal, "dumb") != 0 &&
           is_terminal(STDOUT_FILENO);
}

const char *in_style(style wanted) {
    static int colour = -1;
    if (colour < 0)
        colour = stdout_has_colour();
    return style_code(wanted, colour);
}
