// Diagnoses a program whose answers are right, but are not written as a judge wants them. Such a
// program has one word for YES and another for NO, and those two words follow the right answers:
//
//     right answers    YES            NO             YES
//     extra text       Case #1: YES   Case #2: NO    Case #3: YES
//     other words      Alice wins     Bob wins       Alice wins
#include "tester/judge/diagnose.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

// No program answers 100 short cases in more words than this, even with prompts and debug output.
enum { MAX_WORDS = 20000 };

// An answer is a few words long, and a few more words may have the same count by chance.
enum { MAX_CANDIDATES = 8 };

typedef struct {
    span yes, no;
} word_pair;

static bool is_word_character(char c) {
    return isalnum((unsigned char)c) || c == '-' || (unsigned char)c >= 0x80;
}

// A capital after a small letter starts a new word, because an answer may follow a prompt with no
// space between them.
static bool continues_word(char previous, char next) {
    bool starts_new_word = islower((unsigned char)previous) && isupper((unsigned char)next);
    return is_word_character(next) && !starts_new_word;
}

// Like next_token(), but punctuation also ends a word.
static span next_word(span *rest) {
    size_t start = 0;
    while (start < rest->length && !is_word_character(rest->text[start]))
        start++;
    size_t end = MIN(start + 1, rest->length);
    while (end < rest->length && continues_word(rest->text[end - 1], rest->text[end]))
        end++;
    span word = subspan(*rest, start, end);
    *rest = subspan(*rest, end, rest->length);
    return word;
}

static int compare_words(const void *left, const void *right) {
    const span *a = left;
    const span *b = right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    return memcmp(a->text, b->text, a->length);
}

// Whether the trial's answers are all right, once every word outside the pair is ignored.
static bool gives_right_answers(word_pair pair, const trial *observed, game_rules rules) {
    size_t answered = 0;
    span rest = observed->run.output;
    for (span word = next_word(&rest); word.length > 0; word = next_word(&rest)) {
        bool is_yes = compare_words(&word, &pair.yes) == 0;
        if (!is_yes && compare_words(&word, &pair.no) != 0)
            continue;
        if (answered == case_count(&observed->input) ||
            is_yes != first_player_wins(case_at(&observed->input, answered), rules))
            return false;
        answered++;
    }
    return run_succeeded(&observed->run) && answered == case_count(&observed->input);
}

typedef struct {
    span words[MAX_CANDIDATES];
    size_t count;
} candidate_list;

// The words that the output has exactly `wanted` times.
static candidate_list words_with_count(span output, size_t wanted) {
    span *words = xreallocarray(NULL, MAX_WORDS, sizeof *words);
    size_t count = 0;
    for (span word = next_word(&output); word.length > 0 && count < MAX_WORDS;
         word = next_word(&output))
        words[count++] = word;
    qsort(words, count, sizeof *words, compare_words);

    candidate_list found = {0};
    for (size_t start = 0, end = 0; start < count && found.count < MAX_CANDIDATES; start = end) {
        while (end < count && compare_words(&words[start], &words[end]) == 0)
            end++;
        if (end - start == wanted)
            found.words[found.count++] = words[start];
    }
    free(words);
    return found;
}

// A program that prints "Bob" where the answer is YES has its answers the wrong way round.
static bool means_no(span word) {
    static const char *const words[] = {"no", "n", "false", "0", "bob", "second", "lose", "loses"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (word.length == strlen(words[i]) && strncasecmp(word.text, words[i], word.length) == 0)
            return true;
    return false;
}

diagnosis diagnose_wording(arena *memory, game_rules rules, const trial *failure,
                           const trial *short_cases) {
    size_t cases = case_count(&short_cases->input);
    size_t yes_count = 0;
    for (size_t i = 0; i < cases; i++)
        yes_count += first_player_wins(case_at(&short_cases->input, i), rules);
    candidate_list for_yes = words_with_count(short_cases->run.output, yes_count);
    candidate_list for_no = words_with_count(short_cases->run.output, cases - yes_count);
    const char *subject = arena_printf(
        memory, "The answers on the failing input and on %zu other cases are right", cases);

    diagnosis found = {0};
    for (size_t i = 0; i < for_yes.count * for_no.count; i++) {
        word_pair pair = {for_yes.words[i / for_no.count], for_no.words[i % for_no.count]};
        if (!gives_right_answers(pair, short_cases, rules) ||
            !gives_right_answers(pair, failure, rules))
            continue;
        if (means_no(pair.yes))
            return (diagnosis){0};
        if (is_yes_or_no(pair.yes) && is_yes_or_no(pair.no))
            return (diagnosis){
                "extra text",
                arena_printf(memory, "%s, apart from extra text. Print only YES or NO.", subject)};
        found.label = "other words";
        found.sentence = arena_printf(memory, "%s, but in other words: %s for YES, and %s for NO.",
                                      subject, enig_quote(pair.yes).text, enig_quote(pair.no).text);
    }
    return found;
}
