// In the orders against a single pivot, every partition step finds the largest value at the end and
// the second largest in the middle. So the step removes only those two values. Each order is built
// by starting from the sorted array and undoing the partition steps, from the last to the first.
#include "testdata/sort_hacks.h"

#include "testdata/random.h"

void order_against_hoare(uint64_t *values, size_t n) {
    for (size_t last = 3 - n % 2; last < n; last += 2)
        swap_values(&values[last / 2], &values[last - 1]);
}

void order_against_front_pivot(uint64_t *values, size_t n) {
    for (size_t last = 3 - n % 2; last < n; last += 2) {
        swap_values(&values[0], &values[last - 1]);
        swap_values(&values[0], &values[last / 2]);
    }
}

// Lomuto's partition keeps the smaller values in order. So the slow order has the values of even
// rank first, and then the values of odd rank. Each half is arranged recursively, and three
// reversals then exchange the two inner blocks:
//
//     0 2 4 | 1 3 5    6 8 | 7 9    -->    0 2 4 6 8 | 1 3 5 7 9
void order_against_lomuto(uint64_t *values, size_t n) {
    size_t pairs = n / 2;
    size_t left_pairs = pairs / 2;
    size_t right_pairs = pairs - left_pairs;
    if (pairs < 2)
        return;
    values += n % 2;
    order_against_lomuto(values, 2 * left_pairs);
    order_against_lomuto(values + 2 * left_pairs, 2 * right_pairs);
    reverse(values + left_pairs, left_pairs);
    reverse(values + 2 * left_pairs, right_pairs);
    reverse(values + left_pairs, pairs);
}

// Swapping the pivot to the front moves the first value to the middle, where it becomes the next
// pivot. So the first half has to be in descending order.
void order_against_three_way(uint64_t *values, size_t n) {
    order_against_lomuto(values, n);
    reverse(values, (n - 1) / 2);
}

// ---- Java
//
// Java samples five elements around the middle, and takes the second and the fourth as its pivots.
// If the outer four samples are the two smallest and the two largest values, a partition step
// removes only those four. The values at the ends move to the samples' indices, and no other value
// moves.

typedef struct {
    size_t first, second, fourth, fifth;
} sample_indices;

static sample_indices java_sample_indices(size_t left, size_t right) {
    size_t length = right - left + 1;
    size_t seventh = length / 8 + length / 64 + 1;
    size_t middle = (left + right) / 2;
    return (sample_indices){middle - 2 * seventh, middle - seventh, middle + seventh,
                            middle + 2 * seventh};
}

// The step also removes the first `prefix_length` values, which are smaller than all the samples.
static void undo_java_partition(uint64_t *values, size_t left, size_t right, size_t prefix_length) {
    sample_indices samples = java_sample_indices(left, right);
    if (prefix_length == 0) {
        swap_values(&values[left], &values[left + 1]);
        swap_values(&values[left + 1], &values[samples.first]);
        swap_values(&values[left], &values[samples.second]);
    } else {
        swap_values(&values[left + prefix_length], &values[samples.first]);
        swap_values(&values[left + prefix_length + 1], &values[samples.second]);
    }
    swap_values(&values[right], &values[right - 1]);
    swap_values(&values[right - 1], &values[samples.fifth]);
    swap_values(&values[right], &values[samples.fourth]);
}

// Java first counts the sorted runs in the array, and uses merge sort if there are fewer than 67.
// So the array starts with a prefix of its smallest values, arranged as 70 runs of two.
void order_against_java(uint64_t *values, size_t n) {
    enum {
        INSERTION_SORT_THRESHOLD = 47, // Java does not partition a shorter range
        PREFIX_LENGTH = 2 * 70,
        MIN_SIZE_FOR_PREFIX = 5 * PREFIX_LENGTH // so that the prefix ends before the first sample
    };
    if (n < INSERTION_SORT_THRESHOLD)
        return;
    size_t prefix_length = n >= MIN_SIZE_FOR_PREFIX ? PREFIX_LENGTH : 0;
    size_t left = prefix_length + 2;
    size_t right = n - 3;
    size_t depth = 0;
    while (right - left + 1 >= INSERTION_SORT_THRESHOLD + 4 * depth)
        depth++;
    while (depth-- > 0)
        undo_java_partition(values, left + 2 * depth, right - 2 * depth, 0);
    undo_java_partition(values, 0, n - 1, prefix_length);

    reverse(values, prefix_length);
    for (size_t i = 0; i < prefix_length; i += 2)
        swap_values(&values[i], &values[i + 1]);
}
