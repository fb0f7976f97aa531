#include "judge/batch.h"

#include "text/decimal.h"

#include <string.h>

uint64_t *batch_add(batch *self, size_t n) {
    size_t start = batch_total(self);
    self->start[++self->cases] = start + n;
    return self->values + start;
}

void batch_add_cases(batch *self, const batch *from, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        size_t n = batch_size(from, i);
        memcpy(batch_add(self, n), from->values + from->start[i], n * sizeof *from->values);
    }
}

position batch_position(const batch *self, size_t index, game_choice rules, uint64_t *sorted) {
    size_t n = batch_size(self, index);
    memcpy(sorted, self->values + self->start[index], n * sizeof *sorted);
    enig_sort(sorted, n);
    return position_of(rules, sorted, n);
}

span batch_text(const batch *self, char room[BATCH_TEXT_BYTES]) {
    char *out = write_decimal(room, self->cases);
    *out++ = '\n';
    for (size_t i = 0; i < self->cases; i++) {
        out = write_decimal(out, batch_size(self, i));
        for (size_t at = self->start[i]; at < self->start[i + 1]; at++) {
            *out++ = at == self->start[i] ? '\n' : ' ';
            out = write_decimal(out, self->values[at]);
        }
        *out++ = '\n';
    }
    return (span){room, (size_t)(out - room)};
}
