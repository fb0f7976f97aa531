#include "judge/mistakes.h"

#include "cases/random.h"

#include <string.h>

// After these comes the formula of each other game.
enum { ALWAYS_YES, ALWAYS_NO, SUM_PARITY, COLUMN_NIM, NO_SORT, NO_SORT_DOWN, OTHER_GAME };

static const char *const descriptions[OTHER_GAME] = {
    "always YES",
    "always NO",
    "the parity of the sum",
    "Nim on the columns, the xor of the values",
    "the right formula with no sort",
    "the right formula for descending values, with no sort"};

mistake_set all_mistakes(game_rules rules) {
    mistake_set all = (1U << OTHER_GAME) - 1;
    for (unsigned i = 0; enig_games[i]; i++)
        all |= (mistake_set)(enig_games[i] != rules.game) << (OTHER_GAME + i);
    return all;
}

static bool says_yes(unsigned mistake, const batch *input, size_t index, game_rules rules) {
    const uint64_t *values = input->values + input->start[index];
    size_t n = batch_size(input, index);
    uint64_t all = 0;
    switch (mistake) {
    case ALWAYS_YES:
    case ALWAYS_NO:
        return mistake == ALWAYS_YES;
    case SUM_PARITY:
    case COLUMN_NIM:
        for (size_t i = 0; i < n; i++)
            all ^= values[i];
        return (mistake == SUM_PARITY ? all % 2 : all) != 0;
    case NO_SORT:
        return position_wins(position_of(rules, values, n));
    case NO_SORT_DOWN:
        reverse(memcpy(input->sorted, values, n * sizeof *values), n);
        return position_wins(position_of(rules, input->sorted, n));
    default:
        rules.game = enig_games[mistake - OTHER_GAME];
        return position_wins(batch_position(input, index, rules));
    }
}

mistake_set mistakes_matching(mistake_set possible, const trial *seen, game_rules rules) {
    if (seen->verdict != PASSED && seen->verdict != WRONG_ANSWER)
        return 0;
    for (size_t index = 0, at = 0; possible && index < seen->input.cases; index++) {
        span token = trial_next_token(seen, &at);
        for (unsigned each = 0; possible >> each; each++)
            if (possible >> each & 1 &&
                !token_says(token, says_yes(each, &seen->input, index, rules)))
                possible ^= 1U << each;
    }
    return possible;
}

phrase mistake_in_words(mistake_set found) {
    if (found == 0 || (found & (found - 1)) != 0)
        return (phrase){""};
    unsigned mistake = bit_length(found) - 1;
    if (mistake < OTHER_GAME)
        return joined(descriptions[mistake]);
    return joined("the ", enig_games[mistake - OTHER_GAME]->name,
                  " formula, which solves another game");
}
