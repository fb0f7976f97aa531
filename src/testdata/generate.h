// Generates a test case with a chosen shape and answer. Users keep seeds instead of files, so the
// values for a given request and seed must never change.
#ifndef TESTDATA_GENERATE_H
#define TESTDATA_GENERATE_H

#include "testdata/shapes.h"

// Returns the reason why no array satisfies the request, or NULL if some array does.
const char *why_impossible(const case_request *request);

// Writes request->n values. The request must be possible.
void generate_case(const case_request *request, rng *random, uint64_t *values);

#endif
