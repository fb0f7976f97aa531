#include "cases/plan.h"

#include "cases/generate.h"

#include <string.h>

typedef struct {
    plan of;
    rng random;
    plan_step step;
    bool stopped;
} planner;

static void send(planner *self) {
    if (!self->stopped && self->of.input->cases > 0)
        self->stopped = !self->of.visit(self->of.context, &self->step);
    if (!self->stopped)
        self->of.input->cases = 0;
}

// Starts a new file, and says what it and those that follow are for.
static void begin(planner *self, const char *name, phrase purpose) {
    send(self);
    self->step.name = name;
    self->step.purpose = purpose;
}

static size_t most_cases(const planner *self) {
    return is_capped(self->of.most) ? CAPPED_CASES : CONTEST_CASES;
}

// The place for a new case, or NULL once the plan is stopped.
static uint64_t *new_case(planner *self, size_t n) {
    size_t most_values = MIN(CONTEST_VALUES, MAX(10 * self->of.most.size, 1000));
    if (self->of.input->cases == most_cases(self) || batch_total(self->of.input) + n > most_values)
        send(self);
    return self->stopped ? NULL : batch_add(self->of.input, n);
}

// A `max` of 0 is the most. Where an answer cannot be had, the case has the other.
static void add(planner *self, case_request request) {
    request.rules = self->of.rules;
    request.n = MIN(request.n, self->of.most.size);
    request.max = MIN(request.max ? request.max : CONTEST_MAX, self->of.most.value);
    if (request.aim != AIM_GRUNDY && why_impossible(&request))
        request.aim = request.aim == AIM_YES ? AIM_NO : AIM_YES;
    uint64_t *values = why_impossible(&request) ? NULL : new_case(self, request.n);
    if (values)
        generate_case(&request, &self->random, values);
}

static void add_any(planner *self, size_t n, uint64_t max) {
    case_shape shape = (case_shape)random_below(&self->random, PLAIN_SHAPES);
    case_aim aim = random_below(&self->random, 2) ? AIM_YES : AIM_NO;
    add(self, (case_request){.shape = shape, .n = n, .max = max, .aim = aim});
}

static const char *answer_of(case_aim aim) {
    return aim == AIM_YES ? "YES" : "NO";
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
static void small_positions(planner *self) {
    uint64_t values[SMALL];
    begin(self, "small",
          joined("Part of all the positions of up to 7 values from 1 to 7, in three orders: any "
                 "wrong formula fails one"));
    for (unsigned sum = 1; sum <= SMALL * SMALL; sum++) {
        add_partitions(self, values, 0, sum);
        if (sum == 1 || sum == 2 || sum == 4 || sum == 12)
            send(self);
    }
}

static void tiny_arrays(planner *self) {
    begin(self, "tiny",
          joined("Tiny arrays of large values, against overflow and against work for each row"));
    for (size_t i = 0; i < most_cases(self); i++)
        add_any(self, 1 + i * 5 / most_cases(self), 0);
}

// What a long case leaves behind does harm when it is like the values of the next.
static void mixed_sizes(planner *self) {
    static const struct {
        unsigned size_bits, cases;
        uint64_t max;
    } files[] = {
        {3, 500, 3}, {6, 500, 9}, {8, 500, CONTEST_MAX}, {14, 100, 99}, {14, 100, CONTEST_MAX}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        begin(self, "mixed",
              joined("Long cases before short ones and after them, with values up to ",
                     grouped(files[i].max).text, ", against stale globals and reads past n"));
        for (size_t j = 0; j < MIN(files[i].cases, most_cases(self)); j++) {
            size_t longest = (size_t)2 << random_below(&self->random, files[i].size_bits);
            add_any(self, 1 + (size_t)random_below(&self->random, longest), files[i].max);
        }
    }
}

static void growing_shapes(planner *self) {
    begin(
        self, "growing",
        joined("Every shape at middling sizes, with both answers, against faults at a threshold"));
    for (size_t size = 6, round = 1; size < MIN(10000, self->of.most.size);
         size += size / 2, round++) {
        const uint64_t maxima[] = {3, size, 100000, CONTEST_MAX};
        for (size_t i = 0; i < COUNT_OF(maxima) * PLAIN_SHAPES * 2; i++) {
            size_t n = size + (size_t)random_below(&self->random, size / 2);
            if (size < 500 || random_below(&self->random, 4) == 0)
                add(self, (case_request){.shape = (case_shape)(i / 2 % PLAIN_SHAPES),
                                         .n = n,
                                         .max = maxima[i / 2 / PLAIN_SHAPES],
                                         .aim = (case_aim)(i % 2)});
        }
        if (round % 4 == 0)
            send(self);
    }
}

static void powers_of_two(planner *self) {
    begin(self, "powers",
          joined("Grundy values that are powers of two, which an xor of too few bits takes for 0"));
    for (size_t power = 1; power <= self->of.most.size; power *= 2) {
        for (size_t n = power; n <= power + 1; n++)
            add(self, (case_request){.n = n, .aim = AIM_GRUNDY, .grundy = power});
        if (power == 1 << 12)
            send(self);
    }
}

static void many_cases(planner *self) {
    size_t cases = most_cases(self);
    begin(self, "many",
          joined("The most cases, against clearing or sorting a whole array for each"));
    for (size_t i = 0; i < cases; i++)
        add_any(self, CONTEST_VALUES / CONTEST_CASES, 0);
    for (int last = 0; last < 2; last++) {
        begin(self, "many",
              joined("The most cases, of which the ", last ? "last" : "first",
                     " is huge, against work that follows the largest n"));
        for (size_t i = 0; i < cases; i++) {
            bool huge = i == (last ? cases - 1 : 0);
            add(self, (case_request){.n = huge ? CONTEST_VALUES - 2 * (cases - 1) : 2,
                                     .aim = (case_aim)random_below(&self->random, 2)});
        }
    }
}

static void add_largest(planner *self, case_request request, const char *what) {
    begin(self, shape_names[request.shape],
          joined("One case of the largest size, with the answer ", answer_of(request.aim), ": ",
                 what));
    request.n = is_sorting_hack(request.shape) ? CONTEST_VALUES - 1 : CONTEST_VALUES; // odd
    request.max = is_sorting_hack(request.shape) ? 3 * CONTEST_VALUES : CONTEST_MAX;
    add(self, request);
}

static void add_shapes(planner *self, case_shape first, case_shape end) {
    for (case_shape shape = first; shape < end; shape++)
        for (case_aim aim = AIM_YES; aim <= AIM_NO; aim++)
            add_largest(self, (case_request){.shape = shape, .aim = aim}, shape_purposes[shape]);
}

static void largest_arrays(planner *self) {
    add_shapes(self, 0, PLAIN_SHAPES);
}

typedef struct {
    case_shape shape;
    uint64_t buckets;
    const char *when;
} hash_table;

static const hash_table gcc_tables[] = {
    {SHAPE_GCC_HASH, 42043, "in GCC 10 and later"},
    {SHAPE_GCC_HASH, 85229, "in GCC 10 and later"},
    {SHAPE_GCC_HASH, 172933, "in GCC 10 and later"},
    {SHAPE_GCC_HASH, 53201, "in GCC 7 and 8"},
    {SHAPE_GCC_HASH, 107897, "in GCC 7 and 8"},
    {SHAPE_GCC_HASH, 62233, "in GCC 9, and before 7"},
    {SHAPE_GCC_HASH, 126271, "in GCC 9, and before 7"},
    {SHAPE_GCC_HASH, 324503, "after reserve(300000)"},
};

// One count is enough for each way of growing: the one with the longest chain.
static const hash_table other_tables[] = {
    {SHAPE_GCC_HASH, 51437, "in Clang's libc++"},
    {SHAPE_GCC_HASH, 65536, "in libc++ after reserve() of a power of two"},
    {SHAPE_GCC_HASH, 78779, "in GCC after reserve(1024)"},
    {SHAPE_SPARSE_HASH, 78779, "in GCC after reserve(1024)"},
    {SHAPE_SPARSE_HASH, 72817, "in GCC after reserve(4096)"},
    {SHAPE_SPARSE_HASH, 62233, "in GCC with no reserve()"},
    {SHAPE_SPARSE_HASH, 65536, "in libc++"},
};

static void add_tables(planner *self, const hash_table *tables, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash_table table = tables[i];
        case_request request = {
            .shape = table.shape, .aim = (case_aim)(i % 2), .buckets = table.buckets};
        phrase what = joined(shape_purposes[table.shape], ", with ", grouped(table.buckets).text,
                             " buckets, as ", table.when);
        add_largest(self, request, what.text);
    }
}

// Judges hold these files under their numbers, so a new one goes at the end.
static void hacks(planner *self) {
    add_tables(self, gcc_tables, COUNT_OF(gcc_tables));
    add_shapes(self, SHAPE_PYTHON_DICT, SHAPE_SPARSE_HASH);
    add_tables(self, other_tables, COUNT_OF(other_tables));
    // A program may know a YES without sorting, but never a NO.
    add_largest(self, (case_request){.shape = SHAPE_JAVA_SORT, .aim = AIM_NO},
                shape_purposes[SHAPE_JAVA_SORT]);
}

phrase plan_hacks_in_words(void) {
    phrase list = {""};
    for (case_shape shape = PLAIN_SHAPES; shape < SHAPES; shape++)
        list = joined(list.text, *list.text ? ", " : "", shape_names[shape]);
    return list;
}

static const struct {
    void (*add_all)(planner *);
    const char *name;
} stages[PLAN_STAGES] = {{small_positions, "every position of up to 7 values from 1 to 7"},
                         {tiny_arrays, "tiny arrays of large values"},
                         {mixed_sizes, "long and short cases in one file"},
                         {growing_shapes, "every shape at growing sizes, YES and NO"},
                         {powers_of_two, "each Grundy value 2^k, with about 2^k values"},
                         {many_cases, "the most cases that a file may hold"},
                         {largest_arrays, "every shape at the largest size, YES and NO"},
                         {hacks, "hacks against hash tables and quicksort"}};

const char *plan_stage_name(size_t stage) {
    return stages[stage].name;
}

bool plan_follow(const plan *self) {
    planner state = {.of = *self, .random = {self->seed}};
    self->input->cases = 0;
    for (; state.step.stage < PLAN_STAGES && !state.stopped; state.step.stage++) {
        stages[state.step.stage].add_all(&state);
        send(&state);
    }
    return !state.stopped;
}

void plan_medley(const plan *self) {
    planner state = {.of = *self, .random = {self->seed}};
    self->input->cases = 0;
    for (size_t i = 0; i < CAPPED_CASES; i++)
        add_any(&state, 1 + i % 8, 2 + i % 13);
}
