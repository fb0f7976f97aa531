#include "text/array.h"

#include "base/compiler.h"

span enig_trimmed(span text) {
    size_t start = skip_separators(text, byte_order_mark(text)), end = start;
    for (size_t at = start; at < text.length; at = skip_separators(text, at + 1))
        end = at + 1;
    return between(text, start, end);
}

static bool is_comma(char c) {
    return c == ',' || c == ';';
}

// Source code leaves a comma or a semicolon after them.
static span without_brackets(span text) {
    if (text.length > 2 && is_comma(text.text[text.length - 1]))
        text = enig_trimmed(between(text, 0, text.length - 1));
    for (const char *pair = "[](){}"; *pair && text.length >= 2; pair += 2)
        if (text.text[0] == pair[0] && text.text[text.length - 1] == pair[1])
            return between(text, 1, text.length - 1);
    return text;
}

// "1,500" could be either, and is taken as two values; nobody writes "1,000" for two.
static bool is_thousands_group(span text, size_t start, size_t end) {
    return end - start == 3 && text.text[start] == '0' && start >= 2 &&
           text.text[start - 1] == ',' && is_digit(text.text[start - 2]);
}

static pasted_array read_values(span text, uint64_t *values, size_t capacity) {
    size_t count = 0;
    size_t before = 0; // where the last value started
    for (size_t at = skip_separators(text, 0); at < text.length; count++) {
        size_t end = at;
        while (end < text.length && !is_comma(text.text[end]) && separator_at(text, end) == 0)
            end++;
        if (end == at)
            return (pasted_array){0, "has a comma with no value before it",
                                  between(text, before, at + 1)};
        uint64_t value = 0;
        const char *problem = enig_token_value(between(text, at, end), &value);
        if (problem)
            return (pasted_array){0, problem, between(text, at, end)};
        if (is_thousands_group(text, at, end))
            return (pasted_array){0, "has a thousands separator, but commas part values",
                                  between(text, before, end)};
        if (count < capacity)
            values[count] = value;
        before = at;
        at = skip_separators(text, end);
        if (at < text.length && is_comma(text.text[at]))
            at = skip_separators(text, at + 1);
    }
    return (pasted_array){.count = count};
}

pasted_array enig_read_array(span text, uint64_t *values, size_t capacity) {
    return read_values(without_brackets(enig_trimmed(text)), values, capacity);
}

// Without a last token that may yet turn out good. It may end in a part of a character.
static span without_unfinished_token(span text) {
    size_t end = text.length;
    while (end > 0 && !is_comma(text.text[end - 1]) && separator_at(text, end - 1) == 0)
        end--;
    if (text.length - end > TOKEN_LIMIT + 2)
        return text;
    return between(text, 0, end > 0 ? end - 1 + MAX(separator_at(text, end - 1), 1) : 0);
}

pasted_array enig_check_array_so_far(span text) {
    text = without_unfinished_token(text);
    span trimmed = enig_trimmed(text);
    bool is_open =
        prefix_length(trimmed, "[") || prefix_length(trimmed, "(") || prefix_length(trimmed, "{");
    for (size_t at = 0; is_open && at < trimmed.length; at++)
        is_open = trimmed.text[at] != ']' && trimmed.text[at] != ')' && trimmed.text[at] != '}';
    if (is_open)
        return read_values(between(trimmed, 1, trimmed.length), NULL, 0);
    return enig_read_array(text, NULL, 0);
}
