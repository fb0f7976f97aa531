#include "tester/best_source.h"

// From the worst to the best.
typedef enum {
    RANK_NO_PROGRAM, // such as a helper module
    RANK_FAILED,
    RANK_ANSWERED_AND_FAILED,
    RANK_NOT_JUDGED, // it might have passed
    RANK_PASSED
} source_rank;

static source_rank rank_of(const tester_result *result) {
    const judge_result *tests = &result->tests;
    if (result->verdict == PASSED)
        return RANK_PASSED;
    if (result->verdict == NOT_JUDGED)
        return RANK_NOT_JUDGED;
    if (is_no_program(result))
        return RANK_NO_PROGRAM;
    // A diagnosis has seen the program's answers, even if they were in a file or in other words.
    return tests->has_answered || tests->mistake.label ? RANK_ANSWERED_AND_FAILED : RANK_FAILED;
}

// A test runner or a template may print YES too, but seldom gives one answer for each case.
static bool answers_each_case(const tester_result *result) {
    return result->verdict == WRONG_ANSWER || result->tests.mistake.label;
}

bool is_better_source(const tester_result *first, uint64_t first_size, const tester_result *second,
                      uint64_t second_size) {
    source_rank rank = rank_of(first);
    if (rank != rank_of(second))
        return rank > rank_of(second);
    if (rank == RANK_ANSWERED_AND_FAILED) {
        // A sanitizer may find an error at an early stage, in a program that passes later tests.
        if (first->tests.failed_test.stage != second->tests.failed_test.stage)
            return first->tests.failed_test.stage > second->tests.failed_test.stage;
        if (first->tests.passed_runs != second->tests.passed_runs)
            return first->tests.passed_runs > second->tests.passed_runs;
        if (answers_each_case(first) != answers_each_case(second))
            return answers_each_case(first);
    }
    return first_size > second_size;
}

// C and C++ count as one language here, because their files can be linked together.
static size_t count_sources_like(const tester_result *best, const student *owner) {
    size_t count = 0;
    for (size_t i = 0; i < owner->sources.count; i++)
        count += language_of(owner->sources.items[i])->find_tools == best->language->find_tools;
    return count;
}

PRINTF_LIKE(2, 3) static void add_note(tester_result *result, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_vprintf(&result->memory, format, arguments);
    va_end(arguments);
    string_list_append(&result->memory, &result->notes, STRING_LIST(note));
}

void account_for_other_files(tester_result *best, const student *owner) {
    untested_file untested = owner->untested;
    bool has_source = owner->sources.count > 0;
    if (has_source && best->verdict == PASSED)
        return;
    if (!has_source || untested.kind == UNTESTED_UNREADABLE) {
        tester_result_free(best);
        *best = (tester_result){0};
        string_list_append(&best->memory, &best->submission.command, STRING_LIST(untested.path));
        set_not_judged(best, span_of(""), "%s", untested.reason);
        return;
    }
    if (best->normal.has_undefined_symbol && !is_no_program(best) &&
        count_sources_like(best, owner) > 1)
        add_note(best, "a %s submission must be one file, as on a judge", best->language->name);
    if (untested.kind == UNTESTED_POSSIBLE_SOLUTION)
        add_note(best, "not tested: %s", untested.reason);
}
