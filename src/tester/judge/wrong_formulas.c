// Recognises well-known wrong solutions from the answers that they print.
#include "tester/judge/diagnose.h"

#include "testdata/random.h"

// Returns whether a solution prints YES for the case. A formula may reorder the case's values.
typedef bool formula(test_case array, game_rules rules);

static uint64_t xor_of_values(test_case array) {
    uint64_t result = 0;
    for (size_t i = 0; i < array.n; i++)
        result ^= array.values[i];
    return result;
}

static bool always_yes(test_case array, game_rules rules) {
    (void)array;
    (void)rules;
    return true;
}

static bool always_no(test_case array, game_rules rules) {
    return !always_yes(array, rules);
}

static bool opposite_answer(test_case array, game_rules rules) {
    return !first_player_wins(array, rules);
}

static bool sum_is_odd(test_case array, game_rules rules) {
    (void)rules;
    return xor_of_values(array) % 2 == 1;
}

static bool plain_nim(test_case array, game_rules rules) {
    (void)rules;
    return xor_of_values(array) != 0;
}

// The right formula, in a solution that assumes that the input is in ascending order.
static bool assumes_ascending(test_case array, game_rules rules) {
    return position_wins(make_position(rules, array.values, array.n));
}

static bool assumes_descending(test_case array, game_rules rules) {
    reverse(array.values, array.n);
    return assumes_ascending(array, rules);
}

static const struct {
    formula *says_yes;
    const char *label;
    const char *description; // completes a sentence that starts with "Every answer"
} wrong_formulas[] = {
    {always_yes, "always YES", "is YES"},
    {always_no, "always NO", "is NO"},
    {opposite_answer, "YES and NO swapped",
     "is the opposite of the right one: YES and NO are swapped"},
    {sum_is_odd, "parity of the sum", "matches the parity of the sum of the values"},
    {plain_nim, "xor of the values", "matches plain Nim: the xor of the values"},
    {assumes_ascending, "no sort", "matches the right formula applied to unsorted values"},
    {assumes_descending, "no sort", "matches the right formula applied to unsorted values"}};

static bool matches_output(formula *says_yes, game_rules rules, const trial *observed) {
    if (observed->verdict != PASSED && observed->verdict != WRONG_ANSWER)
        return false;
    test_input input = test_input_copy(&observed->input);
    span output = observed->run.output;
    bool matches = true;
    for (size_t i = 0; matches && i < case_count(&input); i++)
        matches = token_matches_answer(next_token(&output), says_yes(case_at(&input, i), rules));
    test_input_free(&input);
    return matches;
}

static bool matches_both_outputs(formula *says_yes, game_rules rules, const trial *failure,
                                 const trial *short_cases) {
    return matches_output(says_yes, rules, short_cases) && matches_output(says_yes, rules, failure);
}

diagnosis diagnose_wrong_formula(arena *memory, game_rules rules, const trial *failure,
                                 const trial *short_cases) {
    const char *subject =
        arena_printf(memory, "Every answer, on the failing input and on %s other cases,",
                     format_with_commas(case_count(&short_cases->input)).text);
    diagnosis match = {0};
    size_t match_count = 0;
    for (size_t i = 0; i < COUNT_OF(wrong_formulas); i++) {
        if (!matches_both_outputs(wrong_formulas[i].says_yes, rules, failure, short_cases))
            continue;
        match_count++;
        match.label = wrong_formulas[i].label;
        match.sentence = arena_printf(memory, "%s %s.", subject, wrong_formulas[i].description);
    }
    // The program may also be a right solution to a different game.
    for (const nim_game *const *game = enig_games; *game && match_count == 0; game++) {
        game_rules other_rules = {*game, rules.convention};
        if (!matches_both_outputs(first_player_wins, other_rules, failure, short_cases))
            continue;
        match_count++;
        match.label = arena_printf(memory, "%s formula", (*game)->name);
        match.sentence =
            arena_printf(memory, "%s matches the %s formula, which solves another game.", subject,
                         (*game)->name);
    }
    return match_count == 1 ? match : (diagnosis){0};
}
