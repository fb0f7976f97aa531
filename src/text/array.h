// An array as people type or paste it: 1 2 3, or 1,2,3, or [1, 2, 3].
#ifndef TEXT_ARRAY_H
#define TEXT_ARRAY_H

#include "text/token.h"

typedef struct {
    size_t count;        // of all the values, even those past the capacity
    const char *problem; // NULL, or a phrase to follow the quoted culprit
    span culprit;
} pasted_array;

pasted_array enig_read_array(span text, uint64_t *values, size_t capacity);

// For the start of an array whose rest has yet to come. It finds only what no rest could mend.
pasted_array enig_check_array_so_far(span text);

// Without a byte-order mark, or separators at either end.
span enig_trimmed(span text);

#endif
