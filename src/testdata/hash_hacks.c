// Each hack first fills a table so that a few keys are very slow to find. The rest of the input
// then repeats those slow keys.
#include "testdata/hash_hacks.h"

#include "lib/base/compiler.h"

enum { MAX_SLOW_KEYS = 64 };

// Fills keys[filled] to keys[n - 1] with random choices from the slow keys.
static void repeat_slow_keys(uint64_t *keys, size_t n, size_t filled, const uint64_t *slow_keys,
                             size_t slow_key_count, rng *random) {
    for (size_t i = filled; i < n; i++)
        keys[i] = slow_keys[random_below(random, slow_key_count)];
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

// ---- C++
//
// std::hash of an integer is the integer itself, so all multiples of the bucket count land in one
// bucket. The keys that were inserted first are at the far end of that bucket's chain.

// The bucket count at least doubles at each rehash. So the table has grown to `buckets` once it
// holds more than capacity / 2 keys. The hack first inserts that many small filler keys. It then
// adds a chain of just under capacity / 2 keys, which fits without another rehash.
void keys_against_unordered_map(uint64_t *keys, size_t n, uint64_t max, uint64_t buckets,
                                uint64_t capacity, rng *random) {
    size_t fillers = capacity <= n ? (size_t)capacity / 2 + 1 : 0;
    uint64_t first_filler = 1 + random_below(random, 2);
    for (size_t i = 0; i < fillers; i++)
        keys[i] = first_filler + i;

    uint64_t max_chain_length = MIN(max / buckets, capacity * 49 / 100);
    // At least half of the remaining keys are kept for lookups.
    max_chain_length = MIN(max_chain_length, (n - fillers) / 2);
    size_t chain_length = (size_t)MAX(max_chain_length, 1);
    size_t filled = MIN(n, fillers + chain_length);
    for (size_t i = fillers; i < filled; i++)
        keys[i] = (i - fillers + 1) * buckets;

    size_t slow_key_count = MAX_SLOW_KEYS - (size_t)random_below(random, MAX_SLOW_KEYS / 2);
    repeat_slow_keys(keys, n, filled, keys + fillers, MIN(chain_length, slow_key_count), random);
}

// Inserting a new key walks the whole chain, just as the slowest lookup does, and also lengthens
// the chain. So keys are repeated only when `max` allows no more distinct ones.
void multipliers_against_reserved_map(uint64_t *multipliers, size_t n, uint64_t max, rng *random) {
    size_t chain_length = (size_t)MIN(n, max);
    for (size_t i = 0; i < chain_length; i++)
        multipliers[i] = i + 1;
    repeat_slow_keys(multipliers, n, chain_length, multipliers, MIN(chain_length, MAX_SLOW_KEYS),
                     random);
}

// ---- Python
//
// Python's tables use open addressing. A lookup probes a few consecutive slots, and then jumps from
// slot i to slot 5i + 1 + perturb. `perturb` starts as the key, and is shifted right by 5 bits at
// each jump. It soon reaches 0, and from then on every lookup follows the same cycle, 5i + 1.
//
// The hack fills half of the table with small keys, along one segment of that cycle. The slow keys
// are large keys whose lookup enters the segment near its start, and then walks nearly all of it.

enum { MAX_SLOTS = 1 << 17, PERTURB_SHIFT = 5 };

typedef struct {
    uint8_t bits[MAX_SLOTS / 8];
} slot_set;

typedef struct {
    uint64_t slot_count;
    unsigned linear_probes;
    slot_set occupied;
    slot_set near_start; // the slots in the first quarter of the segment
} python_table;

static bool slot_set_contains(const slot_set *set, uint64_t slot) {
    return set->bits[slot / 8] >> slot % 8 & 1;
}

static void slot_set_add(slot_set *set, uint64_t slot) {
    set->bits[slot / 8] |= (uint8_t)(1U << slot % 8);
}

static uint64_t slot_after_jump(const python_table *table, uint64_t slot, uint64_t perturb) {
    return (5 * slot + 1 + perturb) % table->slot_count;
}

static uint64_t linear_probe_end(const python_table *table, uint64_t slot) {
    return MIN(slot + table->linear_probes, table->slot_count);
}

// Chooses the table size to target. CPython's set has 2 * 4^k slots, and its dict can have any
// power of two. PyPy's set and dict both behave like a CPython dict with 4^k slots.
static uint64_t target_slot_count(size_t n, uint64_t max, unsigned linear_probes) {
    uint64_t limit = MIN(MIN(n, max / 2), MAX_SLOTS);
    uint64_t slot_count = linear_probes == SET_LINEAR_PROBES ? 32 : 64;
    while (4 * slot_count <= limit)
        slot_count *= 4;
    return slot_count;
}

// Writes the keys that occupy the segment, and returns how many there are.
static size_t fill_segment(python_table *table, uint64_t *keys, size_t n, rng *random) {
    size_t filled = 0;
    uint64_t slot = random_below(random, table->slot_count);
    while (filled < MIN(n, table->slot_count / 2)) {
        if (filled < table->slot_count / 8)
            slot_set_add(&table->near_start, slot);
        for (uint64_t probe = slot; probe < linear_probe_end(table, slot) && filled < n; probe++) {
            if (!slot_set_contains(&table->occupied, probe))
                keys[filled++] = table->slot_count + probe;
            slot_set_add(&table->occupied, probe);
        }
        slot = slot_after_jump(table, slot, 0);
    }
    return filled;
}

// Simulates a lookup until `perturb` is 0. CPython shifts before a jump, and PyPy after the jump.
static bool enters_segment_near_start(const python_table *table, uint64_t key, bool is_pypy) {
    uint64_t slot = key % table->slot_count;
    uint64_t perturb = is_pypy ? key << PERTURB_SHIFT : key;
    while (perturb > 0) {
        for (uint64_t probe = slot; probe < linear_probe_end(table, slot); probe++)
            if (!slot_set_contains(&table->occupied, probe))
                return false;
        perturb >>= PERTURB_SHIFT;
        slot = slot_after_jump(table, slot, perturb);
    }
    return slot_set_contains(&table->near_start, slot);
}

static bool is_slow_key(const python_table *table, uint64_t key) {
    bool targets_pypy_too = table->linear_probes == DICT_LINEAR_PROBES;
    return enters_segment_near_start(table, key, false) &&
           (!targets_pypy_too || enters_segment_near_start(table, key, true));
}

// Searches random keys below 32 times the table size, for which `perturb` reaches 0 within a few
// jumps. A tiny table may have no slow keys, so after many attempts any key is accepted.
static void find_slow_keys(const python_table *table, uint64_t *slow_keys, size_t count,
                           uint64_t max, rng *random) {
    const uint64_t max_attempts = 64 * table->slot_count;
    size_t found = 0;
    for (uint64_t attempt = 0; found < count; attempt++) {
        uint64_t key =
            2 * table->slot_count + random_below(random, MIN(max, 30 * table->slot_count));
        if (is_slow_key(table, key) || attempt > max_attempts)
            slow_keys[found++] = key;
    }
}

void keys_against_python(uint64_t *keys, size_t n, uint64_t max, unsigned linear_probes,
                         rng *random) {
    python_table table = {.slot_count = target_slot_count(n, max, linear_probes),
                          .linear_probes = linear_probes};
    size_t filled = fill_segment(&table, keys, n, random);
    uint64_t *slow_keys = keys + filled;
    size_t slow_key_count = (size_t)MIN(MAX_SLOW_KEYS / 4, table.slot_count / 32);
    slow_key_count = MIN(slow_key_count, n - filled);
    find_slow_keys(&table, slow_keys, slow_key_count, max, random);
    repeat_slow_keys(keys, n, filled + slow_key_count, slow_keys, slow_key_count, random);
}
