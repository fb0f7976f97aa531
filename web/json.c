#include "json.h"

#include "util/short_string.h"

// The longest reply lists 10,000 cases, each in up to 340 bytes but all in 1 MB of text, or the
// values and the starts of moves for 10,000 columns. Past this, JSON.parse() would fail aloud.
static char reply[4 << 20];
static char *out;

static void put(const char *text) {
    for (; *text && out < reply + sizeof reply - 1; text++)
        *out++ = *text;
}

static void start_member(const char *name) {
    if (out[-1] != '{' && out[-1] != '[')
        put(",");
    if (name)
        put(concat("\"", name, "\":").text);
}

void json_begin(void) {
    out = reply;
    put("{");
}

void json_open(const char *name, char bracket) {
    start_member(name);
    json_close(bracket);
}

void json_close(char bracket) {
    put((char[]){bracket, '\0'});
}

// Users' text has been through enig_quote(), so no control character is left but our own line ends.
void json_text(const char *name, const char *text) {
    json_open(name, '"');
    for (; *text; text++) {
        put(*text == '"' || *text == '\\' ? "\\" : "");
        put(*text == '\n' ? " " : (char[]){*text, '\0'});
    }
    put("\"");
}

void json_number(const char *name, uint64_t value) {
    start_member(name);
    put(format_number(value).text);
}

void json_flag(const char *name, bool flag) {
    start_member(name);
    put(flag ? "true" : "false");
}

const char *json_end(void) {
    put("}");
    *out = '\0';
    return reply;
}
