// Splits and searches the command of a compiler or an interpreter.
#include "tester/toolchain/build_steps.h"

// Whether the text starts with a backslash that escapes the next character, by the shell's rules.
static bool starts_with_escape(const char *text, char open_quote) {
    if (!this_os.has_posix_shell || text[0] != '\\' || text[1] == '\0' || open_quote == '\'')
        return false;
    return open_quote != '"' || text[1] == '"' || text[1] == '\\';
}

// Reads one argument from the start of the text, and returns the rest of the text. The double
// quotes of -DNAME="text" are kept, because the user means them to make a string literal.
static const char *read_argument(const char *text, string_buffer *argument) {
    bool defines_macro = strncmp(text, "-D", 2) == 0;
    char open_quote = '\0';
    for (; *text && (open_quote || !is_ascii_space(*text)); text++) {
        bool opens_quote = !open_quote && (*text == '"' || *text == '\'');
        bool closes_quote = *text == open_quote;
        if (opens_quote)
            open_quote = *text;
        else if (closes_quote)
            open_quote = '\0';
        else if (starts_with_escape(text, open_quote))
            text++;
        bool is_quote = opens_quote || closes_quote;
        if (!is_quote || (defines_macro && *text == '"'))
            string_buffer_append_char(argument, *text);
    }
    return text;
}

string_list split_arguments(arena *memory, const char *text) {
    string_list arguments = {0};
    while (*text) {
        if (is_ascii_space(*text)) {
            text++;
            continue;
        }
        string_buffer argument = string_buffer_new(memory);
        text = read_argument(text, &argument);
        string_list_append(memory, &arguments, STRING_LIST(argument.text));
    }
    return arguments;
}

size_t find_flag(string_list command, const char *prefix) {
    for (size_t i = 1; i < command.count; i++)
        if (prefix_length(span_of(command.items[i]), prefix))
            return i;
    return 0;
}
