#include "judge/findings.h"

#include <string.h>

const char *find_sanitizer_report(const child_result *run) {
    bool by_library = strstr(run->errors, "Objects involved in the operation");
    const char *mark = strstr(run->errors, ": runtime error: ");
    if (!mark && by_library)
        mark = strstr(run->errors, "\nError: ");
    if (!mark && strstr(run->errors, "Sanitizer: ABRT"))
        mark = strstr(run->errors, "ssertion "); // which says why it aborted
    if (!mark)
        mark = strstr(run->errors, "Sanitizer: ");
    if (!mark)
        return NULL;
    if (*mark == '\n')
        return mark + 1;
    while (mark > run->errors && mark[-1] != '\n')
        mark--;
    return mark;
}

span place_in_source(const char *text, const char *file_name) {
    size_t length = strlen(file_name);
    for (const char *at = strstr(text, file_name); at; at = strstr(at + 1, file_name))
        if (at[length] == ':' && is_digit(at[length + 1]))
            return (span){at, length + 1 + strspn(at + length + 1, "0123456789")};
    return (span){text, 0};
}
