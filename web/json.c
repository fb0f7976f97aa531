// Writes JSON into a static buffer, since the WebAssembly build has no libc and no malloc().
#include "json.h"

#include "util/short_string.h"

// The longest replies list 10,000 cases (up to 340 bytes each, from at most 1 MB of text), or the
// values and moves of 10,000 columns. A longer reply would be truncated, and JSON.parse() would
// throw.
static char reply[4 << 20];
static char *cursor;

static void append_char(char character) {
    if (cursor < reply + sizeof reply - 1)
        *cursor++ = character;
}

static void append(const char *text) {
    for (; *text; text++)
        append_char(*text);
}

static void start_member(const char *key) {
    if (cursor[-1] != '{' && cursor[-1] != '[')
        append_char(',');
    if (key)
        append(concat("\"", key, "\":").text);
}

void json_begin(void) {
    cursor = reply;
    append_char('{');
}

void json_open(const char *key, char bracket) {
    start_member(key);
    append_char(bracket);
}

void json_close(char bracket) {
    append_char(bracket);
}

// enig_quote() has already escaped any text from the user. The only control character left is the
// newline in texts that are wrapped for the terminal, and it becomes a space.
void json_string(const char *key, const char *text) {
    start_member(key);
    append_char('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            append_char('\\');
        if (*text == '\n')
            append_char(' ');
        else
            append_char(*text);
    }
    append_char('"');
}

void json_bool(const char *key, bool value) {
    start_member(key);
    append(value ? "true" : "false");
}

void json_number(const char *key, uint64_t value) {
    start_member(key);
    append(format_number(value).text);
}

const char *json_end(void) {
    append_char('}');
    *cursor = '\0';
    return reply;
}
