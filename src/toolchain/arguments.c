#include "toolchain/arguments.h"

#include "system/system.h"
#include "text/token.h"

#include <stdlib.h>
#include <string.h>

typedef struct allocation {
    struct allocation *older;
    char *bytes[]; // so that it is aligned for pointers
} allocation;

// They stay on a list, so that no leak checker takes them for lost.
static void *allocate_for_good(size_t bytes) {
    static allocation *volatile newest;
    allocation *made = calloc(1, sizeof *made + bytes);
    if (!made)
        out_of_memory();
    made->older = newest;
    newest = made;
    return made->bytes;
}

char *concatenate(const char *const *parts) {
    size_t length = 0;
    for (size_t i = 0; parts[i]; i++)
        length += strlen(parts[i]);
    char *made = allocate_for_good(length + 1);
    char *end = made;
    for (size_t i = 0; parts[i]; i++) {
        memcpy(end, parts[i], strlen(parts[i]));
        end += strlen(parts[i]);
    }
    return made;
}

// Each call makes a new array, so a list that was copied before is left as it was.
void add_argument_array(argument_list *list, const char *const *words) {
    size_t added = 0;
    while (words[added])
        added++;
    char **longer = allocate_for_good((list->count + added + 1) * sizeof *longer);
    for (size_t i = 0; i < list->count; i++)
        longer[i] = list->words[i];
    for (size_t i = 0; i < added; i++)
        longer[list->count + i] = concatenated(words[i]);
    list->words = longer;
    list->count += added;
}

size_t find_argument(const argument_list *list, const char *prefix) {
    for (size_t i = 1; i < list->count; i++)
        if (strncmp(list->words[i], prefix, strlen(prefix)) == 0)
            return i;
    return 0;
}

// On Windows a backslash parts the folders of a path.
static bool escapes_the_next(const char *at, char open_quote) {
    if (POSIX_OR_WINDOWS(false, true) || at[0] != '\\' || at[1] == '\0' || open_quote == '\'')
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
    *word = '\0';
    return at;
}

argument_list split_arguments(const char *text) {
    argument_list list = {0};
    char *word = allocate_for_good(strlen(text) + 1);
    while (*text) {
        if (is_ascii_space(*text)) {
            text++;
            continue;
        }
        text = read_word(text, word);
        add_arguments(&list, word);
    }
    return list;
}
