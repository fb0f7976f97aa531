#include "testdata/plan.h"

#include "testdata/generate.h"

typedef struct {
    test_plan of;
    rng random;
    test_info step;
    test_input input;
    input_visitor *visit;
    void *context;
    bool stopped;
} planner;

static void send(planner *self) {
    if (self->stopped || case_count(&self->input) == 0)
        return;
    self->stopped = !self->visit(self->context, &self->step, self->input);
    self->input = (test_input){0};
}

static void describe(planner *self, const char *name, short_string purpose) {
    self->step.name = name;
    self->step.purpose = purpose;
}

static size_t most_cases(const planner *self) {
    return is_capped(self->of.most) ? CAPPED_CASES : CONTEST_MAX_CASES;
}

// The place for a new case, or NULL once the plan is stopped. A full file is sent first.
static uint64_t *new_case(planner *self, size_t n) {
    size_t most_values = MIN(CONTEST_MAX_TOTAL_SIZE, MAX(10 * self->of.most.size, 1000));
    bool is_full =
        case_count(&self->input) == most_cases(self) || value_count(&self->input) + n > most_values;
    if (is_full && self->visit)
        send(self);
    return self->stopped ? NULL : test_input_add_case(&self->input, n);
}

// No shape is the uniform one, and a `max` of 0 is the most. Where an answer cannot be had, the
// case has the other.
static void add(planner *self, case_request request) {
    request.rules = self->of.rules;
    request.shape = request.shape ? request.shape : case_shapes;
    request.n = MIN(request.n, self->of.most.size);
    request.max = MIN(request.max ? request.max : CONTEST_MAX_VALUE, self->of.most.value);
    if (request.aim != AIM_GRUNDY && why_impossible(&request))
        request.aim = request.aim == AIM_YES ? AIM_NO : AIM_YES;
    uint64_t *values = why_impossible(&request) ? NULL : new_case(self, request.n);
    if (values)
        generate_case(&request, &self->random, values);
}

static case_aim either_answer(planner *self) {
    return random_below(&self->random, 2) ? AIM_YES : AIM_NO;
}

static void add_any(planner *self, size_t n, uint64_t max) {
    const case_shape *shape = &case_shapes[random_below(&self->random, plain_shape_count())];
    add(self, (case_request){.shape = shape, .n = n, .max = max, .aim = either_answer(self)});
}

// ---- The stages. Each adds one of its parts.

static size_t one_part(void) {
    return 1;
}

enum { SMALL = 7 };

static void add_in_three_orders(planner *self, const uint64_t *descending, size_t n) {
    int orders = descending[0] == descending[n - 1] ? 1 : n == 2 ? 2 : 3;
    for (int order = 0; order < orders; order++) {
        uint64_t *values = new_case(self, n);
        if (!values)
            return;
        memcpy(values, descending, n * sizeof *values);
        if (order == 0)
            reverse(values, n);
        if (order == 2)
            shuffle(&self->random, values, n);
    }
}

// Every way to go on from n descending values, with values that add up to `rest`.
static void add_partitions(planner *self, uint64_t *values, size_t n, uint64_t rest) {
    if (rest == 0)
        add_in_three_orders(self, values, n);
    uint64_t largest = n > 0 ? values[n - 1] : MIN(SMALL, self->of.most.value);
    for (uint64_t next = MIN(rest, largest); next > 0 && n < MIN(SMALL, self->of.most.size);
         next--) {
        values[n] = next;
        add_partitions(self, values, n + 1, rest - next);
    }
}

// The first runs are tiny, because a program that hangs leaves no time for shrinking.
static void small_positions(planner *self, size_t part) {
    (void)part;
    uint64_t values[SMALL];
    describe(self, "small",
             concat("Part of all the positions of up to 7 values from 1 to 7, in three orders: "
                    "any wrong formula fails one"));
    for (unsigned sum = 1; sum <= SMALL * SMALL; sum++) {
        add_partitions(self, values, 0, sum);
        if (sum == 1 || sum == 2 || sum == 4 || sum == 12)
            send(self);
    }
}

static void tiny_arrays(planner *self, size_t part) {
    (void)part;
    describe(self, "tiny",
             concat("Tiny arrays of large values, against overflow and against work for each row"));
    for (size_t i = 0; i < most_cases(self); i++)
        add_any(self, 1 + i * 5 / most_cases(self), 0);
}

// What a long case leaves behind does harm when it is like the values of the next.
static const struct {
    unsigned size_bits, cases;
    uint64_t max;
} mixtures[] = {{3, 500, 3},
                {6, 500, 9},
                {8, 500, CONTEST_MAX_VALUE},
                {14, 100, 99},
                {14, 100, CONTEST_MAX_VALUE}};

static size_t mixed_parts(void) {
    return COUNT_OF(mixtures);
}

static void mixed_sizes(planner *self, size_t part) {
    describe(self, "mixed",
             concat("Long cases before short ones and after them, with values up to ",
                    format_with_commas(mixtures[part].max).text,
                    ", against stale globals and reads past n"));
    for (size_t i = 0; i < MIN(mixtures[part].cases, most_cases(self)); i++) {
        size_t longest = (size_t)2 << random_below(&self->random, mixtures[part].size_bits);
        add_any(self, 1 + (size_t)random_below(&self->random, longest), mixtures[part].max);
    }
}

static void growing_shapes(planner *self, size_t part) {
    (void)part;
    describe(
        self, "growing",
        concat("Every shape at middling sizes, with both answers, against faults at a threshold"));
    size_t shapes = plain_shape_count();
    for (size_t size = 6, round = 1; size < MIN(10000, self->of.most.size);
         size += size / 2, round++) {
        const uint64_t maxima[] = {3, size, 100000, CONTEST_MAX_VALUE};
        for (size_t i = 0; i < COUNT_OF(maxima) * shapes * 2; i++) {
            size_t n = size + (size_t)random_below(&self->random, size / 2);
            if (size < 500 || random_below(&self->random, 4) == 0)
                add(self, (case_request){.shape = &case_shapes[i / 2 % shapes],
                                         .n = n,
                                         .max = maxima[i / 2 / shapes],
                                         .aim = (case_aim)(i % 2)});
        }
        if (round % 4 == 0)
            send(self);
    }
}

static void powers_of_two(planner *self, size_t part) {
    (void)part;
    describe(
        self, "powers",
        concat("Grundy values that are powers of two, which an xor of too few bits takes for 0"));
    for (size_t power = 1; power <= self->of.most.size; power *= 2) {
        for (size_t n = power; n <= power + 1; n++)
            add(self, (case_request){.n = n, .aim = AIM_GRUNDY, .grundy = power});
        if (power == 1 << 12)
            send(self);
    }
}

enum { EQUAL_CASES, HUGE_FIRST_CASE, HUGE_LAST_CASE, MANY_PARTS };

static size_t many_parts(void) {
    return MANY_PARTS;
}

static void many_cases(planner *self, size_t part) {
    size_t cases = most_cases(self);
    if (part == EQUAL_CASES) {
        describe(self, "many",
                 concat("The most cases, against clearing or sorting a whole array for each"));
        for (size_t i = 0; i < cases; i++)
            add_any(self, CONTEST_MAX_TOTAL_SIZE / CONTEST_MAX_CASES, 0);
        return;
    }
    describe(self, "many",
             concat("The most cases, of which the ", part == HUGE_LAST_CASE ? "last" : "first",
                    " is huge, against work that follows the largest n"));
    size_t huge = part == HUGE_LAST_CASE ? cases - 1 : 0;
    for (size_t i = 0; i < cases; i++)
        add(self, (case_request){.n = i == huge ? CONTEST_MAX_TOTAL_SIZE - 2 * (cases - 1) : 2,
                                 .aim = either_answer(self)});
}

// Each shape makes two parts, one for each answer. A sorting hack needs an odd size, and reads
// sooner with small values.
static void largest_case(planner *self, const case_shape *shape, size_t part) {
    bool is_by_order = shape->hack == HACK_BY_ORDER;
    case_aim aim = (case_aim)(part % 2);
    describe(self, shape->name,
             concat("One case of the largest size, with the answer ", aim == AIM_YES ? "YES" : "NO",
                    ": ", shape->purpose));
    add(self, (case_request){.shape = shape,
                             .n = is_by_order ? CONTEST_MAX_TOTAL_SIZE - 1 : CONTEST_MAX_TOTAL_SIZE,
                             .max = is_by_order ? 3 * CONTEST_MAX_TOTAL_SIZE : CONTEST_MAX_VALUE,
                             .aim = aim});
}

static size_t largest_parts(void) {
    return 2 * plain_shape_count();
}

static void largest_arrays(planner *self, size_t part) {
    largest_case(self, &case_shapes[part / 2], part);
}

// Where a table grows, one count of buckets is enough: the one that makes the longest chain. Where
// it is reserved for each case, a size of 1 less than a prime gives that prime in GCC and libc++.
static const struct {
    const char *shape;
    uint64_t buckets;
    size_t n;
    const char *when;
} tables[] = {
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

// A table that grows gets a YES, which takes no ballast to steer. One that is reserved can have a
// NO.
static void against_a_table(planner *self, size_t part) {
    const case_shape *shape = shape_named(tables[part].shape);
    size_t cases = CONTEST_MAX_TOTAL_SIZE / tables[part].n;
    describe(self, shape->name,
             concat(format_count(cases, "case").text, " of ",
                    format_with_commas(tables[part].n).text, " values: ", shape->purpose, ", with ",
                    format_with_commas(tables[part].buckets).text, " buckets, as ",
                    tables[part].when));
    bool needs_ballast_for_a_no = shape->draw_keys != NULL;
    for (size_t i = 0; i < cases; i++)
        add(self, (case_request){.shape = shape,
                                 .n = tables[part].n,
                                 .aim = needs_ballast_for_a_no || i == 1 ? AIM_YES : AIM_NO,
                                 .buckets = tables[part].buckets,
                                 .has_no_ballast = needs_ballast_for_a_no});
}

// The hacks that need no count of buckets. NULL past the last.
static const case_shape *other_hack(size_t index) {
    for (const case_shape *each = case_shapes; each->name; each++)
        if (each->hack != NO_HACK && each->default_buckets == 0 && index-- == 0)
            return each;
    return NULL;
}

static size_t hack_parts(void) {
    size_t others = 0;
    while (other_hack(others))
        others++;
    return COUNT_OF(tables) + 2 * others;
}

static void hacks(planner *self, size_t part) {
    self->step.is_hack = true;
    if (part < COUNT_OF(tables))
        against_a_table(self, part);
    else
        largest_case(self, other_hack((part - COUNT_OF(tables)) / 2), part);
}

enum { LARGEST_STAGE = 6, HACK_STAGE };

static const struct {
    size_t (*count_parts)(void);
    void (*add_part)(planner *self, size_t part);
    const char *name;
} stages[] = {{one_part, small_positions, "every position of up to 7 values from 1 to 7"},
              {one_part, tiny_arrays, "tiny arrays of large values"},
              {mixed_parts, mixed_sizes, "long and short cases in one file"},
              {one_part, growing_shapes, "every shape at growing sizes"},
              {one_part, powers_of_two, "each Grundy value 2^k, with about 2^k values"},
              {many_parts, many_cases, "the most cases that a file may hold"},
              [LARGEST_STAGE] = {largest_parts, largest_arrays, "every shape at the largest size"},
              [HACK_STAGE] = {hack_parts, hacks, "hacks against hash tables and quicksort"}};

size_t plan_stage_count(const test_plan *self) {
    return self->has_hacks ? HACK_STAGE + 1 : HACK_STAGE;
}

const char *plan_stage_name(size_t stage) {
    return stages[stage].name;
}

static size_t parts_before(size_t stage) {
    size_t parts = 0;
    for (size_t earlier = 0; earlier < stage; earlier++)
        parts += stages[earlier].count_parts();
    return parts;
}

size_t plan_part_count(const test_plan *self) {
    return parts_before(plan_stage_count(self));
}

size_t plan_first_largest_part(void) {
    return parts_before(LARGEST_STAGE);
}

void plan_generate_part(const test_plan *self, size_t part, input_visitor *visit, void *context) {
    planner state = {.of = *self, .visit = visit, .context = context};
    rng seeds = {self->seed};
    for (size_t i = 0; i <= part; i++)
        state.random.state = random_bits(&seeds);
    for (; part >= stages[state.step.stage].count_parts(); state.step.stage++)
        part -= stages[state.step.stage].count_parts();
    stages[state.step.stage].add_part(&state, part);
    send(&state);
}

// ---- Inputs for a diagnosis

enum { LONGEST_IN_A_MEDLEY = 8 };

test_input plan_mixed_cases(const test_plan *self) {
    static const uint64_t maxima[] = {2, 3, 5, 9, 14, 30, 300};
    planner state = {.of = *self, .random = {self->seed}};
    for (size_t i = 0; i < CAPPED_CASES; i++)
        add_any(&state, 1 + i % LONGEST_IN_A_MEDLEY, maxima[i % COUNT_OF(maxima)]);
    return state.input;
}

// Adding 10 or 100 to values of up to 89 or 899 gives them two digits or three. An even amount
// keeps both answers common.
test_input plan_mixed_cases_of_equal_width(const test_plan *self) {
    static const struct { uint64_t max, added; } widths[] = {{9, 0}, {30, 10}, {300, 100}};
    planner state = {.of = *self, .random = {self->seed}};
    for (size_t i = 0; i < CAPPED_CASES; i++) {
        size_t width = i % COUNT_OF(widths);
        if (widths[width].max + widths[width].added > self->most.value)
            width = 0;
        size_t start = value_count(&state.input);
        add_any(&state, 1 + i % LONGEST_IN_A_MEDLEY, widths[width].max);
        for (size_t at = start; at < value_count(&state.input); at++)
            state.input.values.values[at] += widths[width].added;
    }
    return state.input;
}

test_input plan_random_case(const test_plan *self, size_t n) {
    planner state = {.of = *self, .random = {self->seed}};
    state.of.most.size = n;
    add(&state, (case_request){.n = n, .aim = AIM_NO});
    return state.input;
}
