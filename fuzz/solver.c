// Compares the tuned solver with the reference formula, on every code path that this machine
// supports. Large buckets need more values than a fuzzer's input has bytes, so the input describes
// clusters of random values. Its first byte chooses the rules and the size that the solver is told
// to expect.
#include "fuzz.h"

#include "lib/base/sort.h"
#include "lib/game/nim.h"
#include "lib/solver/solver.h"
#include "testdata/random.h"

#include <string.h>

enum { MAX_VALUES = 1 << 17 };

// Describes count << count_shift values. Each value is base << base_shift, plus a random number of
// spread_bits + 1 bits that is shifted left by step_bits.
typedef struct {
    uint8_t count, count_shift, base, base_shift, spread_bits, step_bits;
} cluster;

// Writes the values of one cluster, up to `capacity` of them, and returns how many it wrote.
static size_t generate_cluster(const cluster *spec, uint64_t *values, size_t capacity) {
    rng random = {spec->base};
    size_t count = MIN((size_t)spec->count << spec->count_shift % 10, capacity);
    uint64_t base = (uint64_t)spec->base << spec->base_shift % 64;
    uint64_t mask = UINT64_MAX >> (63 - spec->spread_bits % 64);
    unsigned step_bits = spec->step_bits < 64 ? spec->step_bits : 0;
    for (size_t i = 0; i < count; i++)
        values[i] = base + ((random_bits(&random) & mask) << step_bits);
    return count;
}

// An exaggerated `expected_count` makes the solver treat a small array as a large case.
static void compare_with_reference(position current, const uint64_t *values, cpu_path path,
                                   uint64_t expected_count) {
    tuned_solver *solver =
        enig_tuned_new(tuned_game_for(current.game->id), current.convention, path, 1);
    unsigned thread_count;
    REQUIRE(solver);
    if (expected_count > 0)
        REQUIRE(enig_tuned_add_workers(solver, expected_count, &thread_count));
    bool wins = false;
    uint64_t grundy = 0;
    bool has_move = false;
    enig_move move = {0};
    REQUIRE(enig_tuned_add(solver, values, current.n));
    REQUIRE(enig_tuned_wins(solver, &wins));
    REQUIRE(enig_tuned_grundy(solver, &grundy));
    REQUIRE(enig_tuned_best_move(solver, &move, &has_move));
    enig_tuned_free(solver);

    REQUIRE(grundy == enig_nim_grundy(&current) && wins == (grundy != 0));
    cut best = enig_nim_best_cut(&current);
    REQUIRE(has_move == (best.cells > 0));
    enig_move expected_move = has_move ? current.game->cut_to_move(&current, best) : move;
    REQUIRE(memcmp(&move, &expected_move, sizeof move) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint64_t values[MAX_VALUES];
    static uint64_t sorted[MAX_VALUES];
    if (size == 0)
        return 0;
    size_t n = 0;
    for (size_t offset = 1; offset + sizeof(cluster) <= size; offset += sizeof(cluster))
        n += generate_cluster((const cluster *)(data + offset), values + n, MAX_VALUES - n);
    memcpy(sorted, values, n * sizeof *values);
    enig_sort(sorted, n);

    game_rules rules = {enig_games[data[0] % 2], data[0] / 2 % 2 ? ENIG_MISERE : ENIG_NORMAL};
    uint64_t expected_count = data[0] >= 128 ? UINT64_C(1) << data[0] / 4 % 32 : 0;
    for (cpu_path path = CPU_PLAIN; path <= enig_cpu_path(); path++)
        compare_with_reference(make_position(rules, sorted, n), values, path, expected_count);
    return 0;
}
