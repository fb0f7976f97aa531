// A shape is a kind of array, such as sorted values or an anti-hash test. `gen --shape` selects
// one. Users keep seeds instead of files, so a shape's values must never change: add a new shape
// instead.
#ifndef TESTDATA_SHAPES_H
#define TESTDATA_SHAPES_H

#include "lib/game/nim.h"
#include "testdata/random.h"

typedef struct case_shape case_shape;

// What a generated case must have: the answer YES, the answer NO, or a given Grundy value.
typedef enum { GOAL_YES, GOAL_NO, GOAL_GRUNDY } case_goal;

typedef struct {
    game_rules rules;
    const case_shape *shape;
    size_t n;     // at least 1
    uint64_t max; // the values are from 1 to max
    case_goal goal;
    uint64_t grundy;  // used only with GOAL_GRUNDY
    uint64_t buckets; // the bucket count that a hash hack targets; 0 selects the shape's default
    // Used only for a hash hack with GOAL_YES. If it is set, every value is a key of the hack, with
    // no padding (see shapes.c). The sum of the values is even, because an odd sum would give the
    // answer away, and a program could then skip its hash table.
    bool omits_padding;
} case_request;

// How many random values are drawn once for a whole case, for its shape to use as parameters.
enum { CASE_PARAMETER_COUNT = 5 };

typedef enum { NO_HACK, HASH_HACK, SORT_HACK } hack_kind;

struct case_shape {
    const char *name;
    const char *purpose; // for the user: what the values are, and which mistakes they catch
    hack_kind hack;

    // Writes the values in ascending order. They are then adjusted to get the requested answer.
    void (*fill)(const case_request *request, rng *random, uint64_t *sorted);
    // Puts the adjusted values in their final order. If this is NULL, they are shuffled.
    void (*reorder)(uint64_t *values, size_t n);

    // The remaining fields are used only by the `fill` functions.
    uint64_t (*random_value)(const case_request *request, rng *random, const uint64_t *parameters,
                             size_t i);
    void (*generate_hack_keys)(const case_request *request, rng *random, uint64_t *keys, size_t n,
                               uint64_t max);
    uint64_t default_buckets; // 0 if the shape does not target a bucket count
};

// The ordinary shapes come first, and then the hacks. An entry with a NULL name ends the table.
extern const case_shape case_shapes[];

// Returns the number of shapes that are not hacks.
size_t ordinary_shape_count(void);

// Returns NULL if no shape has that name.
const case_shape *find_shape(const char *name);

#endif
