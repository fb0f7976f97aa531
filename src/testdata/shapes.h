// The shapes that a case can have. Users keep seeds in place of files, so what a shape draws must
// never change: add a new one instead.
#ifndef TESTDATA_SHAPES_H
#define TESTDATA_SHAPES_H

#include "lib/game/nim.h"
#include "testdata/random.h"

typedef struct case_shape case_shape;

typedef enum { AIM_YES, AIM_NO, AIM_GRUNDY } case_aim;

typedef struct {
    game_rules rules;
    const case_shape *shape;
    size_t n;     // at least 1
    uint64_t max; // values are 1 to max
    case_aim aim;
    uint64_t grundy;  // for AIM_GRUNDY
    uint64_t buckets; // for a shape that has a usual count of them; 0 is that count
    // For a hack by keys and AIM_YES: every value serves the hack, and their sum is even, so that
    // no program knows the answer without its table.
    bool has_no_ballast;
} case_request;

// Values below the request's max, which are drawn once for a whole case.
enum { SHARED_VALUES = 5 };

struct case_shape {
    const char *name;
    const char *purpose;
    enum { NO_HACK, HACK_BY_KEYS, HACK_BY_ORDER } hack;

    // Writes the values in ascending order, before they are steered to their answer.
    void (*fill)(const case_request *request, rng *random, uint64_t *sorted);
    // Then puts them in their last order. NULL shuffles them.
    void (*order)(uint64_t *values, size_t n);

    // These serve the ways to fill.
    uint64_t (*draw)(const case_request *of, rng *random, const uint64_t *shared, size_t i);
    void (*draw_keys)(const case_request *of, rng *random, uint64_t *keys, size_t n, uint64_t max);
    uint64_t default_buckets;
};

// Those that are no hack come first. A name of NULL ends the table.
extern const case_shape case_shapes[];

size_t plain_shape_count(void);

// NULL if there is none.
const case_shape *shape_named(const char *name);

#endif
