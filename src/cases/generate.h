// Test cases with a chosen shape and answer. Users keep seeds in place of files, so what a request
// and a seed give must never change: add a new shape instead, at the end.
#ifndef CASES_GENERATE_H
#define CASES_GENERATE_H

#include "base/sort.h"
#include "cases/random.h"
#include "game/steer.h"

typedef enum {
    SHAPE_UNIFORM,
    SHAPE_FEW,
    SHAPE_EQUAL,
    SHAPE_CONSECUTIVE,
    SHAPE_SORTED,
    SHAPE_REVERSED,
    SHAPE_SKEWED,
    SHAPE_LIMITS,
    SHAPE_HIGH_BITS,
    SHAPE_LOW_BITS,
    SHAPE_GCC_HASH,
    SHAPE_PYTHON_DICT,
    SHAPE_PYTHON_SET,
    SHAPE_QUICKSORT_HOARE,
    SHAPE_QUICKSORT_LOMUTO,
    SHAPE_QUICKSORT_FRONT,
    SHAPE_QUICKSORT_THREE_WAY,
    SHAPE_SPARSE_HASH,
    SHAPE_JAVA_SORT,
    SHAPES,
    PLAIN_SHAPES = SHAPE_GCC_HASH // the others are hacks
} case_shape;

// What GCC's table grows to by itself, and after reserve(1024) with a max_load_factor of 0.25.
enum { USUAL_BUCKETS = 42043, USUAL_SPARSE_BUCKETS = 78779 };

extern const char *const shape_names[SHAPES + 1]; // ends in NULL
extern const char *const shape_purposes[SHAPES];

typedef enum { AIM_YES, AIM_NO, AIM_GRUNDY } case_aim;

typedef struct {
    game_rules rules;
    case_shape shape;
    size_t n;     // at least 1
    uint64_t max; // values are 1 to max
    case_aim aim;
    uint64_t grundy;  // for AIM_GRUNDY
    uint64_t buckets; // for SHAPE_GCC_HASH and SHAPE_SPARSE_HASH; 0 is the usual count
} case_request;

// Is it the order of the values that does the harm?
bool is_sorting_hack(case_shape shape);

// NULL if the request can be met.
const char *why_impossible(const case_request *request);

// Writes the n values of a request that can be met.
void generate_case(const case_request *request, rng *random, uint64_t *values);

#endif
