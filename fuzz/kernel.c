// Holds the kernel to the plain formula. Large piles need more values than a fuzzer's input has
// bytes, so the input is a list of clusters to draw.
#include "fuzz.h"

#include "base/compiler.h"
#include "game/game.h"
#include "judge/random.h"
#include "rank/tally.h"

enum { MOST_VALUES = 1 << 17 };

typedef struct {
    uint8_t count, count_shift, base, base_shift, spread_bits, step_bits;
} cluster;

static size_t draw(const cluster *of, uint64_t *values, size_t room) {
    dice luck = {of->base};
    size_t count = MIN((size_t)of->count << of->count_shift % 10, room);
    uint64_t base = (uint64_t)of->base << of->base_shift % 64,
             mask = UINT64_MAX >> (63 - of->spread_bits % 64);
    for (size_t i = 0; i < count; i++)
        values[i] = base + ((roll(&luck) & mask) << (of->step_bits < 64 ? of->step_bits : 0));
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint64_t values[MOST_VALUES];
    static tally *solver;
    if (size == 0)
        return 0;
    if (!solver)
        solver = enig_tally_new(1);
    size_t n = 0;
    for (size_t at = 1; at + sizeof(cluster) <= size; at += sizeof(cluster))
        n += draw((const cluster *)(data + at), values + n, MOST_VALUES - n);

    // A false size takes the small array down the ways of a large one.
    uint64_t wins = 0, grundy = 0;
    REQUIRE(enig_tally_array(solver, values, n, WANT_NORMAL_WINNER, &wins));
    REQUIRE(enig_tally_begin(solver, UINT64_C(1) << data[0] % 30) &&
            enig_tally_add(solver, 0, values, n));
    REQUIRE(enig_tally_finish(solver, WANT_GRUNDY, &grundy));
    enig_sort(values, n);
    REQUIRE(grundy == enig_nim_sum((position){&enig_rows_game, ENIG_NORMAL, values, n}).grundy);
    REQUIRE(wins == (grundy != 0));
    return 0;
}
