// Steering, the generator, and the inputs of `stress`.
#include "support.h"

#include "testdata/generate.h"
#include "testdata/plan.h"
#include "testdata/validate.h"

enum { MOST = 7, TARGETS = 10 };

static size_t shape_count(void) {
    size_t count = 0;
    while (case_shapes[count].name)
        count++;
    return count;
}

static bool is(const case_shape *shape, const char *name) {
    return strcmp(shape->name, name) == 0;
}

static void assert_ascends_within(const uint64_t *sorted, size_t n, uint64_t max) {
    for (size_t i = 0; i < n; i++)
        assert_in_range(sorted[i], i > 0 ? sorted[i - 1] : 1, max);
}

static void check_request(case_request request, bool possible, rng *random) {
    assert_int_equal(why_impossible(&request) == NULL, possible);
    for (size_t round = 0; possible && round < 3 * shape_count(); round++) {
        uint64_t values[MOST];
        request.shape = &case_shapes[round % shape_count()];
        generate_case(&request, random, values);
        enig_sort(values, request.n);
        assert_ascends_within(values, request.n, request.max);
        position at = position_of(request.rules, values, request.n);
        if (request.aim == AIM_GRUNDY)
            assert_int_equal(enig_nim_sum(&at).grundy, request.grundy);
        else
            assert_int_equal(position_wins(at), request.aim == AIM_YES);
    }
}

static void check_size(game_rules rules, size_t n, uint64_t max, rng *random) {
    bool has_grundy[TARGETS] = {0}, has_verdict[2] = {0};
    uint64_t sorted[MOST] = {1, 1, 1, 1, 1, 1, 1};
    do {
        position at = position_of(rules, sorted, n);
        has_grundy[enig_nim_sum(&at).grundy] = true;
        has_verdict[position_wins(at)] = true;
    } while (next_multiset(sorted, n, max));
    check_request((case_request){rules, 0, n, max, .aim = AIM_YES}, has_verdict[true], random);
    check_request((case_request){rules, 0, n, max, .aim = AIM_NO}, has_verdict[false], random);
    for (uint64_t grundy = 0; grundy < TARGETS; grundy++)
        check_request((case_request){rules, 0, n, max, AIM_GRUNDY, .grundy = grundy},
                      has_grundy[grundy], random);
}

TEST(a_request_is_met_unless_no_array_meets_it) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (size_t n = 1; n <= MOST; n++)
            for (uint64_t max = 1; max <= 6; max++)
                check_size(rules, n, max, &random);
    }
}

static size_t count_distinct(uint64_t *values, size_t n) {
    size_t distinct = 0;
    enig_sort(values, n);
    for (size_t i = 0; i < n; i++)
        distinct += i == 0 || values[i] > values[i - 1];
    return distinct;
}

static void assert_has_shape(const case_shape *shape, uint64_t *values, size_t n, uint64_t max) {
    if (is(shape, "reversed"))
        reverse(values, n);
    if (is(shape, "sorted") || is(shape, "reversed"))
        assert_ascends_within(values, n, max);
    size_t distinct = count_distinct(values, n);
    assert_ascends_within(values, n, max);
    uint64_t range = values[n - 1] - values[0];
    assert_true(!is(shape, "uniform") || distinct > n * 9 / 10);
    assert_true(!is(shape, "few") || distinct <= 7);
    assert_true(!is(shape, "equal") || distinct == 1);
    assert_true(!is(shape, "consecutive") || (range <= n + 1 && distinct >= n - 2));
    assert_true(!is(shape, "skewed") || values[n / 2] < max / 1000);
    assert_true(!is(shape, "limits") || (values[0] <= 3 && values[n - 1] >= max - 2));
    assert_true(!is(shape, "high-bits") || (range % 1024 == 0 && distinct > 100));
    assert_true(!is(shape, "low-bits") || range < 260);
}

TEST(a_shape_survives_either_answer) {
    static uint64_t values[1000];
    rng random = {1};
    for (size_t round = 0; round < 20 * shape_count(); round++) {
        case_request request = {MAIN_RULES, &case_shapes[round % shape_count()],
                                1000 - (size_t)random_below(&random, 9),
                                random_below(&random, 2) ? CONTEST_MAX_VALUE : UINT64_MAX,
                                .aim = (case_aim)random_below(&random, 2)};
        generate_case(&request, &random, values);
        assert_has_shape(request.shape, values, request.n, request.max);
        assert_int_equal(position_wins(position_of(request.rules, values, request.n)),
                         request.aim == AIM_YES);
    }
}

// Gathers in *context the powers of two that are the Grundy value of a case of that size.
static bool inspect(void *context, const test_info *step, test_input input) {
    input_error fault;
    arena memory = {0};
    assert_true(*step->purpose.text);
    span text = test_input_text(&memory, &input);
    FILE *file = fmemopen((char *)text.text, text.length, "r");
    assert_true(validate_input(file, &fault));
    fclose(file);
    for (size_t i = 0; i < case_count(&input); i++) {
        test_case each = case_at(&input, i);
        if ((each.n & (each.n - 1)) != 0)
            continue;
        enig_sort(each.values, each.n);
        if (plain_grundy(position_of(MAIN_RULES, each.values, each.n)) == each.n)
            *(size_t *)context |= each.n;
    }
    arena_free(&memory);
    test_input_free(&input);
    return true;
}

TEST(stress_sends_valid_input_with_every_power_of_two) {
    size_t powers = 0;
    test_plan all = {MAIN_RULES, 1, NO_CAPS, .has_hacks = true};
    for (size_t part = 0; part < plan_part_count(&all); part++)
        plan_generate_part(&all, part, inspect, &powers);
    assert_int_equal(powers, (1 << 19) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_met_unless_no_array_meets_it),
        cmocka_unit_test(a_shape_survives_either_answer),
        cmocka_unit_test(stress_sends_valid_input_with_every_power_of_two)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
