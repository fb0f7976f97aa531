// A test case with a chosen shape and answer. What a request and a seed give must never change.
#ifndef TESTDATA_GENERATE_H
#define TESTDATA_GENERATE_H

#include "testdata/shapes.h"

// NULL if the request can be met.
const char *why_impossible(const case_request *request);

// Writes the n values of a request that can be met.
void generate_case(const case_request *request, rng *random, uint64_t *values);

#endif
