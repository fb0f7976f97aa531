// The look of a report: entries under headings, and excerpts of what a program wrote.
#include "cli/stress/stress.h"

#include <string.h>

enum { HEADING_WIDTH = 10, LINE_WIDTH = 100 };

void print_heading(const char *heading) {
    printf("%s%-*s%s", in_style(STYLE_BOLD), HEADING_WIDTH, heading, in_style(STYLE_PLAIN));
}

void print_entry(const char *heading, phrase text) {
    const char *rest = text.text;
    do {
        size_t length = wrapped_length(rest, LINE_WIDTH - HEADING_WIDTH);
        print_heading(heading);
        print_as_text(stdout, (span){rest, length});
        putchar('\n');
        heading = "";
        rest += length;
        rest += strspn(rest, " ");
    } while (*rest);
}

span first_line(span text) {
    const char *end = memchr(text.text, '\n', text.length);
    return (span){text.text, end ? (size_t)(end - text.text) : text.length};
}

span after_first_line(span text) {
    size_t taken = MIN(first_line(text).length + 1, text.length);
    return (span){text.text + taken, text.length - taken};
}

static void print_with_tabs_as_spaces(FILE *to, span line) {
    size_t start = 0;
    for (size_t at = 0; at < line.length; at++) {
        if (line.text[at] != '\t')
            continue;
        print_as_text(to, (span){line.text + start, at - start});
        fputs("    ", to);
        start = at + 1;
    }
    print_as_text(to, (span){line.text + start, line.length - start});
}

void print_lines(FILE *to, span text, size_t most) {
    for (size_t shown = 0; text.length > 0 && shown < most; shown++) {
        span line = first_line(text);
        if (line.length > 0 && line.text[line.length - 1] == '\r')
            line.length--;
        fputs("    ", to);
        print_with_tabs_as_spaces(to, (span){line.text, MIN(line.length, SHOWN_BYTES)});
        fputs(line.length > SHOWN_BYTES ? "...\n" : "\n", to);
        text = after_first_line(text);
    }
    if (text.length > 0)
        fputs("    ...\n", to);
}

void print_excerpt(const char *heading, span text) {
    if (text.length == 0)
        return;
    printf("%s%s%s\n", in_style(STYLE_BOLD), heading, in_style(STYLE_PLAIN));
    print_lines(stdout, text, SHOWN_LINES);
}

phrase seconds_in_words(double seconds) {
    phrase words;
    snprintf(words.text, sizeof words.text, "%g s", seconds);
    return words;
}

phrase megabytes(uint64_t bytes) {
    return joined(number((bytes + (1 << 20) - 1) >> 20).text, " MB");
}
