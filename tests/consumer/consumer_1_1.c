// A compatibility test: a program written for version 1.1. As with consumer.c, never change how it
// uses the API.
#include <enigmatic.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

static_assert(ENIG_MOVE_UNREADABLE == 9 && ENIG_NO_MOVE == 10 && ENIG_RULES_FAILED == 11,
              "statuses");

static void failing_generator(enig_search *search, const uint64_t *sorted, size_t n,
                              void *context) {
    (void)sorted, (void)n, (void)context;
    enig_search_fail(search, ENIG_RULES_FAILED);
}

static bool the_solver_works(void) {
    const uint64_t values[] = {8, 5, 3, 5};
    enig_solver *solver = NULL;
    enig_move move = {0, 0, 0};
    uint64_t grundy = 0;
    bool wins = false;
    bool ok = !enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, 1, &solver) &&
              !enig_solver_add(solver, values, 1) && !enig_solver_add(solver, values + 1, 3) &&
              !enig_solver_wins(solver, &wins) && !enig_solver_grundy(solver, &grundy) &&
              !enig_solver_best_move(solver, &move) && wins && grundy == 5 && move.count == 2;
    enig_solver_reset(solver);
    ok = ok && enig_solver_best_move(solver, &move) == ENIG_NO_MOVE;
    enig_solver_free(solver);
    return ok;
}

static bool moves_work(void) {
    const enig_game staircase = ENIG_GAME_STAIRCASE;
    const uint64_t losing_position[] = {4, 4};
    char text[ENIG_MOVE_TEXT_SIZE];
    enig_move move = {0, 0, 0};
    return !enig_best_move(staircase, ENIG_NORMAL, losing_position, 2, 1, &move) &&
           !enig_move_to_text(staircase, move, text) && strcmp(text, "4 3") == 0 &&
           !enig_move_from_text(staircase, "9, 2", &move) && move.high == 9 && move.low == 2 &&
           move.count == 1 &&
           enig_move_from_text(staircase, "1 2 3", &move) == ENIG_MOVE_UNREADABLE;
}

static bool the_search_works(void) {
    const uint64_t two = 2;
    uint64_t search_grundy = 0, formula_grundy = 0;
    enig_search *search = NULL, *failing_search = NULL;
    bool ok = !enig_search_new(enig_rules(ENIG_GAME_ENIGMATIC), NULL, &search) &&
              !enig_search_set_budget(search, 1000, 0) &&
              !enig_search_misere_grundy(search, &two, 1, &search_grundy) &&
              !enig_misere_grundy(ENIG_GAME_ENIGMATIC, &two, 1, 1, &formula_grundy) &&
              search_grundy == 1 && formula_grundy == 1 &&
              !enig_search_new(failing_generator, NULL, &failing_search) &&
              enig_search_grundy(failing_search, &two, 1, &search_grundy) == ENIG_RULES_FAILED;
    enig_search_free(search);
    enig_search_free(failing_search);
    return ok;
}

int main(void) {
    bool ok = the_solver_works() && moves_work() && the_search_works();
    puts(ok ? "ok" : "failed");
    return !ok;
}
