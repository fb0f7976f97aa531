#include "testdata/hash_hacks.h"

#include "lib/base/compiler.h"

enum { VICTIMS = 64 }; // the keys that lie deepest, and are looked up again and again

static void repeat_victims(uint64_t *keys, size_t n, size_t filled, const uint64_t *victims,
                           size_t count, rng *random) {
    for (size_t i = filled; i < n; i++)
        keys[i] = victims[random_below(random, count)];
}

void order_repeats_last(uint64_t *keys, size_t n) {
    size_t distinct = 1;
    for (size_t i = 1; i < n; i++) {
        if (keys[i] != keys[distinct - 1]) {
            swap_values(&keys[distinct], &keys[i]);
            distinct++;
        }
    }
}

// ---- C++. An integer is its own hash, so multiples of the bucket count share a chain, where the
// first to come lies deepest.

// The count at least doubles when a table is full. So half as many small keys make the table grow
// to it, and then a few less than as many again leave it so.
void keys_against_chains(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                         uint64_t capacity, rng *random) {
    size_t fillers = capacity <= n ? (size_t)capacity / 2 + 1 : 0;
    uint64_t first_filler = 1 + random_below(random, 2);
    for (size_t i = 0; i < fillers; i++)
        keys[i] = first_filler + i;

    uint64_t longest = MIN(max / buckets, capacity * 49 / 100);
    longest = MIN(longest, (n - fillers) / 2); // the other half looks them up
    size_t chain = (size_t)MAX(longest, 1);
    size_t filled = MIN(n, fillers + chain);
    for (size_t i = fillers; i < filled; i++)
        keys[i] = (i - fillers + 1) * buckets;

    size_t victims = VICTIMS - (size_t)random_below(random, VICTIMS / 2);
    repeat_victims(keys, n, filled, keys + fillers, MIN(chain, victims), random);
}

// A new key walks the whole chain, as a victim does, and makes it longer too.
void multipliers_for_one_chain(uint64_t *multipliers, size_t n, uint64_t max, rng *random) {
    size_t chain = (size_t)MIN(n, max);
    for (size_t i = 0; i < chain; i++)
        multipliers[i] = i + 1;
    repeat_victims(multipliers, n, chain, multipliers, MIN(chain, VICTIMS), random);
}

// ---- Python. A search tries a few slots in a row, and then jumps. Each jump mixes in 5 bits less
// of the key, so that before long all searches follow the one cycle of 5i + 1.
//
// Small keys take half of the table, along one stretch of that cycle. The victims are large keys
// whose search joins the stretch near its start.

enum { MOST_SLOTS = 1 << 17, BITS_A_JUMP = 5 };

typedef struct {
    uint8_t bits[MOST_SLOTS / 8];
} slot_set;

typedef struct {
    uint64_t slots;
    unsigned probes;
    slot_set taken;
    slot_set early; // in the first quarter of the stretch
} python_table;

static bool has(const slot_set *set, uint64_t slot) {
    return set->bits[slot / 8] >> slot % 8 & 1;
}

static void mark(slot_set *set, uint64_t slot) {
    set->bits[slot / 8] |= (uint8_t)(1U << slot % 8);
}

static uint64_t after_jump(const python_table *table, uint64_t slot, uint64_t mixed_in) {
    return (5 * slot + 1 + mixed_in) % table->slots;
}

static uint64_t end_of_probes(const python_table *table, uint64_t slot) {
    return MIN(slot + table->probes, table->slots);
}

// CPython's set has 2 * 4^k slots, and its dict any power of two. PyPy's one table, for both, is
// like that dict with 4^k.
static uint64_t slots_to_aim_at(size_t n, uint64_t max, unsigned probes) {
    uint64_t most = MIN(MIN(n, max / 2), MOST_SLOTS);
    uint64_t slots = probes == SET_PROBES ? 32 : 64;
    while (4 * slots <= most)
        slots *= 4;
    return slots;
}

// Returns how many keys that took.
static size_t fill_a_stretch(python_table *table, uint64_t *keys, size_t n, rng *random) {
    size_t filled = 0;
    uint64_t slot = random_below(random, table->slots);
    while (filled < MIN(n, table->slots / 2)) {
        if (filled < table->slots / 8)
            mark(&table->early, slot);
        for (uint64_t each = slot; each < end_of_probes(table, slot) && filled < n; each++) {
            if (!has(&table->taken, each))
                keys[filled++] = table->slots + each;
            mark(&table->taken, each);
        }
        slot = after_jump(table, slot, 0);
    }
    return filled;
}

// PyPy mixes in all of the key at its first jump.
static bool joins_early(const python_table *table, uint64_t key, bool in_pypy) {
    uint64_t slot = key % table->slots;
    uint64_t unmixed = in_pypy ? key << BITS_A_JUMP : key;
    while (unmixed > 0) {
        for (uint64_t each = slot; each < end_of_probes(table, slot); each++)
            if (!has(&table->taken, each))
                return false;
        unmixed >>= BITS_A_JUMP;
        slot = after_jump(table, slot, unmixed);
    }
    return has(&table->early, slot);
}

static bool is_a_victim(const python_table *table, uint64_t key) {
    bool is_for_pypy_too = table->probes == DICT_PROBES;
    return joins_early(table, key, false) && (!is_for_pypy_too || joins_early(table, key, true));
}

// Keys of up to 32 times the table's size are mixed away within a few jumps. A tiny table may have
// no victims, and so at last any key will do.
static void find_victims(const python_table *table, uint64_t *victims, size_t count, uint64_t max,
                         rng *random) {
    const uint64_t most_tries = 64 * table->slots;
    size_t known = 0;
    for (uint64_t tries = 0; known < count; tries++) {
        uint64_t key = 2 * table->slots + random_below(random, MIN(max, 30 * table->slots));
        if (is_a_victim(table, key) || tries > most_tries)
            victims[known++] = key;
    }
}

void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned probes, rng *random) {
    python_table table = {.slots = slots_to_aim_at(n, max, probes), .probes = probes};
    size_t stretch = fill_a_stretch(&table, keys, n, random);
    size_t victims = (size_t)MIN(VICTIMS / 4, table.slots / 32);
    victims = MIN(victims, n - stretch);
    find_victims(&table, keys + stretch, victims, max, random);
    repeat_victims(keys, n, stretch + victims, keys + stretch, victims, random);
}
