#include "lib/solver/store.h"

enum { MOST_CHUNK_KEYS = CHUNK_PAYLOAD / sizeof(uint32_t) };

bool enig_store_open(value_store *self, const rank_kernel *const *kernels, memory_pool *pool,
                     bool counting) {
    *self = (value_store){kernels, pool, .extents = {EMPTY_EXTENT, EMPTY_EXTENT}};
    if (!counting)
        return true;
    self->counts = enig_pool_take(pool, sizeof *self->counts);
    if (!self->counts)
        return false;
    enig_histogram_clear(self->counts);
    return true;
}

static bool put_in_bags(value_store *self, const uint64_t *values, size_t count);

// Each value is written to both arrays and kept in one, since a branch would often be a guess.
static bool put_mixed_widths(value_store *self, const uint64_t *values, size_t count) {
    uint64_t narrow[MOST_CHUNK_KEYS];
    uint64_t wide[MOST_CHUNK_KEYS];
    size_t wide_count = 0;
    for (size_t i = 0; i < count; i++) {
        narrow[i - wide_count] = values[i];
        wide[wide_count] = values[i];
        wide_count += width_of_value(values[i]) == WIDE;
    }
    return put_in_bags(self, narrow, count - wide_count) && put_in_bags(self, wide, wide_count);
}

// Copies up to a chunk at a time in the hope that all have the width of the first.
static bool put_in_bags(value_store *self, const uint64_t *values, size_t count) {
    while (count > 0) {
        key_width width = width_of_value(values[0]);
        bag_cursor *bag = &self->bags[width];
        if (needs_chunk(*bag))
            *bag = enig_bag_extend(self->pool, *bag);
        if (!*bag)
            return false;
        size_t taken = MIN(count, bytes_left_at(*bag) / key_bytes(width));
        extent copied = self->kernels[width]->copy(values, taken, *bag);
        if (width_of_value(copied.low) == width_of_value(copied.high)) {
            *bag = (char *)*bag + taken * key_bytes(width);
            self->extents[width] = join_extents(self->extents[width], copied);
        } else if (!put_mixed_widths(self, values, taken)) {
            return false;
        }
        values += taken;
        count -= taken;
    }
    return true;
}

static bool put_copies(value_store *self, uint64_t value, size_t copies) {
    uint64_t repeated[MOST_CHUNK_KEYS];
    for (size_t i = 0; i < MIN(copies, COUNT_OF(repeated)); i++)
        repeated[i] = value;
    while (copies > 0) {
        size_t count = MIN(copies, COUNT_OF(repeated));
        if (!put_in_bags(self, repeated, count))
            return false;
        copies -= count;
    }
    return true;
}

bool enig_store_stop_counting(value_store *self, histogram *other) {
    const histogram *counts = self->counts;
    self->counts = NULL;
    for (size_t i = 0; counts && i < counts->distinct; i++) {
        histogram_slot slot = *counts->used[i];
        if (other && enig_histogram_count(other, slot.value, slot.count))
            continue;
        if (!put_copies(self, slot.value, slot.count))
            return false;
    }
    return true;
}

bool enig_store_add(value_store *self, const uint64_t *values, size_t count) {
    self->count += count;
    size_t counted = self->counts ? enig_histogram_add(self->counts, values, count) : 0;
    if (counted == count)
        return true;
    return enig_store_stop_counting(self, NULL) &&
           put_in_bags(self, values + counted, count - counted);
}
