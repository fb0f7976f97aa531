#include "testdata/test_input.h"

#include "input/case_reader.h"
#include "lib/text/decimal.h"

void batch_free(batch *self) {
    free(self->values.values);
    free(self->ends.values);
    *self = (batch){0};
}

batch_case batch_at(const batch *self, size_t index) {
    size_t start = index > 0 ? (size_t)self->ends.values[index - 1] : 0;
    return (batch_case){self->values.values + start, (size_t)self->ends.values[index] - start};
}

uint64_t *batch_add(batch *self, size_t n) {
    size_t start = batch_total(self);
    uint64_t end = start + n;
    if (!list_reserve(&self->values, start + n) || !list_append(&self->ends, &end, 1))
        out_of_memory();
    self->values.count += n;
    return self->values.values + start;
}

void batch_add_cases(batch *self, const batch *from, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        batch_case each = batch_at(from, i);
        memcpy(batch_add(self, each.n), each.values, each.n * sizeof *each.values);
    }
}

batch batch_part(const batch *from, size_t first, size_t end) {
    batch made = {0};
    batch_add_cases(&made, from, first, end);
    return made;
}

static void ignore_progress(void *context, uint64_t offset) {
    (void)context;
    (void)offset;
}

bool batch_read(batch *self, int fd, input_fault *fault) {
    static case_reader reader; // too large for some stacks
    value_list one = {0};
    bool good = cases_open(&reader, fd, ignore_progress, NULL);
    while (good && reader.case_number < reader.cases) {
        good = cases_next(&reader) && cases_collect(&reader, &one);
        uint64_t *values = batch_add(self, one.count);
        for (size_t i = 0; i < one.count; i++)
            values[i] = one.values[i];
    }
    free(one.values);
    good = good && cases_close(&reader);
    *fault = reader.fault;
    return good;
}

// By the tuned solver, since sorting each large input would take as long as a fast program does.
bool case_is_won(batch_case which, game_rules rules) {
    bool wins;
    if (enig_wins(rules.game->id, rules.convention, which.values, which.n, 1, &wins) != ENIG_OK)
        out_of_memory();
    return wins;
}

uint64_t case_grundy(batch_case which, game_rules rules) {
    uint64_t grundy;
    if (enig_grundy(rules.game->id, which.values, which.n, 1, &grundy) != ENIG_OK)
        out_of_memory();
    return grundy;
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

span batch_text(arena *memory, const batch *self) {
    size_t numbers = 1 + batch_cases(self) + batch_total(self);
    if (numbers > SIZE_MAX / 2 / (DECIMAL_DIGITS + 2))
        out_of_memory();
    char *text = arena_take(memory, numbers * (DECIMAL_DIGITS + 2));
    char *out = write_values(text, &(uint64_t){batch_cases(self)}, 1, true);
    for (size_t i = 0; i < batch_cases(self); i++) {
        batch_case each = batch_at(self, i);
        out = write_values(out, &(uint64_t){each.n}, 1, true);
        out = write_values(out, each.values, each.n, true);
        if (each.n == 0)
            *out++ = '\n';
    }
    *out = '\0';
    return (span){text, (size_t)(out - text)};
}
