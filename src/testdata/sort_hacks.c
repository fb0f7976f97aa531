#include "testdata/sort_hacks.h"

#include "testdata/random.h"

// In all these orders, each partition finds the largest value last and the next largest in the
// middle, and so splits off just those two. These undo the partitions, from the last to the first.

void order_against_hoare(uint64_t *values, size_t n) {
    for (size_t last = 3 - n % 2; last < n; last += 2)
        swap_values(&values[last / 2], &values[last - 1]);
}

void order_against_front(uint64_t *values, size_t n) {
    for (size_t last = 3 - n % 2; last < n; last += 2) {
        swap_values(&values[0], &values[last - 1]);
        swap_values(&values[0], &values[last / 2]);
    }
}

// The other values keep their order, so this is every other value, and then the rest:
//
//     0 2 4 | 1 3 5    6 8 | 7 9    -->    0 2 4 6 8 | 1 3 5 7 9
void order_against_lomuto(uint64_t *values, size_t n) {
    size_t pairs = n / 2;
    size_t left = pairs / 2;
    size_t right = pairs - left;
    if (pairs < 2)
        return;
    values += n % 2;
    order_against_lomuto(values, 2 * left);
    order_against_lomuto(values + 2 * left, 2 * right);
    reverse(values + left, left);
    reverse(values + 2 * left, right);
    reverse(values + left, pairs);
}

// The first value takes the pivot's place, and so is the next pivot.
void order_against_three_way(uint64_t *values, size_t n) {
    order_against_lomuto(values, n);
    reverse(values, (n - 1) / 2);
}

// Java samples five places round the middle, and takes the second and the fourth as its pivots. If
// the outer four samples are the two least and the two greatest values, only those are split off.
// Nothing else moves, but for the values at the ends, which fill the samples' places.
typedef struct {
    size_t first, second, fourth, fifth;
} java_samples;

static java_samples java_samples_of(size_t left, size_t right) {
    size_t length = right - left + 1;
    size_t seventh = length / 8 + length / 64 + 1;
    size_t middle = (left + right) / 2;
    return (java_samples){middle - 2 * seventh, middle - seventh, middle + seventh,
                          middle + 2 * seventh};
}

static void undo_java_partition(uint64_t *values, size_t left, size_t right, size_t split_off) {
    java_samples at = java_samples_of(left, right);
    if (split_off == 0) {
        swap_values(&values[left], &values[left + 1]);
        swap_values(&values[left + 1], &values[at.first]);
        swap_values(&values[left], &values[at.second]);
    } else {
        swap_values(&values[left + split_off], &values[at.first]);
        swap_values(&values[left + split_off + 1], &values[at.second]);
    }
    swap_values(&values[right], &values[right - 1]);
    swap_values(&values[right - 1], &values[at.fifth]);
    swap_values(&values[right], &values[at.fourth]);
}

// Before all that, Java counts ascending runs, and merges them unless it finds 67. So the least
// values come first, as enough short runs, and the first partition splits them off too.
void order_against_java(uint64_t *values, size_t n) {
    enum { SHORTEST_PARTITION = 47, DECOYS = 2 * 70, ROOM_FOR_DECOYS = 5 * DECOYS };
    if (n < SHORTEST_PARTITION)
        return;
    size_t decoys = n >= ROOM_FOR_DECOYS ? DECOYS : 0;
    size_t left = decoys + 2;
    size_t right = n - 3;
    size_t levels = 0;
    while (right - left + 1 >= SHORTEST_PARTITION + 4 * levels)
        levels++;
    while (levels-- > 0)
        undo_java_partition(values, left + 2 * levels, right - 2 * levels, 0);
    undo_java_partition(values, 0, n - 1, decoys);

    reverse(values, decoys);
    for (size_t i = 0; i < decoys; i += 2)
        swap_values(&values[i], &values[i + 1]);
}
