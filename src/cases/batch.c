#include "cases/batch.h"

#include "system/system.h"

#include <errno.h>
#include <string.h>

bool batch_open(batch *self, size_t cases, size_t values) {
    cases = MAX(cases, CONTEST_CASES);
    values = MAX(values, CONTEST_VALUES);
    uint64_t text_bytes = ((uint64_t)2 * cases + values + 1) * (DECIMAL_DIGITS + 1);
    if (text_bytes > SIZE_MAX / 2)
        return false;
    *self = (batch){.start = allocate_apart((cases + 1) * sizeof *self->start),
                    .values = allocate_apart(values * sizeof *self->values),
                    .sorted = allocate_apart(values * sizeof *self->sorted),
                    .text = allocate_apart((size_t)text_bytes)};
    return self->start && self->values && self->sorted && self->text;
}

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

position batch_position(const batch *self, size_t index, game_rules rules) {
    size_t n = batch_size(self, index);
    uint64_t *sorted = self->sorted;
    memcpy(sorted, self->values + self->start[index], n * sizeof *sorted);
    enig_sort(sorted, n);
    return position_of(rules, sorted, n);
}

char *write_values(char *out, const uint64_t *values, size_t count, bool ends_line) {
    for (size_t i = 0; i < count; i++) {
        out = write_decimal(out, values[i]);
        *out++ = ' ';
    }
    if (count > 0 && ends_line)
        out[-1] = '\n';
    return out;
}

span batch_text(const batch *self) {
    char *out = write_values(self->text, &(uint64_t){self->cases}, 1, true);
    for (size_t i = 0; i < self->cases; i++) {
        out = write_values(out, &(uint64_t){batch_size(self, i)}, 1, true);
        out = write_values(out, self->values + self->start[i], batch_size(self, i), true);
        if (batch_size(self, i) == 0)
            *out++ = '\n';
    }
    return (span){self->text, (size_t)(out - self->text)};
}

// A new file each time: some file systems flush one that is emptied and written again.
int write_file(const char *path, span text) {
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file)
        return errno;
    bool written = fwrite(text.text, 1, text.length, file) == text.length;
    return fclose(file) == 0 && written ? 0 : errno;
}
