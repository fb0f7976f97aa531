// Just enough of Java's grammar to name a file as javac wants it, and to find main().
#include "judge/language.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static span from(span text, size_t at) {
    at = MIN(at, text.length);
    return (span){text.text + at, text.length - at};
}

static bool is_in_name(char c) {
    return (unsigned char)c > 127 || isalnum(c) || (c && strchr("_$.", c));
}

// The length of the comment, literal, name or single character that the text starts with.
static size_t token_length(span text) {
    static const char *const brackets[][2] = {
        {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < COUNT_OF(brackets); i++) {
        size_t at = prefix_length(text, brackets[i][0]);
        if (at == 0)
            continue;
        while (at < text.length && !prefix_length(from(text, at), brackets[i][1]))
            at += text.text[at] == '\\' && text.text[0] != '/' ? 2 : 1;
        return MIN(at + strlen(brackets[i][1]), text.length);
    }
    size_t length = 0;
    while (length < text.length && is_in_name(text.text[length]))
        length++;
    return MAX(length, 1);
}

static bool is(phrase token, const char *word) {
    return strcmp(token.text, word) == 0;
}

java_classes find_java_classes(span source) {
    java_classes found = {{"Main"}, {"Main"}};
    phrase package = {""}, type = {"Main"}, before = {""}, token;
    bool is_public = false;
    for (size_t length, depth = 0; source.length > 0; source = from(source, length)) {
        length = token_length(source);
        if (is_ascii_space(source.text[0]) || source.text[0] == '/')
            continue;
        snprintf(token.text, sizeof token.text, "%.*s", (int)length, source.text);
        depth += is(token, "{");
        depth -= is(token, "}");
        is_public |= depth == 0 && is(token, "public");
        if (depth == 0 && is(before, "package")) {
            package = joined(token.text, ".");
        } else if (depth == 0 && (is(before, "class") || is(before, "interface") ||
                                  is(before, "enum") || is(before, "record"))) {
            type = token;
            found.file = is_public ? token : found.file;
            is_public = false;
        } else if (depth == 1 && is(before, "void") && is(token, "main") &&
                   (is(found.main, "Main") || is(type, found.file.text))) {
            found.main = type;
        }
        before = token;
    }
    found.main = joined(package.text, found.main.text);
    return found;
}
