#include "text/token.h"

span token_at(span in, size_t at) {
    span token = {in.text + at, 0};
    while (at + token.length < in.length && token.length <= TOKEN_LIMIT &&
           separator_at(in, at + token.length) == 0)
        token.length++;
    return token;
}

static size_t prefix_length(span in, const char *prefix) {
    size_t i = 0;
    for (; prefix[i]; i++)
        if (i == in.length || in.text[i] != prefix[i])
            return 0;
    return i;
}

size_t byte_order_mark(span in) {
    return prefix_length(in, "\xef\xbb\xbf");
}

static const char *why_not_a_number(span token) {
    if (prefix_length(token, "\xff\xfe") || prefix_length(token, "\xfe\xff"))
        return "starts UTF-16 text; save the file as UTF-8";
    for (size_t i = 0; i < token.length; i++)
        if (token.text[i] == '\0')
            return "holds a NUL byte; if the file is UTF-16, save it as UTF-8";
    if (token.length > 1 && token.text[0] == '-' && is_digit(token.text[1]))
        return "has a minus sign, but values are 0 or more";
    return "is not a whole number in plain digits";
}

const char *token_value(span token, uint64_t *value) {
    size_t first = prefix_length(token, "+");
    if (first == token.length)
        return why_not_a_number(token);
    uint64_t sum = 0;
    bool overflow = false;
    for (size_t i = first; i < token.length; i++) {
        if (!is_digit(token.text[i]))
            return why_not_a_number(token);
        unsigned digit = (unsigned)(token.text[i] - '0');
        overflow |= sum > (UINT64_MAX - digit) / 10;
        sum = 10 * sum + digit;
    }
    if (token.length > TOKEN_LIMIT)
        return "is longer than 64 characters";
    if (overflow)
        return "is too large: values go up to 18446744073709551615";
    *value = sum;
    return NULL;
}

quotation quote(span token) {
    static const char hex[] = "0123456789abcdef";
    quotation made = {"\""};
    char *out = made.text + 1;
    for (size_t i = 0; i < token.length && i < QUOTED_BYTES; i++) {
        unsigned char byte = (unsigned char)token.text[i];
        bool printable = byte >= ' ' && byte <= '~';
        if (!printable || byte == '"' || byte == '\\')
            *out++ = '\\';
        if (printable) {
            *out++ = (char)byte;
        } else {
            *out++ = 'x';
            *out++ = hex[byte / 16];
            *out++ = hex[byte % 16];
        }
    }
    for (const char *end = token.length > QUOTED_BYTES ? "...\"" : "\""; *end; end++)
        *out++ = *end;
    return made;
}
