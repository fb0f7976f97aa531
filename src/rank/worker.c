#include "rank/worker.h"

void enig_worker_begin(worker *self, bool counting) {
    self->pool = (chunk_pool){.slabs = self->pool.slabs};
    self->room = enig_pool_take(&self->pool, sizeof *self->room);
    self->out_of_memory = !self->room;
    self->table = counting && self->room ? &self->room->counts.table : NULL;
    if (self->table)
        enig_histogram_clear(self->table);
    self->cursors[NARROW] = self->cursors[WIDE] = NULL;
    self->stored[NARROW] = self->stored[WIDE] = (extent){.low = UINT64_MAX};
}

// Copies a chunk's worth at a time in the hope that all have one width, and parts them if not.
static void store(worker *self, const uint64_t *values, size_t count) {
    for (size_t taken; count > 0 && !self->out_of_memory; values += taken, count -= taken) {
        int width = values[0] > UINT32_MAX ? WIDE : NARROW;
        char *cursor = self->cursors[width];
        if (spare_bytes(cursor) == 0)
            self->cursors[width] = cursor = enig_chunk_extend(&self->pool, cursor);
        self->out_of_memory = !cursor;
        if (!cursor)
            return;
        taken = MIN(count, spare_bytes(cursor) / key_bytes(width));
        extent more = self->kernels[width]->copy(values, taken, cursor),
               *all = &self->stored[width];
        if (more.low > UINT32_MAX || more.high <= UINT32_MAX) {
            self->cursors[width] = cursor + taken * key_bytes(width);
            *all = (extent){MIN(all->low, more.low), MAX(all->high, more.high),
                            all->odd_sum ^ more.odd_sum};
            continue;
        }
        uint64_t parted[WIDTHS][CHUNK_PAYLOAD / sizeof(uint32_t)];
        size_t wide = 0;
        for (size_t i = 0; i < taken; i++) {
            parted[NARROW][i - wide] = parted[WIDE][wide] = values[i];
            wide += values[i] > UINT32_MAX;
        }
        store(self, parted[NARROW], taken - wide);
        store(self, parted[WIDE], wide);
    }
}

void enig_worker_stop_counting(worker *self, worker *other) {
    for (size_t i = 0; self->table && i < self->table->distinct; i++) {
        histogram_slot left = *self->table->used[i];
        histogram_slot *theirs =
            other && other->table ? enig_histogram_find(other->table, left.value) : NULL;
        if (theirs) {
            theirs->count += left.count;
            continue;
        }
        uint64_t copies[128];
        for (size_t k = 0; k < MIN(left.count, COUNT_OF(copies)); k++)
            copies[k] = left.value;
        for (size_t count; (count = MIN(left.count, COUNT_OF(copies))) > 0; left.count -= count)
            store(self, copies, count);
    }
    self->table = NULL;
}

void enig_worker_add(worker *self, const uint64_t *values, size_t count) {
    size_t counted = self->table ? enig_histogram_add(self->table, values, count) : 0;
    if (counted < count)
        enig_worker_stop_counting(self, NULL);
    store(self, values + counted, count - counted);
}
