// Holds the tuned solver to the plain formula, on each CPU path that this machine has. Large
// buckets need more values than a fuzzer's input has bytes, so the input is a list of clusters to
// draw.
#include "fuzz.h"

#include "lib/base/sort.h"
#include "lib/game/nim.h"
#include "lib/solver/solver.h"
#include "testdata/random.h"

#include <string.h>

enum { MOST_VALUES = 1 << 17 };

typedef struct {
    uint8_t count, count_shift, base, base_shift, spread_bits, step_bits;
} cluster;

static size_t draw(const cluster *of, uint64_t *values, size_t capacity) {
    rng random = {of->base};
    size_t count = MIN((size_t)of->count << of->count_shift % 10, capacity);
    uint64_t base = (uint64_t)of->base << of->base_shift % 64,
             mask = UINT64_MAX >> (63 - of->spread_bits % 64);
    for (size_t i = 0; i < count; i++)
        values[i] =
            base + ((random_bits(&random) & mask) << (of->step_bits < 64 ? of->step_bits : 0));
    return count;
}

// An `expected` size that is false takes a small array down the ways of a large one.
static void compare(position at, const uint64_t *values, cpu_path path, uint64_t expected) {
    tuned_solver *solver = enig_tuned_new(tuned_game_for(at.game->id), at.convention, path, 1);
    unsigned thread_count;
    REQUIRE(solver && (expected == 0 || enig_tuned_add_workers(solver, expected, &thread_count)));
    bool wins = false;
    uint64_t grundy = 0;
    bool has_move = false;
    enig_move move = {0};
    REQUIRE(enig_tuned_add(solver, values, at.n));
    REQUIRE(enig_tuned_wins(solver, &wins));
    REQUIRE(enig_tuned_grundy(solver, &grundy));
    REQUIRE(enig_tuned_best_move(solver, &move, &has_move));
    enig_tuned_free(solver);

    REQUIRE(grundy == enig_nim_grundy(&at) && wins == (grundy != 0));
    cut best = enig_nim_best_cut(&at);
    REQUIRE(has_move == (best.cells > 0));
    enig_move plain = has_move ? at.game->move_of(&at, best) : move;
    REQUIRE(memcmp(&move, &plain, sizeof move) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint64_t values[MOST_VALUES];
    static uint64_t sorted[MOST_VALUES];
    if (size == 0)
        return 0;
    size_t n = 0;
    for (size_t at = 1; at + sizeof(cluster) <= size; at += sizeof(cluster))
        n += draw((const cluster *)(data + at), values + n, MOST_VALUES - n);
    memcpy(sorted, values, n * sizeof *values);
    enig_sort(sorted, n);

    game_rules rules = {enig_games[data[0] % 2], data[0] / 2 % 2 ? ENIG_MISERE : ENIG_NORMAL};
    uint64_t expected = data[0] >= 128 ? UINT64_C(1) << data[0] / 4 % 32 : 0;
    for (cpu_path path = CPU_PLAIN; path <= enig_cpu_path(); path++)
        compare(position_of(rules, sorted, n), values, path, expected);
    return 0;
}
