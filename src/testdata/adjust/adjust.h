// Adjusts the values of an array until it has a chosen Grundy value. Each game has its own method.
#ifndef TESTDATA_ADJUST_ADJUST_H
#define TESTDATA_ADJUST_ADJUST_H

#include "lib/game/nim.h"

typedef struct {
    // Returns the reason why no array of n values from 1 to `max` has the Grundy value, or NULL if
    // some array has it.
    const char *(*why_grundy_is_unreachable)(size_t n, uint64_t max, uint64_t grundy);
    // Changes the array's Grundy value from `current` to `target`, which must be different and
    // reachable. The values stay ascending, and from 1 to `max`. They should change as little as
    // possible, so that the array keeps its shape.
    void (*adjust)(uint64_t *sorted, size_t n, uint64_t max, uint64_t current, uint64_t target);
    // In a hash hack, the `padding` largest values are not part of the hack, and may be changed
    // freely (see shapes.c). Returns true if adjust() would leave all, or almost all, of the other
    // values unchanged.
    bool (*fits_in_padding)(uint64_t current, uint64_t target, size_t padding);
} grundy_adjuster;

const grundy_adjuster *grundy_adjuster_for(const nim_game *game);

// Gives the array the Grundy value `target`. The array must have n > 0 ascending values from 1 to
// `max`, and it keeps those properties. If no such array has that Grundy value, this returns false
// and changes nothing.
static inline bool adjust_to_grundy(const nim_game *game, uint64_t *sorted, size_t n, uint64_t max,
                                    uint64_t target) {
    const grundy_adjuster *adjuster = grundy_adjuster_for(game);
    if (adjuster->why_grundy_is_unreachable(n, max, target))
        return false;
    uint64_t current = enig_nim_grundy(&(position){game, ENIG_NORMAL, sorted, n});
    if (current != target)
        adjuster->adjust(sorted, n, max, current, target);
    return true;
}

#endif
