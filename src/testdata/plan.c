// Generates the test plan. The problem package records a hash of every test, so the values that a
// seed gives must never change. That includes the order in which random numbers are drawn.
#include "testdata/plan.h"

#include "testdata/generate.h"

enum { MAX_CASES_WITH_CAPS = 100 };

// Collects cases into inputs, and passes each finished input to the visitor.
typedef struct {
    test_plan plan;
    rng random;
    test_info info;       // describes the input that is being built
    test_input input;     // the cases so far
    input_visitor *visit; // if NULL, all the cases stay in one input
    void *context;
    bool stopped; // the visitor wants no more tests
} test_builder;

static void finish_input(test_builder *self) {
    if (self->stopped || case_count(&self->input) == 0)
        return;
    self->stopped = !self->visit(self->context, &self->info, self->input);
    self->input = (test_input){0};
}

static void set_test_info(test_builder *self, const char *name, short_string purpose) {
    self->info.name = name;
    self->info.purpose = purpose;
}

static size_t max_cases(const test_builder *self) {
    return is_capped(self->plan.caps) ? MAX_CASES_WITH_CAPS : CONTEST_MAX_CASES;
}

// Appends a case, starting a new input if the current one is full. Returns the array for the case's
// values, or NULL if the visitor has stopped.
static uint64_t *reserve_case(test_builder *self, size_t n) {
    size_t max_values = MIN(CONTEST_MAX_TOTAL_SIZE, MAX(10 * self->plan.caps.size, 1000));
    bool is_full =
        case_count(&self->input) == max_cases(self) || value_count(&self->input) + n > max_values;
    if (is_full && self->visit)
        finish_input(self);
    return self->stopped ? NULL : test_input_add_case(&self->input, n);
}

// Generates a case within the plan's caps. The shape defaults to uniform, and `max` to the
// contest's limit. An impossible answer is replaced with the opposite one. A case with an
// impossible Grundy value is left out.
static void add_case(test_builder *self, case_request request) {
    request.rules = self->plan.rules;
    request.shape = request.shape ? request.shape : &case_shapes[0];
    request.n = MIN(request.n, self->plan.caps.size);
    request.max = MIN(request.max ? request.max : CONTEST_MAX_VALUE, self->plan.caps.value);
    if (request.goal != GOAL_GRUNDY && why_impossible(&request))
        request.goal = request.goal == GOAL_YES ? GOAL_NO : GOAL_YES;
    uint64_t *values = why_impossible(&request) ? NULL : reserve_case(self, request.n);
    if (values)
        generate_case(&request, &self->random, values);
}

static case_goal random_answer(test_builder *self) {
    return random_below(&self->random, 2) ? GOAL_YES : GOAL_NO;
}

static case_goal alternating_answer(size_t index) {
    return index % 2 == 0 ? GOAL_YES : GOAL_NO;
}

static void add_case_of_random_shape(test_builder *self, size_t n, uint64_t max) {
    const case_shape *shape = &case_shapes[random_below(&self->random, ordinary_shape_count())];
    add_case(self, (case_request){.shape = shape, .n = n, .max = max, .goal = random_answer(self)});
}

// ---- Stage 1: every small position
//
// These headings count the stages from 1, as the reports do. The code counts them from 0.

enum { SMALL_LIMIT = 7 }; // limits both n and the values

// Adds the array in ascending, descending and random order. Equal values have only one order, and
// two values have only two.
static void add_in_three_orders(test_builder *self, const uint64_t *descending, size_t n) {
    enum { ASCENDING, DESCENDING, SHUFFLED };
    int last_order = n == 2 ? DESCENDING : SHUFFLED;
    if (descending[0] == descending[n - 1])
        last_order = ASCENDING;
    for (int order = ASCENDING; order <= last_order; order++) {
        uint64_t *values = reserve_case(self, n);
        if (!values)
            return;
        memcpy(values, descending, n * sizeof *values);
        if (order == ASCENDING)
            reverse(values, n);
        if (order == SHUFFLED)
            shuffle(&self->random, values, n);
    }
}

// Adds every descending array that extends the first n values with values that sum to `remaining`.
static void add_partitions(test_builder *self, uint64_t *values, size_t n, uint64_t remaining) {
    if (remaining == 0)
        add_in_three_orders(self, values, n);
    if (n >= MIN(SMALL_LIMIT, self->plan.caps.size))
        return;
    uint64_t max_next = n > 0 ? values[n - 1] : MIN(SMALL_LIMIT, self->plan.caps.value);
    for (uint64_t next = MIN(remaining, max_next); next > 0; next--) {
        values[n] = next;
        add_partitions(self, values, n + 1, remaining - next);
    }
}

// The first few inputs are tiny, so that they need no shrinking. If a program hangs, every run
// takes the whole time limit, and there is no time to shrink a large input.
static void add_small_positions(test_builder *self, size_t part) {
    (void)part;
    uint64_t values[SMALL_LIMIT];
    set_test_info(self, "small",
                  concat("One of the tests that together hold every position of up to 7 values "
                         "from 1 to 7, in three orders, to catch wrong formulas"));
    for (unsigned sum = 1; sum <= SMALL_LIMIT * SMALL_LIMIT; sum++) {
        add_partitions(self, values, 0, sum);
        if (sum == 1 || sum == 2 || sum == 4 || sum == 12)
            finish_input(self);
    }
}

// ---- Stage 2: tiny arrays of large values

static void add_tiny_arrays(test_builder *self, size_t part) {
    enum { MAX_TINY_SIZE = 5 };
    (void)part;
    set_test_info(
        self, "tiny",
        concat("Tiny arrays of large values, to catch overflow and loops over every row"));
    for (size_t i = 0; i < max_cases(self); i++)
        add_case_of_random_shape(self, 1 + i * MAX_TINY_SIZE / max_cases(self), CONTEST_MAX_VALUE);
}

// ---- Stage 3: long and short cases in one input

// Data left over from a long case does the most harm when it resembles the next case's values, so
// some parts have only a few distinct values. A case has up to 2^size_bits values.
static const struct {
    unsigned size_bits, cases;
    uint64_t max;
} mixed_size_parts[] = {{3, 500, 3},
                        {6, 500, 9},
                        {8, 500, CONTEST_MAX_VALUE},
                        {14, 100, 99},
                        {14, 100, CONTEST_MAX_VALUE}};

static size_t count_mixed_size_parts(void) {
    return COUNT_OF(mixed_size_parts);
}

static void add_mixed_sizes(test_builder *self, size_t part) {
    uint64_t max = mixed_size_parts[part].max;
    set_test_info(self, "mixed",
                  concat("Long and short cases in random order, with values up to ",
                         format_with_commas(max).text,
                         ", to catch global variables that are not reset and reads past n"));
    for (size_t i = 0; i < MIN(mixed_size_parts[part].cases, max_cases(self)); i++) {
        size_t max_size = (size_t)2
                          << random_below(&self->random, mixed_size_parts[part].size_bits);
        add_case_of_random_shape(self, 1 + (size_t)random_below(&self->random, max_size), max);
    }
}

// ---- Stage 4: every shape at growing sizes

// The size grows by a factor of 1.5 in each round. A round combines every shape with both answers
// and four limits on the values. The larger rounds keep a random quarter of those combinations.
static void add_growing_sizes(test_builder *self, size_t part) {
    enum { FIRST_SIZE = 6, MIN_SAMPLED_SIZE = 500, END_SIZE = 10000, ROUNDS_PER_INPUT = 4 };
    (void)part;
    set_test_info(self, "growing",
                  concat("Every shape at medium sizes, with both answers, to catch bugs that "
                         "appear only above a certain size"));
    size_t shape_count = ordinary_shape_count();
    size_t rounds = 0;
    for (size_t size = FIRST_SIZE; size < MIN(END_SIZE, self->plan.caps.size); size += size / 2) {
        const uint64_t maxima[] = {3, size, 100000, CONTEST_MAX_VALUE};
        for (size_t i = 0; i < COUNT_OF(maxima) * shape_count * 2; i++) {
            size_t n = size + (size_t)random_below(&self->random, size / 2);
            if (size < MIN_SAMPLED_SIZE || random_below(&self->random, 4) == 0)
                add_case(self, (case_request){.shape = &case_shapes[i / 2 % shape_count],
                                              .n = n,
                                              .max = maxima[i / 2 / shape_count],
                                              .goal = alternating_answer(i)});
        }
        rounds++;
        if (rounds % ROUNDS_PER_INPUT == 0)
            finish_input(self);
    }
}

// ---- Stage 5: Grundy values that are powers of two

static void add_powers_of_two(test_builder *self, size_t part) {
    enum { LAST_POWER_IN_FIRST_INPUT = 1 << 12 };
    (void)part;
    set_test_info(self, "powers",
                  concat("Grundy values that are powers of two, to catch an xor that is kept in "
                         "too few bits"));
    for (size_t power = 1; power <= self->plan.caps.size; power *= 2) {
        for (size_t n = power; n <= power + 1; n++)
            add_case(self, (case_request){.n = n, .goal = GOAL_GRUNDY, .grundy = power});
        if (power == LAST_POWER_IN_FIRST_INPUT)
            finish_input(self);
    }
}

// ---- Stage 6: the maximum number of cases

enum { EQUAL_SIZES_PART, HUGE_FIRST_CASE_PART, HUGE_LAST_CASE_PART, MANY_CASES_PART_COUNT };

static size_t count_many_cases_parts(void) {
    return MANY_CASES_PART_COUNT;
}

static void add_many_cases(test_builder *self, size_t part) {
    size_t cases = max_cases(self);
    if (part == EQUAL_SIZES_PART) {
        set_test_info(self, "many",
                      concat("The maximum number of cases, to catch code that clears or sorts a "
                             "full-size array for each case"));
        for (size_t i = 0; i < cases; i++)
            add_case_of_random_shape(self, CONTEST_MAX_TOTAL_SIZE / CONTEST_MAX_CASES,
                                     CONTEST_MAX_VALUE);
        return;
    }
    set_test_info(self, "many",
                  concat("The maximum number of cases, of which the ",
                         part == HUGE_LAST_CASE_PART ? "last" : "first",
                         " is huge, to catch code whose work for each case depends on the "
                         "largest n"));
    size_t huge_index = part == HUGE_LAST_CASE_PART ? cases - 1 : 0;
    size_t huge_size = CONTEST_MAX_TOTAL_SIZE - 2 * (cases - 1);
    for (size_t i = 0; i < cases; i++)
        add_case(self,
                 (case_request){.n = i == huge_index ? huge_size : 2, .goal = random_answer(self)});
}

// ---- Stage 7: every shape at the maximum size

// A sort hack gets an odd size, so that it works whichever way the quicksort rounds its middle
// index. It also gets smaller values, which a program reads faster.
static void add_max_size_case(test_builder *self, const case_shape *shape, case_goal answer) {
    bool is_sort_hack = shape->hack == SORT_HACK;
    set_test_info(self, shape->name,
                  concat("One case of the maximum size, with the answer ",
                         answer == GOAL_YES ? "YES" : "NO", ": ", shape->purpose));
    size_t n = is_sort_hack ? CONTEST_MAX_TOTAL_SIZE - 1 : CONTEST_MAX_TOTAL_SIZE;
    uint64_t max = is_sort_hack ? 3 * CONTEST_MAX_TOTAL_SIZE : CONTEST_MAX_VALUE;
    add_case(self, (case_request){.shape = shape, .n = n, .max = max, .goal = answer});
}

// Each shape has two parts, one for each answer.
static size_t count_max_size_parts(void) {
    return 2 * ordinary_shape_count();
}

static void add_max_size_shape(test_builder *self, size_t part) {
    add_max_size_case(self, &case_shapes[part / 2], alternating_answer(part));
}

// ---- Stage 8: hacks

// The C++ hash tables to target. A growing table passes through many bucket counts, and the list
// has a few that allow a long chain. If a program calls reserve(n) for each case, the test chooses
// the bucket count through n: reserve(p - 1) gives p buckets if p is prime, in both GCC and libc++.
static const struct {
    const char *shape;
    uint64_t buckets;
    size_t n;
    const char *occurs_when; // when a table has that many buckets, for the report
} hash_tables[] = {
    {"gcc-hash", 42043, CONTEST_MAX_TOTAL_SIZE, "in GCC 10 and later"},
    {"gcc-hash", 85229, CONTEST_MAX_TOTAL_SIZE, "in GCC 10 and later"},
    {"gcc-hash", 172933, CONTEST_MAX_TOTAL_SIZE, "in GCC 10 and later"},
    {"gcc-hash", 53201, CONTEST_MAX_TOTAL_SIZE, "in GCC 7 and 8"},
    {"gcc-hash", 107897, CONTEST_MAX_TOTAL_SIZE, "in GCC 7 and 8"},
    {"gcc-hash", 62233, CONTEST_MAX_TOTAL_SIZE, "in GCC 9, and before 7"},
    {"gcc-hash", 126271, CONTEST_MAX_TOTAL_SIZE, "in GCC 9, and before 7"},
    {"gcc-hash", 78779, CONTEST_MAX_TOTAL_SIZE, "in GCC after reserve(1024)"},
    {"gcc-hash", 51437, CONTEST_MAX_TOTAL_SIZE, "in Clang's libc++"},
    {"gcc-hash", 65536, CONTEST_MAX_TOTAL_SIZE, "in libc++ after reserve() of a power of two"},
    {"sparse-hash", 78779, CONTEST_MAX_TOTAL_SIZE, "in GCC after reserve(1024)"},
    {"sparse-hash", 72817, CONTEST_MAX_TOTAL_SIZE, "in GCC after reserve(4096)"},
    {"sparse-hash", 62233, CONTEST_MAX_TOTAL_SIZE, "in GCC with no reserve()"},
    {"reserved-hash", 65536, CONTEST_MAX_TOTAL_SIZE, "in libc++ with a max_load_factor of 0.25"},
    {"reserved-hash", 30727, 30726, "after reserve(n)"},
    {"reserved-hash", 42043, 42042 / 2, "after reserve(2 * n)"},
    {"reserved-hash", 324503, CONTEST_MAX_TOTAL_SIZE, "in GCC after reserve(300000)"},
};

// Against a growing table, the answer NO would need padding, which weakens the hack. So those cases
// have the answer YES. Against a reserved table, every case but the second has the answer NO.
static void add_hash_table_hack(test_builder *self, size_t table_index) {
    const case_shape *shape = find_shape(hash_tables[table_index].shape);
    size_t n = hash_tables[table_index].n;
    uint64_t buckets = hash_tables[table_index].buckets;
    size_t cases = CONTEST_MAX_TOTAL_SIZE / n;
    set_test_info(self, shape->name,
                  concat(format_count(cases, "case").text, " of ", format_with_commas(n).text,
                         " values: ", shape->purpose, ". The hack targets a table with ",
                         format_with_commas(buckets).text, " buckets, which occurs ",
                         hash_tables[table_index].occurs_when));
    bool is_growing_table = shape->generate_hack_keys != NULL;
    for (size_t i = 0; i < cases; i++)
        add_case(self, (case_request){.shape = shape,
                                      .n = n,
                                      .goal = is_growing_table || i == 1 ? GOAL_YES : GOAL_NO,
                                      .buckets = buckets,
                                      .omits_padding = is_growing_table});
}

// Returns one of the hacks that target no bucket count, or NULL if `index` is past the last one.
static const case_shape *hack_without_buckets_at(size_t index) {
    for (const case_shape *shape = case_shapes; shape->name; shape++) {
        if (shape->hack == NO_HACK || shape->default_buckets != 0)
            continue;
        if (index == 0)
            return shape;
        index--;
    }
    return NULL;
}

// Each hash table has one part. Each other hack has two parts, one for each answer.
static size_t count_hack_parts(void) {
    size_t other_hacks = 0;
    while (hack_without_buckets_at(other_hacks))
        other_hacks++;
    return COUNT_OF(hash_tables) + 2 * other_hacks;
}

static void add_hack(test_builder *self, size_t part) {
    self->info.is_hack = true;
    if (part < COUNT_OF(hash_tables))
        add_hash_table_hack(self, part);
    else
        add_max_size_case(self, hack_without_buckets_at((part - COUNT_OF(hash_tables)) / 2),
                          alternating_answer(part));
}

// ---- The list of stages

static size_t count_one_part(void) {
    return 1;
}

enum { MAX_SIZE_STAGE = 6, HACK_STAGE };

static const struct {
    size_t (*count_parts)(void);
    void (*add_part)(test_builder *self, size_t part); // `part` is counted within the stage
    const char *name;
} stages[] = {
    {count_one_part, add_small_positions, "every position of up to 7 values from 1 to 7"},
    {count_one_part, add_tiny_arrays, "tiny arrays of large values"},
    {count_mixed_size_parts, add_mixed_sizes, "long and short cases in one input"},
    {count_one_part, add_growing_sizes, "every shape of array, at growing sizes"},
    {count_one_part, add_powers_of_two, "Grundy values that are powers of two"},
    {count_many_cases_parts, add_many_cases, "the maximum number of cases"},
    [MAX_SIZE_STAGE] = {count_max_size_parts, add_max_size_shape,
                        "every shape of array, at the maximum size"},
    [HACK_STAGE] = {count_hack_parts, add_hack, "hacks against hash tables and quicksort"}};

size_t plan_stage_count(const test_plan *self) {
    return self->has_hacks ? HACK_STAGE + 1 : HACK_STAGE;
}

const char *plan_stage_name(size_t stage) {
    return stages[stage].name;
}

static size_t count_parts_before(size_t stage) {
    size_t count = 0;
    for (size_t earlier = 0; earlier < stage; earlier++)
        count += stages[earlier].count_parts();
    return count;
}

size_t plan_part_count(const test_plan *self) {
    return count_parts_before(plan_stage_count(self));
}

size_t plan_first_max_size_part(void) {
    return count_parts_before(MAX_SIZE_STAGE);
}

void plan_generate_part(const test_plan *self, size_t part, input_visitor *visit, void *context) {
    test_builder builder = {.plan = *self, .visit = visit, .context = context};
    // The plan's seed starts a sequence of random numbers, which are the seeds of the parts.
    rng seeds = {self->seed};
    for (size_t i = 0; i <= part; i++)
        builder.random.state = random_bits(&seeds);
    size_t stage = 0;
    while (count_parts_before(stage + 1) <= part)
        stage++;
    builder.info.stage = stage;
    stages[stage].add_part(&builder, part - count_parts_before(stage));
    finish_input(&builder);
}

// ---- Extra inputs, for diagnosing a failure

enum { SHORT_CASE_COUNT = 100, MAX_SHORT_CASE_SIZE = 8 };

test_input plan_short_cases(const test_plan *self) {
    static const uint64_t maxima[] = {2, 3, 5, 9, 14, 30, 300};
    test_builder builder = {.plan = *self, .random = {self->seed}};
    for (size_t i = 0; i < SHORT_CASE_COUNT; i++)
        add_case_of_random_shape(&builder, 1 + i % MAX_SHORT_CASE_SIZE,
                                 maxima[i % COUNT_OF(maxima)]);
    return builder.input;
}

// Adding an offset of 10 or 100 gives every value of a case two digits or three. An even offset
// keeps the parity of every gap, so both answers stay common.
test_input plan_short_cases_with_equal_digit_counts(const test_plan *self) {
    static const struct { uint64_t max, offset; } ranges[] = {{9, 0}, {30, 10}, {300, 100}};
    test_builder builder = {.plan = *self, .random = {self->seed}};
    for (size_t i = 0; i < SHORT_CASE_COUNT; i++) {
        size_t range = i % COUNT_OF(ranges);
        if (ranges[range].max + ranges[range].offset > self->caps.value)
            range = 0;
        size_t start = value_count(&builder.input);
        add_case_of_random_shape(&builder, 1 + i % MAX_SHORT_CASE_SIZE, ranges[range].max);
        for (size_t j = start; j < value_count(&builder.input); j++)
            builder.input.values.values[j] += ranges[range].offset;
    }
    return builder.input;
}

test_input plan_random_case(const test_plan *self, size_t n) {
    test_builder builder = {.plan = *self, .random = {self->seed}};
    builder.plan.caps.size = n;
    add_case(&builder, (case_request){.n = n, .goal = GOAL_NO});
    return builder.input;
}
