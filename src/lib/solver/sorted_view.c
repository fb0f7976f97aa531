#include "lib/solver/sorted_view.h"

#include "lib/solver/leaf_sort.h"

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

// Which values count as near one: those of its own run that differ from it by up to `slack`.
typedef struct {
    size_t place;
    uint64_t value;
    uint64_t slack;
    direction way;
} neighbourhood;

ALWAYS_INLINE bool is_near(const sorted_run *run, neighbourhood of, size_t distance) {
    size_t place = of.way == UPWARDS ? of.place + distance : of.place - distance;
    if (!run_has_place(run, place))
        return false;
    uint64_t other = run_value(run, place);
    return (of.way == UPWARDS ? other - of.value : of.value - other) <= of.slack;
}

// The steps double and then halve, so that it looks no further than it must. To count five, it
// tries the distances 1, 3 and 7, and then 5 and 6.
ALWAYS_INLINE size_t count_near(ranking *self, size_t place, uint64_t slack, direction way) {
    neighbourhood of = {place, value_in_place(self, place), slack, way};
    size_t counted = 0;
    size_t step = 1;
    for (; is_near(&self->at_hand, of, counted + step); step *= 2)
        counted += step;
    for (step /= 2; step > 0; step /= 2)
        if (is_near(&self->at_hand, of, counted + step))
            counted += step;
    return counted;
}

size_t enig_equals_below(ranking *self, size_t place) {
    return count_near(self, place, 0, DOWNWARDS);
}

size_t enig_equals_above(ranking *self, size_t place) {
    return count_near(self, place, 0, UPWARDS);
}

size_t enig_near_above(ranking *self, size_t place, uint64_t slack) {
    return count_near(self, place, slack, UPWARDS);
}

size_t enig_first_positive(ranking *self) {
    if (self->n == 0 || value_in_place(self, 0) > 0)
        return 0;
    return 1 + enig_equals_above(self, 0);
}
