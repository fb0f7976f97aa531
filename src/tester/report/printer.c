#include "tester/report/printer.h"

#include "os/terminal.h"
#include "tester/report/describe_result.h"
#include "util/lines.h"

enum { HEADING_WIDTH = 10, LINE_WIDTH = 100, MAX_EXCERPT_LINES = 10 };

static const char *escape_code(const printer *self, style wanted) {
    return style_code(wanted, self->options->has_colour);
}

void print_verdict_line(const printer *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *details = arena_vprintf(self->memory, format, arguments);
    va_end(arguments);

    FILE *out = self->options->out;
    style colour = self->result->verdict == PASSED ? STYLE_GOOD : STYLE_BAD;
    fprintf(out, "%s%s%s", escape_code(self, colour), verdict_name(self->result->verdict),
            escape_code(self, STYLE_PLAIN));
    print_escaped_text(out, span_of(details));
    fputc('\n', out);
}

static void print_line(const printer *self, const char *heading, span text) {
    FILE *out = self->options->out;
    fprintf(out, "%s%-*s%s", escape_code(self, STYLE_BOLD), HEADING_WIDTH, heading,
            escape_code(self, STYLE_PLAIN));
    print_escaped_text(out, text);
    fputc('\n', out);
}

void print_entry(const printer *self, const char *heading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *rest = arena_vprintf(self->memory, format, arguments);
    va_end(arguments);
    do {
        size_t length = wrapped_length(rest, LINE_WIDTH - HEADING_WIDTH);
        print_line(self, heading, (span){rest, length});
        heading = "";
        rest += length;
        rest += strspn(rest, " ");
    } while (*rest);
}

void print_unwrapped_entry(const printer *self, const char *heading, const char *text) {
    print_line(self, heading, span_of(text));
}

static void print_excerpt(const printer *self, const char *heading, span text, size_t max_lines) {
    if (text.length == 0)
        return;
    FILE *out = self->options->out;
    fprintf(out, "%s%s%s\n", escape_code(self, STYLE_BOLD), heading,
            escape_code(self, STYLE_PLAIN));
    print_lines(out, text, max_lines);
}

void print_head(const printer *self, const char *heading, span text) {
    print_excerpt(self, heading, text, MAX_EXCERPT_LINES);
}

static size_t count_lines(span text) {
    size_t count = 0;
    for (; text.length > 0; next_line(&text))
        count++;
    return count;
}

static span skip_lines(span text, size_t count) {
    for (size_t i = 0; i < count; i++)
        next_line(&text);
    return text;
}

void print_head_and_tail(const printer *self, const char *heading, span text) {
    size_t line_count = count_lines(text);
    if (line_count <= MAX_EXCERPT_LINES + 1) { // the marker would take a line too
        print_excerpt(self, heading, text, SIZE_MAX);
        return;
    }
    size_t omitted = line_count - MAX_EXCERPT_LINES;
    span after_head = skip_lines(text, MAX_EXCERPT_LINES / 2);
    print_excerpt(self, heading, subspan(text, 0, text.length - after_head.length), SIZE_MAX);
    fprintf(self->options->out, "    (%s more lines)\n", format_with_commas(omitted).text);
    print_lines(self->options->out, skip_lines(after_head, omitted), SIZE_MAX);
}
