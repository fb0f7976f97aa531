// Printing for a terminal: colours, line wrapping, and escaping.
#include "os/terminal.h"

#include "os/os.h"
#include "util/lines.h"

const char *style_code(style text_style, bool has_colour) {
    static const char *const codes[] = {
        [STYLE_PLAIN] = "\033[0m",   [STYLE_BOLD] = "\033[1m",   [STYLE_FAINT] = "\033[2m",
        [STYLE_GOOD] = "\033[1;32m", [STYLE_BAD] = "\033[1;31m", [STYLE_ACCENT] = "\033[1;36m"};
    return has_colour ? codes[text_style] : "";
}

static void print_escaped(FILE *stream, span text, const char *tab_replacement) {
    while (text.length > 0) {
        escaped_character next = enig_escape_first(text);
        fputs(text.text[0] == '\t' ? tab_replacement : next.text, stream);
        text = subspan(text, next.input_length, text.length);
    }
}

void print_escaped_text(FILE *stream, span text) {
    print_escaped(stream, text, "\\x09");
}

size_t wrapped_length(const char *text, size_t width) {
    if (strlen(text) <= width)
        return strlen(text);
    for (size_t length = width; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return strcspn(text, " ");
}

void print_lines(FILE *stream, span text, size_t max_lines) {
    for (size_t shown = 0; text.length > 0 && shown < max_lines; shown++) {
        span line = next_line(&text);
        fputs("    ", stream);
        print_escaped(stream, subspan(line, 0, MIN(line.length, MAX_SHOWN_LINE_BYTES)), "    ");
        fputs(line.length > MAX_SHOWN_LINE_BYTES ? "...\n" : "\n", stream);
    }
    if (text.length > 0)
        fputs("    ...\n", stream);
}

static bool is_shell_safe(char byte) {
    static const char safe[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.:+-";
    return strchr(safe, byte) || strchr(this_os.folder_separators, byte);
}

const char *shell_quote_if_needed(arena *memory, const char *argument) {
    bool needs_quotes = *argument == '\0';
    for (const char *next = argument; *next; next++)
        needs_quotes |= !is_shell_safe(*next);
    return needs_quotes ? shell_quote(memory, argument) : argument;
}
