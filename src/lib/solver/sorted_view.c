// Finds values by index in the tree of buckets, and counts their neighbours.
#include "lib/solver/sorted_view.h"

#include "lib/solver/leaf_sort.h"

void enig_view_load_run(sorted_view *self, size_t index) {
    const bucket *node = self->root;
    while (node->children) {
        node = node->children;
        while (index >= node->first_index + node->count)
            node++;
    }
    self->current_run = enig_sort_leaf(node, self->worker);
}

typedef enum { DOWNWARDS, UPWARDS } search_direction;

// Describes which values are near the one at `index`: those in the same sorted run, in the given
// direction, that differ from it by at most `max_difference`.
typedef struct {
    size_t index;
    uint64_t value;
    uint64_t max_difference;
    search_direction direction;
} near_query;

ALWAYS_INLINE bool is_near(const sorted_run *run, near_query query, size_t distance) {
    size_t index = query.direction == UPWARDS ? query.index + distance : query.index - distance;
    if (!run_contains_index(run, index))
        return false;
    uint64_t other = run_value_at(run, index);
    return (query.direction == UPWARDS ? other - query.value : query.value - other) <=
           query.max_difference;
}

// An exponential search: the step doubles and then halves, so the search stays close to its start.
// To count five values, it tries the distances 1, 3 and 7, and then 5 and 6.
ALWAYS_INLINE size_t count_near(sorted_view *self, size_t index, uint64_t max_difference,
                                search_direction direction) {
    near_query query = {index, value_at(self, index), max_difference, direction};
    size_t count = 0;
    size_t step = 1;
    for (; is_near(&self->current_run, query, count + step); step *= 2)
        count += step;
    for (step /= 2; step > 0; step /= 2)
        if (is_near(&self->current_run, query, count + step))
            count += step;
    return count;
}

size_t enig_count_equal_before(sorted_view *self, size_t index) {
    return count_near(self, index, 0, DOWNWARDS);
}

size_t enig_count_equal_after(sorted_view *self, size_t index) {
    return count_near(self, index, 0, UPWARDS);
}

size_t enig_count_near_after(sorted_view *self, size_t index, uint64_t max_difference) {
    return count_near(self, index, max_difference, UPWARDS);
}

size_t enig_first_positive_index(sorted_view *self) {
    if (self->n == 0 || value_at(self, 0) > 0)
        return 0;
    return 1 + enig_count_equal_after(self, 0);
}
