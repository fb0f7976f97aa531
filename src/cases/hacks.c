#include "cases/hacks.h"

#include "base/compiler.h"

#include <stdbool.h>

enum { VICTIMS = 64 }; // the keys that lie deepest, and are looked up again and again

static void repeat_victims(uint64_t *keys, size_t n, size_t filled, size_t first, size_t count,
                           rng *random) {
    for (size_t i = filled; i < n; i++)
        keys[i] = keys[first + random_below(random, count)];
}

// An integer is its own hash, so multiples of the bucket count share a chain, where the first to
// come lies deepest. The count at least doubles when a table is full. So half as many small keys
// make the table grow to it, and then a few less than as many again leave it so.
void keys_against_chains(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                         uint64_t capacity, rng *random) {
    size_t fillers = capacity <= n ? (size_t)capacity / 2 + 1 : 0;
    size_t filled = 0;
    for (uint64_t start = 1 + random_below(random, 2); filled < fillers; filled++)
        keys[filled] = start + filled;
    uint64_t longest = MIN(max / buckets, capacity * 49 / 100);
    longest = MIN(longest, (n - fillers) / 2); // the other half looks them up
    size_t chain = (size_t)MAX(longest, 1);
    for (; filled < MIN(n, fillers + chain); filled++)
        keys[filled] = (filled - fillers + 1) * buckets;
    size_t victims = VICTIMS - (size_t)random_below(random, VICTIMS / 2);
    repeat_victims(keys, n, filled, fillers, MIN(chain, victims), random);
}

enum { MOST_SLOTS = 1 << 17 };

typedef struct {
    uint64_t mask;
    unsigned probes;
    uint8_t taken[MOST_SLOTS / 8], early[MOST_SLOTS / 8];
} python_table;

static bool has(const uint8_t *slots, uint64_t slot) {
    return slots[slot / 8] >> slot % 8 & 1;
}

static void mark(uint8_t *slots, uint64_t slot) {
    slots[slot / 8] |= (uint8_t)(1U << slot % 8);
}

// A search tries a few slots in a row, and then jumps. Each jump mixes in less of the key, so that
// soon all searches follow the one cycle of 5i + 1. PyPy mixes in all of the key at first.
static bool joins_early(const python_table *table, uint64_t key, bool pypy) {
    uint64_t slot = key & table->mask;
    for (key <<= pypy ? 5 : 0; key > 0; key >>= 5, slot = (5 * slot + 1 + key) & table->mask)
        for (uint64_t each = slot; each < MIN(slot + table->probes, table->mask + 1); each++)
            if (!has(table->taken, each))
                return false;
    return has(table->early, slot);
}

// Small keys take half of the table, along one stretch of that cycle. The victims are large keys
// whose search joins the stretch near its start. CPython's set has 2 * 4^k slots, and its dict any
// power of two. PyPy's one table, for both, is like that dict with 4^k.
void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned probes, rng *random) {
    uint64_t slots = probes == SET_PROBES ? 32 : 64;
    while (4 * slots <= MIN(MIN(n, max / 2), MOST_SLOTS))
        slots *= 4;
    python_table table = {slots - 1, .probes = probes};
    size_t filled = 0;
    for (uint64_t slot = random_below(random, slots); filled < MIN(n, slots / 2);
         slot = (5 * slot + 1) & table.mask) {
        if (filled < slots / 8)
            mark(table.early, slot);
        for (uint64_t each = slot; each < MIN(slot + probes, slots) && filled < n; each++) {
            if (!has(table.taken, each))
                keys[filled++] = slots + each;
            mark(table.taken, each);
        }
    }
    size_t first = filled, wanted = MIN(n, first + (size_t)MIN(VICTIMS / 4, slots / 32));
    for (size_t tries = 0; filled < wanted; tries++) {
        uint64_t key = keys[filled] = 2 * slots + random_below(random, MIN(max, 30 * slots));
        bool bites = joins_early(&table, key, false) &&
                     (probes == SET_PROBES || joins_early(&table, key, true));
        filled += bites || tries > 64 * slots;
    }
    repeat_victims(keys, n, filled, first, filled - first, random);
}

void order_repeats_last(uint64_t *keys, size_t n) {
    for (size_t i = 1, distinct = 1; i < n; i++)
        if (keys[i] != keys[distinct - 1])
            swap_values(&keys[distinct++], &keys[i]);
}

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
    size_t pairs = n / 2, left = pairs / 2, right = pairs - left;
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
