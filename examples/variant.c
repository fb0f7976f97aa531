// Solves a variant of the Enigmatic game by exhaustive search. In the variant, a move must have
// l = r: it subtracts 1 from one or more equal values.
//
// Prints a table with the Grundy value of the position {a, b} in row a and column b.
#include <enigmatic.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { POSITION_SIZE = 2, MAX_VALUE = 5 };

// The move generator: offers every position that one move can reach from `sorted`.
static void lower_equal_values(enig_search *search, const uint64_t *sorted, size_t n,
                               void *context) {
    (void)context;
    for (size_t first = 0; first < n; first++) {
        if (sorted[first] == 0)
            continue;
        uint64_t after[POSITION_SIZE];
        memcpy(after, sorted, sizeof after);
        for (size_t i = first; i < n && sorted[i] == sorted[first]; i++) {
            after[i]--;
            if (!enig_search_offer(search, after, n))
                return;
        }
    }
}

static enig_status print_grundy_table(enig_search *search) {
    for (uint64_t a = 0; a <= MAX_VALUE; a++) {
        for (uint64_t b = 0; b <= MAX_VALUE; b++) {
            uint64_t values[POSITION_SIZE] = {a, b};
            uint64_t grundy;
            enig_status status = enig_search_grundy(search, values, POSITION_SIZE, &grundy);
            if (status != ENIG_OK)
                return status;
            printf("%" PRIu64 "%c", grundy, b < MAX_VALUE ? ' ' : '\n');
        }
    }
    return ENIG_OK;
}

int main(void) {
    enig_search *search = NULL;
    enig_status status = enig_search_new(lower_equal_values, NULL, &search);
    if (status == ENIG_OK)
        status = print_grundy_table(search);
    enig_search_free(search);
    if (status != ENIG_OK) {
        fprintf(stderr, "%s\n", enig_status_text(status));
        return 1;
    }
    return 0;
}
