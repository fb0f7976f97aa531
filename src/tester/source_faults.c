#include "tester/source_faults.h"

#include "os/paths.h"
#include "tester/file_kind.h"
#include "util/lines.h"

void diagnose_empty_source(tester_result *result) {
    if (result->verdict == PASSED || result->verdict == NOT_JUDGED)
        return;
    arena scratch = {0};
    span text = read_file(&scratch, submission_name(result->submission), MAX_SOURCE_BYTES);
    if (text.text && skip_separators(text, byte_order_mark_length(text)) == text.length) {
        result->tests.mistake = (diagnosis){"empty source", "The source is empty."};
        result->normal.lacks_entry_point = true;
    }
    arena_free(&scratch);
}

// The file that a runtime's message says it was not allowed to read. Python and Node end the
// message with the path, in single quotes. Node also looks for a package.json in each folder above
// a module.
static span denied_file(span message) {
    span denial = find_substring(message, "ermission denied");
    if (denial.length > 0 && contains(message, "Cannot read package config "))
        return before_substring(rest_of_line_after(message, "package config "), ": permission");
    return before_substring(rest_of_line_after(denial, "'"), "'");
}

void withhold_verdict_if_module_is_unreadable(tester_result *result) {
    static const char *const module_loaders[] = {"ModuleNotFound", "importlib", "internal/modules",
                                                 NULL};
    span errors = result->tests.failure.run.standard_error;
    if (result->verdict != CRASH || !contains_any(errors, module_loaders))
        return;
    const char *path = arena_strndup(&result->memory, denied_file(result->crash.message));
    bool is_module = is_source_code(path) || strcmp(base_name(path), "package.json") == 0;
    if (is_module && is_regular_file(path))
        set_not_judged(result, result->crash.lines, "%s: cannot read: Permission denied", path);
}
