#include "os/terminal.h"

#include "os/os.h"
#include "util/lines.h"

const char *style_code(style wanted, bool has_colour) {
    static const char *const codes[] = {"\033[0m",    "\033[1m",    "\033[2m",
                                        "\033[1;32m", "\033[1;31m", "\033[1;36m"};
    return has_colour ? codes[wanted] : "";
}

static void print_escaped(FILE *to, span text, const char *tab) {
    while (text.length > 0) {
        escaped_character next = enig_escape_first(text);
        fputs(text.text[0] == '\t' ? tab : next.text, to);
        text = subspan(text, next.taken, text.length);
    }
}

void print_escaped_text(FILE *to, span text) {
    print_escaped(to, text, "\\x09");
}

size_t wrapped_length(const char *text, size_t width) {
    if (strlen(text) <= width)
        return strlen(text);
    for (size_t length = width; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return strcspn(text, " ");
}

void print_lines(FILE *to, span text, size_t most) {
    for (size_t shown = 0; text.length > 0 && shown < most; shown++) {
        span line = next_line(&text);
        fputs("    ", to);
        print_escaped(to, subspan(line, 0, MIN(line.length, SHOWN_BYTES)), "    ");
        fputs(line.length > SHOWN_BYTES ? "...\n" : "\n", to);
    }
    if (text.length > 0)
        fputs("    ...\n", to);
}

const char *shell_quote_if_needed(arena *memory, const char *word) {
    static const char safe[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.:+-";
    const char *at = word;
    while (*at && (strchr(safe, *at) || strchr(this_os.folder_separators, *at)))
        at++;
    return *word && !*at ? word : shell_quote(memory, word);
}
