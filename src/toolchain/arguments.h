// Command lines, and the texts that go into them. They have no limit of length, and they last as
// long as this program does.
#ifndef TOOLCHAIN_ARGUMENTS_H
#define TOOLCHAIN_ARGUMENTS_H

#include "base/compiler.h"

// The program defines this.
_Noreturn void out_of_memory(void);

// concatenated(folder, "/", name) is a new text.
#define concatenated(...) concatenate((const char *const[]){__VA_ARGS__, NULL})
char *concatenate(const char *const *parts);

// All zeros is an empty list.
typedef struct {
    char **words; // ends in NULL
    size_t count;
} argument_list;

// add_arguments(&list, "-o", path)
#define add_arguments(list, ...) add_argument_array(list, (const char *const[]){__VA_ARGS__, NULL})
void add_argument_array(argument_list *list, const char *const *words);

// The index of the first word after the command's own that starts so, or else 0.
size_t find_argument(const argument_list *list, const char *prefix);

// Splits a text at its spaces, with quotes and backslashes as in a shell. Nothing is expanded.
argument_list split_arguments(const char *text);

#endif
