// Tests the case generator and the test plan.
#include "support.h"

#include "testdata/generate.h"
#include "testdata/plan.h"
#include "testdata/validate.h"

enum { MAX_SIZE = 7, GRUNDY_LIMIT = 10 };

static size_t shape_count(void) {
    size_t count = 0;
    while (case_shapes[count].name)
        count++;
    return count;
}

static bool has_name(const case_shape *shape, const char *name) {
    return strcmp(shape->name, name) == 0;
}

static void assert_ascending_up_to(const uint64_t *sorted, size_t n, uint64_t max) {
    for (size_t i = 0; i < n; i++)
        assert_in_range(sorted[i], i > 0 ? sorted[i - 1] : 1, max);
}

static void check_request(case_request request, bool is_possible, rng *random) {
    assert_int_equal(why_impossible(&request) == NULL, is_possible);
    for (size_t round = 0; is_possible && round < 3 * shape_count(); round++) {
        uint64_t values[MAX_SIZE];
        request.shape = &case_shapes[round % shape_count()];
        generate_case(&request, random, values);
        enig_sort(values, request.n);
        assert_ascending_up_to(values, request.n, request.max);
        position board = make_position(request.rules, values, request.n);
        if (request.goal == GOAL_GRUNDY)
            assert_int_equal(enig_nim_sum(&board).grundy, request.grundy);
        else
            assert_int_equal(position_wins(board), request.goal == GOAL_YES);
    }
}

// Finds by brute force which answers and Grundy values exist for n and max, and requests each one.
static void check_all_requests(game_rules rules, size_t n, uint64_t max, rng *random) {
    bool has_grundy[GRUNDY_LIMIT] = {0};
    bool has_answer[2] = {0};
    uint64_t sorted[MAX_SIZE] = {1, 1, 1, 1, 1, 1, 1};
    do {
        position board = make_position(rules, sorted, n);
        has_grundy[enig_nim_sum(&board).grundy] = true;
        has_answer[position_wins(board)] = true;
    } while (next_multiset(sorted, n, max));
    check_request((case_request){rules, NULL, n, max, .goal = GOAL_YES}, has_answer[true], random);
    check_request((case_request){rules, NULL, n, max, .goal = GOAL_NO}, has_answer[false], random);
    for (uint64_t grundy = 0; grundy < GRUNDY_LIMIT; grundy++)
        check_request((case_request){rules, NULL, n, max, GOAL_GRUNDY, .grundy = grundy},
                      has_grundy[grundy], random);
}

TEST(a_request_is_satisfied_exactly_when_some_array_satisfies_it) {
    rng random = {1};
    FOR_ALL_RULES(rules) {
        for (size_t n = 1; n <= MAX_SIZE; n++)
            for (uint64_t max = 1; max <= 6; max++)
                check_all_requests(rules, n, max, &random);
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
    if (has_name(shape, "reversed"))
        reverse(values, n);
    if (has_name(shape, "sorted") || has_name(shape, "reversed"))
        assert_ascending_up_to(values, n, max);
    size_t distinct = count_distinct(values, n);
    assert_ascending_up_to(values, n, max);
    uint64_t range = values[n - 1] - values[0];
    assert_true(!has_name(shape, "uniform") || distinct > n * 9 / 10);
    assert_true(!has_name(shape, "few") || distinct <= 7);
    assert_true(!has_name(shape, "equal") || distinct == 1);
    assert_true(!has_name(shape, "consecutive") || (range <= n + 1 && distinct >= n - 2));
    assert_true(!has_name(shape, "skewed") || values[n / 2] < max / 1000);
    assert_true(!has_name(shape, "limits") || (values[0] <= 3 && values[n - 1] >= max - 2));
    assert_true(!has_name(shape, "high-bits") || (range % 1024 == 0 && distinct > 100));
    assert_true(!has_name(shape, "low-bits") || range < 260);
}

TEST(a_case_keeps_its_shape_with_either_answer) {
    static uint64_t values[1000];
    rng random = {1};
    for (size_t round = 0; round < 20 * shape_count(); round++) {
        case_request request = {DEFAULT_RULES, &case_shapes[round % shape_count()],
                                1000 - (size_t)random_below(&random, 9),
                                random_below(&random, 2) ? CONTEST_MAX_VALUE : UINT64_MAX,
                                .goal = (case_goal)random_below(&random, 2)};
        generate_case(&request, &random, values);
        assert_has_shape(request.shape, values, request.n, request.max);
        assert_int_equal(position_wins(make_position(request.rules, values, request.n)),
                         request.goal == GOAL_YES);
    }
}

// Validates one test. For each case whose size and Grundy value are both 2^k, it also sets bit k of
// the size_t that `context` points to.
static bool validate_and_collect_powers(void *context, const test_info *test, test_input input) {
    input_error error;
    arena memory = {0};
    assert_true(*test->purpose.text);
    span text = test_input_text(&memory, &input);
    FILE *file = fmemopen((char *)text.text, text.length, "r");
    assert_true(validate_input(file, &error));
    fclose(file);
    for (size_t i = 0; i < case_count(&input); i++) {
        test_case array = case_at(&input, i);
        if ((array.n & (array.n - 1)) != 0)
            continue;
        enig_sort(array.values, array.n);
        if (reference_grundy(make_position(DEFAULT_RULES, array.values, array.n)) == array.n)
            *(size_t *)context |= array.n;
    }
    arena_free(&memory);
    test_input_free(&input);
    return true;
}

TEST(the_plan_has_only_valid_inputs_and_every_power_of_two) {
    size_t powers = 0;
    test_plan plan = {DEFAULT_RULES, 1, NO_CAPS, .has_hacks = true};
    for (size_t part = 0; part < plan_part_count(&plan); part++)
        plan_generate_part(&plan, part, validate_and_collect_powers, &powers);
    assert_int_equal(powers, (1 << 19) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_satisfied_exactly_when_some_array_satisfies_it),
        cmocka_unit_test(a_case_keeps_its_shape_with_either_answer),
        cmocka_unit_test(the_plan_has_only_valid_inputs_and_every_power_of_two)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
