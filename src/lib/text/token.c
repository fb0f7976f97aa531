// Parses tokens, explains why a token is not a value, and escapes text for error messages.
#include "lib/text/token.h"

// ---- Characters

static bool is_valid_code_point(uint32_t code_point, size_t encoded_length) {
    static const uint32_t min_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    bool is_overlong = code_point < min_for_length[encoded_length];
    bool is_surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    return !is_overlong && !is_surrogate && code_point <= 0x10ffff;
}

utf8_character enig_first_character(span text) {
    const utf8_character invalid = {.code_point = 0, .length = 1};
    const unsigned char *bytes = (const unsigned char *)text.text;
    if (bytes[0] < 0x80)
        return (utf8_character){.code_point = bytes[0], .length = 1};

    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length > text.length)
        return invalid;
    uint32_t code_point = bytes[0] & (0x7fu >> length);
    for (size_t i = 1; i < length; i++) {
        bool is_continuation_byte = (bytes[i] & 0xc0) == 0x80;
        if (!is_continuation_byte)
            return invalid;
        code_point = code_point << 6 | (bytes[i] & 0x3f);
    }
    if (!is_valid_code_point(code_point, length))
        return invalid;
    return (utf8_character){.code_point = code_point, .length = length};
}

// ---- Tokens

span enig_token_at(span input, size_t offset) {
    span token = {input.text + offset, 0};
    while (offset + token.length < input.length && token.length <= MAX_TOKEN_BYTES &&
           separator_length_at(input, offset + token.length) == 0)
        token.length++;
    return token;
}

static const char *why_not_a_number(span token) {
    if (prefix_length(token, "\xff\xfe") || prefix_length(token, "\xfe\xff"))
        return "looks like the start of a UTF-16 file; save the file as UTF-8";
    for (size_t i = 0; i < token.length; i++) {
        span rest = subspan(token, i, token.length);
        if (token.text[i] == '\0')
            return "contains a NUL byte; if the file is UTF-16, save it as UTF-8";
        if (prefix_length(rest, NARROW_NO_BREAK_SPACE))
            return "contains a narrow no-break space; use plain digits and plain spaces";
        if (is_space_or_invisible(enig_first_character(rest).code_point))
            return "contains a special space or an invisible character; separate values with "
                   "plain spaces";
    }
    size_t sign_length = prefix_length(token, "-") + dash_length(token);
    if (sign_length > 0 && sign_length < token.length && is_digit(token.text[sign_length]))
        return "has a minus sign, but values are 0 or more";
    return "is not a whole number in plain digits";
}

const char *enig_parse_token(span token, uint64_t *value) {
    size_t first_digit = prefix_length(token, "+");
    if (first_digit == token.length)
        return why_not_a_number(token);
    uint64_t result = 0;
    bool overflow = false;
    for (size_t i = first_digit; i < token.length; i++) {
        if (!is_digit(token.text[i]))
            return why_not_a_number(token);
        unsigned digit = (unsigned)(token.text[i] - '0');
        overflow |= result > (UINT64_MAX - digit) / 10;
        result = 10 * result + digit;
    }
    if (token.length > MAX_TOKEN_BYTES)
        return "is longer than 64 characters";
    if (overflow)
        return "is too large: the maximum value is 18446744073709551615";
    *value = result;
    return NULL;
}

// ---- Showing untrusted text

// Rejects control characters, and characters that are invisible or reorder the text around them.
static bool is_printable(uint32_t code_point) {
    enum { NO_BREAK_SPACE = 0xa0, SOFT_HYPHEN = 0xad, ARABIC_LETTER_MARK = 0x61c };
    bool is_control = code_point < ' ' || (code_point >= 0x7f && code_point <= 0x9f);
    bool is_annotation_mark = code_point >= 0xfff9 && code_point <= 0xfffb;
    bool is_tag = code_point >= 0xe0000 && code_point <= 0xe007f;
    if (is_control || is_annotation_mark || is_tag || is_space_or_invisible(code_point))
        return false;
    return code_point != NO_BREAK_SPACE && code_point != SOFT_HYPHEN &&
           code_point != ARABIC_LETTER_MARK;
}

// The code point must be below 0x10000.
static escaped_character escape_as_code_point(utf8_character character) {
    static const char hex_digits[] = "0123456789ABCDEF";
    escaped_character result = {
        .input_length = character.length, .printable = false, .text = "<U+0000>"};
    char *digits = result.text + sizeof "<U+" - 1;
    for (unsigned i = 0; i < 4; i++)
        digits[i] = hex_digits[(character.code_point >> 4 * (3 - i)) & 0xf];
    return result;
}

escaped_character enig_escape_first(span text) {
    static const char hex_digits[] = "0123456789abcdef";
    utf8_character first = enig_first_character(text);
    escaped_character result = {.input_length = first.length,
                                .printable = is_printable(first.code_point)};
    char *out = result.text;
    for (size_t i = 0; i < first.length; i++) {
        if (result.printable) {
            *out++ = text.text[i];
            continue;
        }
        unsigned char byte = (unsigned char)text.text[i];
        *out++ = '\\';
        *out++ = 'x';
        *out++ = hex_digits[byte / 16];
        *out++ = hex_digits[byte % 16];
    }
    return result;
}

// Copies `string` without its NUL, and returns a pointer just past the copy.
static char *append_string(char *out, const char *string) {
    while (*string)
        *out++ = *string++;
    return out;
}

quoted_token enig_quote(span token) {
    quoted_token result = {"\""}; // The rest of the array is zero, which terminates the string.
    char *out = result.text + 1;
    size_t offset = 0;
    while (offset < token.length && offset < MAX_QUOTED_BYTES) {
        span rest = subspan(token, offset, token.length);
        utf8_character first = enig_first_character(rest);
        escaped_character escaped = is_space_or_invisible(first.code_point)
                                        ? escape_as_code_point(first)
                                        : enig_escape_first(rest);
        if (first.code_point == '"' || first.code_point == '\\')
            *out++ = '\\';
        out = append_string(out, escaped.text);
        offset += escaped.input_length;
    }
    append_string(out, offset < token.length ? "...\"" : "\"");
    return result;
}
