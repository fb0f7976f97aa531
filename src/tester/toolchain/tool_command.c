// A tool's command, from the user's variable.
#include "tester/toolchain/build_steps.h"

#include <stdlib.h>

static bool escapes_the_next(const char *at, char open_quote) {
    if (!this_os.has_posix_shell || at[0] != '\\' || at[1] == '\0' || open_quote == '\'')
        return false;
    return open_quote != '"' || at[1] == '"' || at[1] == '\\';
}

// Returns the end of the word in the text. In -DNAME="text" the quotes make a string, and so stay.
static const char *read_word(const char *at, char *word) {
    bool defines_a_macro = strncmp(at, "-D", 2) == 0;
    char open_quote = '\0';
    for (; *at && (open_quote || !is_ascii_space(*at)); at++) {
        bool opens = !open_quote && (*at == '"' || *at == '\'');
        bool closes = *at == open_quote;
        if (opens)
            open_quote = *at;
        else if (closes)
            open_quote = '\0';
        else if (escapes_the_next(at, open_quote))
            at++;
        bool is_dropped = (opens || closes) && !(defines_a_macro && *at == '"');
        if (!is_dropped)
            *word++ = *at;
    }
    return at;
}

string_list split_words(arena *memory, const char *text) {
    string_list list = {0};
    while (*text) {
        if (is_ascii_space(*text)) {
            text++;
            continue;
        }
        char *word = arena_alloc(memory, strlen(text) + 1);
        text = read_word(text, word);
        string_list_append(memory, &list, STRING_LIST(word));
    }
    return list;
}

size_t find_flag(string_list command, const char *prefix) {
    for (size_t i = 1; i < command.count; i++)
        if (prefix_length(span_of(command.items[i]), prefix))
            return i;
    return 0;
}

string_list choose_tool(build *self, const char *variable, const char *usual) {
    self->variable = variable;
    const char *chosen = getenv(variable);
    string_list tool = {0};
    if (chosen && is_regular_file(chosen)) // a path may have spaces, and need no quotes
        add_words(self, &tool, chosen);
    else if (chosen)
        tool = split_words(self->memory, chosen);
    if (tool.count == 0)
        add_words(self, &tool, usual);
    return tool;
}

void offer_dialect(build *self, string_list *command, const char *prefix, const char *standard) {
    self->has_no_other_dialect = find_flag(*command, prefix) > 0;
    if (!self->has_no_other_dialect)
        string_list_append(self->memory, command, split_words(self->memory, standard));
}
