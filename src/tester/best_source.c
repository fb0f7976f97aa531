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
    if (result->normal.lacks_entry_point)
        return RANK_NO_PROGRAM;
    // A diagnosis has seen the program's answers, even if they were in a file or in other words.
    if (tests->has_answered || tests->mistake.label)
        return RANK_ANSWERED_AND_FAILED;
    bool printed_nothing =
        tests->failure.answers.token_count == 0 && result->crash.message.length == 0;
    return result->verdict == MISSING_OUTPUT && printed_nothing ? RANK_NO_PROGRAM : RANK_FAILED;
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
    }
    return first_size > second_size;
}

static size_t count_c_family_sources(const student *owner) {
    size_t count = 0;
    for (size_t i = 0; i < owner->sources.count; i++)
        count += string_list_contains(STRING_LIST("C", "C++"),
                                      language_of(owner->sources.items[i])->name);
    return count;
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
    bool misses_a_function = best->normal.is_link_error && !best->normal.lacks_entry_point;
    if (misses_a_function && count_c_family_sources(owner) > 1)
        string_list_append(&best->memory, &best->notes,
                           STRING_LIST("a C or C++ submission must be one file, as on a judge"));
    if (untested.kind == UNTESTED_POSSIBLE_SOLUTION)
        string_list_append(
            &best->memory, &best->notes,
            STRING_LIST(arena_printf(&best->memory, "not tested: %s", untested.reason)));
}
