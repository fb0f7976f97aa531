#include "lib/text/token.h"

span enig_token_at(span in, size_t at) {
    span token = {in.text + at, 0};
    while (at + token.length < in.length && token.length <= MAX_TOKEN_BYTES &&
           separator_at(in, at + token.length) == 0)
        token.length++;
    return token;
}

static const char *why_not_a_number(span token) {
    if (prefix_length(token, "\xff\xfe") || prefix_length(token, "\xfe\xff"))
        return "starts UTF-16 text; save the file as UTF-8";
    for (size_t i = 0; i < token.length; i++) {
        span rest = {token.text + i, token.length - i};
        if (token.text[i] == '\0')
            return "holds a NUL byte; if the file is UTF-16, save it as UTF-8";
        if (prefix_length(rest, NARROW_NO_BREAK_SPACE))
            return "holds a narrow no-break space; use plain digits and plain spaces";
        if (is_unicode_space(enig_first_character(rest).code))
            return "holds a special space or an invisible mark; part values with plain spaces";
    }
    size_t sign = prefix_length(token, "-") + dash_length(token);
    if (sign > 0 && sign < token.length && is_digit(token.text[sign]))
        return "has a minus sign, but values are 0 or more";
    return "is not a whole number in plain digits";
}

const char *enig_token_value(span token, uint64_t *value) {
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
    if (token.length > MAX_TOKEN_BYTES)
        return "is longer than 64 characters";
    if (overflow)
        return "is too large: values go up to 18446744073709551615";
    *value = sum;
    return NULL;
}

character enig_first_character(span text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.text;
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0x80)
        return (character){bytes[0], 1};
    bool good = bytes[0] >= 0xc0 && bytes[0] < 0xf8 && length <= text.length;
    uint32_t code = bytes[0] & 0x7fu >> length;
    for (size_t i = 1; good && i < length; i++) {
        good = (bytes[i] & 0xc0) == 0x80;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    good = good && code >= least[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return good ? (character){code, length} : (character){0, 1};
}

// Controls, and what is unseen or reorders its neighbours.
static bool is_printable(uint32_t code) {
    return code >= ' ' && (code < 0x7f || code > 0xa0) && code != 0xad && code != 0x61c &&
           !is_unicode_space(code) && (code < 0xfff9 || code > 0xfffb) && code >> 7 != 0xe0000 >> 7;
}

static escaped_character by_its_number(character space) {
    static const char hex[] = "0123456789ABCDEF";
    escaped_character made = {space.length, false, "<U+0000>"};
    char *digits = made.text + sizeof "<U+" - 1;
    for (unsigned i = 0; i < 4; i++)
        digits[i] = hex[space.code >> 4 * (3 - i) & 0xf];
    return made;
}

escaped_character enig_escape_first(span text) {
    static const char hex[] = "0123456789abcdef";
    character first = enig_first_character(text);
    escaped_character made = {first.length, is_printable(first.code), ""};
    for (size_t i = 0, out = 0; i < first.length; i++) {
        unsigned char byte = (unsigned char)text.text[i];
        const char escape[] = {'\\', 'x', hex[byte / 16], hex[byte % 16]};
        for (size_t k = 0; k < (made.printable ? 1 : sizeof escape); k++)
            made.text[out++] = (made.printable ? text.text + i : escape)[k];
    }
    return made;
}

quotation enig_quote(span token) {
    quotation made = {"\""};
    char *out = made.text + 1;
    size_t at = 0;
    while (at < token.length && at < QUOTED_BYTES) {
        span rest = subspan(token, at, token.length);
        character first = enig_first_character(rest);
        escaped_character next =
            is_unicode_space(first.code) ? by_its_number(first) : enig_escape_first(rest);
        if (token.text[at] == '"' || token.text[at] == '\\')
            *out++ = '\\';
        for (const char *byte = next.text; *byte; byte++)
            *out++ = *byte;
        at += next.taken;
    }
    for (const char *end = at < token.length ? "...\"" : "\""; *end; end++)
        *out++ = *end;
    return made;
}
