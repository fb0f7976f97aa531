// Sorted runs: reading a value from one, folding one, and joining what neighbours fold to.
#include "rank/kernel.h"

#include <assert.h>

run enig_run_of_histogram(histogram *table, scratch *room) {
    run made = {0, 0, room->counts.values, WIDE, table->distinct, room->counts.ends};
    for (size_t i = 0; i < made.distinct; i++)
        room->counts.values[i] = table->used[i]->value;
    enig_sort(room->counts.values, made.distinct);
    for (size_t i = 0; i < made.distinct; i++)
        room->counts.ends[i] = made.count +=
            enig_histogram_find(table, room->counts.values[i])->count;
    return made;
}

uint64_t enig_run_value(const run *of, size_t place) {
    assert(place - of->first < of->count);
    size_t index = of->distinct > 0 ? 0 : place - of->first;
    for (size_t left = of->distinct; left > 1; left -= left / 2)
        index += of->ends[index + left / 2 - 1] <= place - of->first ? left / 2 : 0;
    return key_at(of->keys, of->width, index);
}

void enig_summary_join(summary *total, summary next, size_t place, const folding *how) {
    assert(total->highest <= next.lowest);
    add_heaps(&total->sum, how->game->heaps(how->n - place, next.lowest, total->highest));
    total->sum.grundy ^= next.sum.grundy;
    total->sum.big_heaps += next.sum.big_heaps;
    total->sum.size_bits |= next.sum.size_bits;
    total->highest = next.highest;
}

summary enig_run_fold(const run *of, const folding *how) {
    size_t keys = of->distinct > 0 ? of->distinct : of->count, rank = how->n - of->first;
    summary made = {{0}, key_at(of->keys, of->width, 0), key_at(of->keys, of->width, keys - 1)};
    for (size_t i = 1; i < keys; i++)
        assert(key_at(of->keys, of->width, i - 1) <= key_at(of->keys, of->width, i));
    if (of->distinct == 0 && rank == (uint32_t)rank) {
        how->folds[of->width]((const char *)of->keys + key_bytes(of->width), of->keys, keys - 1,
                              rank - 1, false, &made.sum);
        return made;
    }
    for (size_t i = 0, start = 0, end; i < keys; i++, start = end) {
        uint64_t value = key_at(of->keys, of->width, i);
        end = of->distinct > 0 ? of->ends[i] : i + 1;
        if (i > 0)
            add_heaps(&made.sum,
                      how->game->heaps(rank - start, value, key_at(of->keys, of->width, i - 1)));
        heap repeated = how->game->heaps(rank - start - 1, value, value);
        add_heaps(&made.sum, (heap){repeated.size, repeated.copies * (end - start - 1)});
    }
    return made;
}
