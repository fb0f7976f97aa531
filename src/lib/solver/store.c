// Adds values to a store's histogram, or to its chunk lists of 32-bit and 64-bit keys.
#include "lib/solver/store.h"

enum { MAX_CHUNK_KEYS = CHUNK_PAYLOAD_BYTES / sizeof(uint32_t) };

bool enig_store_init(value_store *self, const solver_kernel *const *kernels, memory_pool *pool,
                     bool use_histogram) {
    *self = (value_store){kernels, pool, .stats = {EMPTY_STATS, EMPTY_STATS}};
    if (!use_histogram)
        return true;
    self->histogram = enig_pool_alloc(pool, sizeof *self->histogram);
    if (!self->histogram)
        return false;
    enig_histogram_clear(self->histogram);
    return true;
}

static bool append_to_lists(value_store *self, const uint64_t *values, size_t count);

// Separates the values by key width. Each value is written to both arrays, but only one array
// advances. A branch on the width would often be mispredicted.
static bool append_mixed_widths(value_store *self, const uint64_t *values, size_t count) {
    uint64_t values_32[MAX_CHUNK_KEYS];
    uint64_t values_64[MAX_CHUNK_KEYS];
    size_t count_64 = 0;
    for (size_t i = 0; i < count; i++) {
        values_32[i - count_64] = values[i];
        values_64[count_64] = values[i];
        count_64 += width_of_value(values[i]) == KEY_64;
    }
    return append_to_lists(self, values_32, count - count_64) &&
           append_to_lists(self, values_64, count_64);
}

// Copies up to one chunk at a time, on the assumption that all the values have the key width of the
// first. If they do not, the copy is discarded and append_mixed_widths() redoes it.
static bool append_to_lists(value_store *self, const uint64_t *values, size_t count) {
    while (count > 0) {
        key_width width = width_of_value(values[0]);
        chunk_cursor *cursor = &self->lists[width];
        if (needs_chunk(*cursor))
            *cursor = enig_chunk_list_grow(self->pool, *cursor);
        if (!*cursor)
            return false;
        size_t batch_size = MIN(count, bytes_left_at(*cursor) / key_bytes(width));
        value_stats batch_stats = self->kernels[width]->copy(values, batch_size, *cursor);
        if (width_of_value(batch_stats.low) == width_of_value(batch_stats.high)) {
            *cursor = (char *)*cursor + batch_size * key_bytes(width);
            self->stats[width] = combine_stats(self->stats[width], batch_stats);
        } else if (!append_mixed_widths(self, values, batch_size)) {
            return false;
        }
        values += batch_size;
        count -= batch_size;
    }
    return true;
}

static bool append_copies(value_store *self, uint64_t value, size_t copies) {
    uint64_t repeated[MAX_CHUNK_KEYS];
    for (size_t i = 0; i < MIN(copies, COUNT_OF(repeated)); i++)
        repeated[i] = value;
    while (copies > 0) {
        size_t count = MIN(copies, COUNT_OF(repeated));
        if (!append_to_lists(self, repeated, count))
            return false;
        copies -= count;
    }
    return true;
}

bool enig_store_stop_counting(value_store *self, histogram *other) {
    const histogram *counts = self->histogram;
    self->histogram = NULL;
    for (size_t i = 0; counts && i < counts->distinct_count; i++) {
        histogram_slot slot = *counts->used[i];
        if (other && enig_histogram_add_copies(other, slot.value, slot.count))
            continue;
        if (!append_copies(self, slot.value, slot.count))
            return false;
    }
    return true;
}

bool enig_store_add(value_store *self, const uint64_t *values, size_t count) {
    self->count += count;
    size_t counted = self->histogram ? enig_histogram_add(self->histogram, values, count) : 0;
    if (counted == count)
        return true;
    return enig_store_stop_counting(self, NULL) &&
           append_to_lists(self, values + counted, count - counted);
}
