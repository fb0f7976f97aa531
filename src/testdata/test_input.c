// Builds, reads and writes contest inputs, and computes their expected answers.
#include "testdata/test_input.h"

#include "input/case_reader.h"
#include "lib/text/decimal.h"

void test_input_free(test_input *self) {
    free(self->values.values);
    free(self->ends.values);
    *self = (test_input){0};
}

test_case case_at(const test_input *self, size_t index) {
    size_t start = index > 0 ? (size_t)self->ends.values[index - 1] : 0;
    return (test_case){self->values.values + start, (size_t)self->ends.values[index] - start};
}

uint64_t *test_input_add_case(test_input *self, size_t n) {
    size_t start = value_count(self);
    uint64_t end = start + n;
    if (!list_reserve(&self->values, start + n) || !list_append(&self->ends, &end, 1))
        out_of_memory();
    self->values.count += n;
    return self->values.values + start;
}

void test_input_add_cases(test_input *self, const test_input *other, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        test_case array = case_at(other, i);
        memcpy(test_input_add_case(self, array.n), array.values, array.n * sizeof *array.values);
    }
}

test_input test_input_slice(const test_input *other, size_t first, size_t end) {
    test_input slice = {0};
    test_input_add_cases(&slice, other, first, end);
    return slice;
}

static void ignore_progress(void *context, uint64_t offset) {
    (void)context;
    (void)offset;
}

bool test_input_read(test_input *self, int fd, input_error *error) {
    static case_reader reader; // This is too large for some stacks.
    value_list case_values = {0};
    bool ok = cases_open(&reader, fd, ignore_progress, NULL);
    while (ok && reader.case_number < reader.case_count) {
        ok = cases_next(&reader) && cases_copy_values(&reader, &case_values);
        uint64_t *values = test_input_add_case(self, case_values.count);
        for (size_t i = 0; i < case_values.count; i++)
            values[i] = case_values.values[i];
    }
    free(case_values.values);
    ok = ok && cases_close(&reader);
    *error = reader.error;
    return ok;
}

// This uses the library's fast solver. Sorting each large input would take as long as running a
// fast submission on it.
bool first_player_wins(test_case array, game_rules rules) {
    bool wins;
    if (enig_wins(rules.game->id, rules.convention, array.values, array.n, 1, &wins) != ENIG_OK)
        out_of_memory();
    return wins;
}

uint64_t case_grundy(test_case array, game_rules rules) {
    uint64_t grundy;
    if (enig_grundy(rules.game->id, array.values, array.n, 1, &grundy) != ENIG_OK)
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

span test_input_text(arena *memory, const test_input *self) {
    size_t number_count = 1 + case_count(self) + value_count(self);
    if (number_count > SIZE_MAX / 2 / (MAX_DECIMAL_DIGITS + 2))
        out_of_memory();
    char *text = arena_alloc(memory, number_count * (MAX_DECIMAL_DIGITS + 2));
    char *out = write_values(text, &(uint64_t){case_count(self)}, 1, true);
    for (size_t i = 0; i < case_count(self); i++) {
        test_case array = case_at(self, i);
        out = write_values(out, &(uint64_t){array.n}, 1, true);
        out = write_values(out, array.values, array.n, true);
        if (array.n == 0)
            *out++ = '\n';
    }
    *out = '\0';
    return (span){text, (size_t)(out - text)};
}
