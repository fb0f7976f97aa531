// Solves a position, and plays a winning move.
#include <enigmatic.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    uint64_t values[] = {8, 5, 3, 5};
    enig_move move;
    size_t total;
    enig_status status =
        enig_winning_moves(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, values, 4, &move, 1, &total);
    if (status != ENIG_OK || total == 0) {
        puts(status == ENIG_OK ? "no winning move" : enig_status_text(status));
        return 1;
    }
    enig_apply_move(ENIG_GAME_ENIGMATIC, values, 4, move);
    printf("%" PRIu64 " %" PRIu64 " %" PRIu64 " leaves", move.low, move.high, move.count);
    for (size_t i = 0; i < 4; i++)
        printf(" %" PRIu64, values[i]);
    putchar('\n');
    return 0;
}
