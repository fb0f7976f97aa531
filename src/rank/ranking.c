#include "rank/ranking.h"

#include "rank/leaf.h"

void enig_ranking_fetch(ranking *self, size_t place) {
    const bucket *holder = self->root;
    while (holder->children) {
        holder = holder->children;
        while (place >= holder->first + holder->count)
            holder++;
    }
    self->at_hand = enig_leaf_sort(holder, self->sorter);
}

typedef enum { DOWNWARDS, UPWARDS } direction;

static bool is_equal_at(ranking *self, size_t place, direction way, size_t distance,
                        uint64_t value) {
    if (way == DOWNWARDS)
        return distance <= place && value_in_place(self, place - distance) == value;
    return distance < self->n - place && value_in_place(self, place + distance) == value;
}

// The steps double and then halve, so that it looks no further than it must. With five equals, it
// tries the distances 1, 3 and 7, and then 5 and 6.
static size_t count_equals(ranking *self, size_t place, direction way) {
    uint64_t value = value_in_place(self, place);
    size_t found = 0;
    size_t step = 1;
    for (; is_equal_at(self, place, way, found + step, value); step *= 2)
        found += step;
    for (step /= 2; step > 0; step /= 2)
        if (is_equal_at(self, place, way, found + step, value))
            found += step;
    return found;
}

size_t enig_equals_below(ranking *self, size_t place) {
    return count_equals(self, place, DOWNWARDS);
}

size_t enig_equals_above(ranking *self, size_t place) {
    return count_equals(self, place, UPWARDS);
}

size_t enig_first_positive(ranking *self) {
    if (self->n == 0 || value_in_place(self, 0) > 0)
        return 0;
    return 1 + enig_equals_above(self, 0);
}
