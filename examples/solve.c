// Finds a winning move in the position 8 5 3 5, plays it, and prints the new position.
#include <enigmatic.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    uint64_t values[] = {8, 5, 3, 5};
    size_t n = sizeof values / sizeof values[0];

    enig_move move; // room for one winning move
    size_t total;   // the number of winning moves
    enig_status status =
        enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, n, &move, 1, &total);
    if (status != ENIG_OK) {
        fprintf(stderr, "%s\n", enig_status_text(status));
        return 1;
    }
    if (total == 0) {
        puts("no winning move");
        return 0;
    }

    enig_apply_move(ENIG_GAME_ENIGMATIC, values, n, move);
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " leaves", move.low, move.high, move.count);
    for (size_t i = 0; i < n; i++)
        printf(" %" PRIu64, values[i]);
    putchar('\n');
    return 0;
}
