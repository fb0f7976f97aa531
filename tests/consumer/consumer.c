// A compatibility test: a program written for version 1.0, which compiles as both C and C++. It
// must still build and print "ok" with every later version, so never change how it uses the API.
// Test the functions of a new version in a new file.
#include <enigmatic.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

static_assert(ENIG_OK == 0 && ENIG_BAD_ARGUMENT == 1 && ENIG_OUT_OF_MEMORY == 2 &&
                  ENIG_OVER_BUDGET == 3 && ENIG_ENDLESS_GAME == 4,
              "statuses");
static_assert(ENIG_MOVE_MALFORMED == 5 && ENIG_MOVE_LACKS_VALUES == 6 &&
                  ENIG_MOVE_LOWERS_NOTHING == 7 && ENIG_MOVE_BLOCKED == 8,
              "statuses of moves");
static_assert(ENIG_GAME_ENIGMATIC == 0 && ENIG_GAME_STAIRCASE == 1, "games");
static_assert(ENIG_NORMAL == 0 && ENIG_MISERE == 1, "conventions");
static_assert(sizeof(enig_move) == 24 && offsetof(enig_move, high) == 8 &&
                  offsetof(enig_move, count) == 16,
              "a move");

static int failures;

static void check(bool passed, int line) {
    if (!passed) {
        printf("line %d fails\n", line);
        failures++;
    }
}
#define CHECK(condition) check((condition), __LINE__)

// A subtraction game with one heap: a move removes from 1 to *context stones.
static void generate_subtraction_moves(enig_search *search, const uint64_t *sorted, size_t n,
                                       void *context) {
    for (uint64_t taken = 1; taken <= *(uint64_t *)context && taken <= sorted[0]; taken++) {
        uint64_t remaining = sorted[0] - taken;
        CHECK(enig_search_offer(search, &remaining, n));
    }
}

int main(void) {
    const enig_game game = ENIG_GAME_ENIGMATIC;
    uint64_t values[] = {8, 5, 3, 5}, grundy = 0, max_taken = 3;
    enig_move move = {0, 0, 0};
    size_t total = 0;
    bool wins = false;
    CHECK(strncmp(enig_version(), ENIG_VERSION, 2) == 0 && *enig_status_text(ENIG_OVER_BUDGET));
    CHECK(enig_wins(game, ENIG_MISERE, values, 4, 1, &wins) == ENIG_OK && wins);
    CHECK(enig_grundy(game, values, 4, 2, &grundy) == ENIG_OK && grundy == 5);
    CHECK(enig_grundy(ENIG_GAME_STAIRCASE, values, 4, 0, &grundy) == ENIG_OK && grundy == 1);
    CHECK(enig_winning_moves(game, ENIG_NORMAL, values, 4, &move, 1, &total) == ENIG_OK);
    CHECK(total == 1 && move.low == 3 && move.high == 5 && move.count == 2);
    CHECK(enig_check_move(game, values, 4, move) == ENIG_OK);
    CHECK(enig_apply_move(game, values, 4, move) == ENIG_OK);
    CHECK(values[0] == 8 && values[1] == 4 && values[2] == 2 && values[3] == 4);

    enig_search *search = NULL;
    CHECK(enig_search_new(enig_rules(game), NULL, &search) == ENIG_OK);
    CHECK(enig_search_wins(search, ENIG_NORMAL, values, 4, &wins) == ENIG_OK && !wins);
    enig_search_free(search);
    CHECK(enig_search_new(generate_subtraction_moves, &max_taken, &search) == ENIG_OK);
    CHECK(enig_search_grundy(search, &values[2], 1, &grundy) == ENIG_OK && grundy == 2);
    enig_search_free(search);
    puts(failures ? "failed" : "ok");
    return failures;
}
