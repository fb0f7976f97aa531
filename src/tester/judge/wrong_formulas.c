// Well-known wrong solutions, told by their answers alone.
#include "tester/judge/diagnose.h"

#include "testdata/random.h"

// It may reorder the values.
typedef bool formula(test_case values, game_rules rules);

static uint64_t xor_of(test_case all) {
    uint64_t sum = 0;
    for (size_t i = 0; i < all.n; i++)
        sum ^= all.values[i];
    return sum;
}

static bool always_yes(test_case all, game_rules rules) {
    (void)all;
    (void)rules;
    return true;
}

static bool always_no(test_case all, game_rules rules) {
    return !always_yes(all, rules);
}

static bool opposite(test_case all, game_rules rules) {
    return !first_player_wins(all, rules);
}

static bool sum_is_odd(test_case all, game_rules rules) {
    (void)rules;
    return xor_of(all) % 2 == 1;
}

static bool nim_on_the_values(test_case all, game_rules rules) {
    (void)rules;
    return xor_of(all) != 0;
}

static bool unsorted(test_case all, game_rules rules) {
    return position_wins(position_of(rules, all.values, all.n));
}

static bool unsorted_from_the_top(test_case all, game_rules rules) {
    reverse(all.values, all.n);
    return unsorted(all, rules);
}

static const struct {
    formula *says_yes;
    const char *label;
    const char *words;
} formulas[] = {
    {always_yes, "always YES", "is YES"},
    {always_no, "always NO", "is NO"},
    {opposite, "YES and NO swapped", "is the opposite of the right one: YES and NO are swapped"},
    {sum_is_odd, "parity of the sum", "matches the parity of the sum"},
    {nim_on_the_values, "xor of the values", "matches plain Nim: the xor of the values"},
    {unsorted, "no sort", "matches the right formula with no sort"},
    {unsorted_from_the_top, "no sort", "matches the right formula with no sort"}};

static bool gives_every_answer(formula *says_yes, game_rules rules, const trial *seen) {
    if (seen->verdict != PASSED && seen->verdict != WRONG_ANSWER)
        return false;
    test_input input = test_input_copy(&seen->input);
    span output = seen->run.output;
    bool matches = true;
    for (size_t i = 0; matches && i < case_count(&input); i++)
        matches = token_says(next_token(&output), says_yes(case_at(&input, i), rules));
    test_input_free(&input);
    return matches;
}

static bool fits(formula *says_yes, game_rules rules, const trial *failure, const trial *medley) {
    return gives_every_answer(says_yes, rules, medley) &&
           gives_every_answer(says_yes, rules, failure);
}

diagnosis match_formula(arena *texts, game_rules rules, const trial *failure, const trial *medley) {
    const char *opening = arena_printf(texts, "Every answer, here and on %s more cases,",
                                       format_with_commas(case_count(&medley->input)).text);
    diagnosis match = {0};
    size_t matches = 0;
    for (size_t i = 0; i < COUNT_OF(formulas); i++) {
        if (!fits(formulas[i].says_yes, rules, failure, medley))
            continue;
        matches++;
        match.label = formulas[i].label;
        match.sentence = arena_printf(texts, "%s %s.", opening, formulas[i].words);
    }
    for (const nim_game *const *other = enig_games; *other && matches == 0; other++) {
        if (!fits(first_player_wins, (game_rules){*other, rules.convention}, failure, medley))
            continue;
        matches++;
        match.label = arena_printf(texts, "%s formula", (*other)->name);
        match.sentence =
            arena_printf(texts, "%s matches the %s formula, which solves another game.", opening,
                         (*other)->name);
    }
    return matches == 1 ? match : (diagnosis){0};
}
