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

void test_input_add_cases(test_input *self, const test_input *from, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        test_case each = case_at(from, i);
        memcpy(test_input_add_case(self, each.n), each.values, each.n * sizeof *each.values);
    }
}

test_input test_input_slice(const test_input *from, size_t first, size_t end) {
    test_input made = {0};
    test_input_add_cases(&made, from, first, end);
    return made;
}

static void ignore_progress(void *context, uint64_t offset) {
    (void)context;
    (void)offset;
}

bool test_input_read(test_input *self, int fd, input_error *fault) {
    static case_reader reader; // too large for some stacks
    value_list one = {0};
    bool good = cases_open(&reader, fd, ignore_progress, NULL);
    while (good && reader.case_number < reader.cases) {
        good = cases_next(&reader) && cases_copy_values(&reader, &one);
        uint64_t *values = test_input_add_case(self, one.count);
        for (size_t i = 0; i < one.count; i++)
            values[i] = one.values[i];
    }
    free(one.values);
    good = good && cases_close(&reader);
    *fault = reader.fault;
    return good;
}

// By the tuned solver, since sorting each large input would take as long as a fast program does.
bool first_player_wins(test_case which, game_rules rules) {
    bool wins;
    if (enig_wins(rules.game->id, rules.convention, which.values, which.n, 1, &wins) != ENIG_OK)
        out_of_memory();
    return wins;
}

uint64_t case_grundy(test_case which, game_rules rules) {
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

span test_input_text(arena *memory, const test_input *self) {
    size_t numbers = 1 + case_count(self) + value_count(self);
    if (numbers > SIZE_MAX / 2 / (DECIMAL_DIGITS + 2))
        out_of_memory();
    char *text = arena_alloc(memory, numbers * (DECIMAL_DIGITS + 2));
    char *out = write_values(text, &(uint64_t){case_count(self)}, 1, true);
    for (size_t i = 0; i < case_count(self); i++) {
        test_case each = case_at(self, i);
        out = write_values(out, &(uint64_t){each.n}, 1, true);
        out = write_values(out, each.values, each.n, true);
        if (each.n == 0)
            *out++ = '\n';
    }
    *out = '\0';
    return (span){text, (size_t)(out - text)};
}
