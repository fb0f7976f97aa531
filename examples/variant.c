// Searches a variant of the game, in which a move must have l = r: it lowers some equal values.
// Prints the Grundy value of every pair of values up to 5.
#include <enigmatic.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { VALUES = 2 };

static void lower_equal_values(enig_search *search, const uint64_t *sorted, size_t n,
                               void *context) {
    (void)context;
    for (size_t first = 0; first < n; first++) {
        uint64_t after[VALUES];
        memcpy(after, sorted, sizeof after);
        for (size_t i = first; i < n && sorted[i] > 0 && sorted[i] == sorted[first]; i++) {
            after[i]--;
            if (!enig_search_offer(search, after, n))
                return;
        }
    }
}

int main(void) {
    enig_search *search = NULL;
    enig_status status = enig_search_new(lower_equal_values, NULL, &search);
    for (uint64_t a = 0; a <= 5; a++) {
        for (uint64_t b = 0, grundy = 0; b <= 5 && status == ENIG_OK; b++) {
            status = enig_search_grundy(search, (uint64_t[VALUES]){a, b}, VALUES, &grundy);
            if (status == ENIG_OK)
                printf("%" PRIu64 "%c", grundy, b < 5 ? ' ' : '\n');
        }
    }
    enig_search_free(search);
    if (status != ENIG_OK)
        fprintf(stderr, "%s\n", enig_status_text(status));
    return status != ENIG_OK;
}
