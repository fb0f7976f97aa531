#include "rank/tally.h"

#include "base/team.h"
#include "rank/intake.h"
#include "rank/reduce.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    // From here on, a census repays its clearing and a second thread its start.
    LARGE_CASE = 1 << 19,
    // Each further thread brings up to 4 MiB of scratch and part-filled pages, which should stay
    // under a byte a value.
    VALUES_PER_THREAD = 1 << 22,
    EARLY_BITS = 5, // a verdict first works out this many of the Grundy value's top bits
    SLICE = 1 << 14 // values that a thread takes from an array at a time
};

typedef struct {
    workshop shop;
    uint64_t share;
    intake arrived;
    void *cursors[MAX_PILES];
    pile piles[MAX_PILES];
} worker;

struct tally {
    const rank_kernel *kernel;
    unsigned threads, team;
    scale scale;
    size_t pile_count;
    atomic_size_t next_task; // of those that the team is sharing out
    worker *workers[TEAM_MAX];
    size_t ranked_count;
    ranked_pile ranked[MAX_PILES]; // the piles that are not empty, largest values first
};

static const rank_kernel *best_kernel(void) {
#ifdef HAVE_X86_PATHS
    if (enig_cpu_path() != CPU_PORTABLE)
        return enig_cpu_path() == CPU_AVX512 ? &enig_kernel_avx512 : &enig_kernel_avx2;
#endif
    return &enig_kernel_portable;
}

tally *enig_tally_new(unsigned threads) {
    tally *self = malloc(sizeof *self);
    if (self) {
        self->kernel = best_kernel();
        self->threads = MIN(MAX(threads, 1), TEAM_MAX);
        memset(self->workers, 0, sizeof self->workers);
    }
    return self;
}

void enig_tally_free(tally *self) {
    for (unsigned i = 0; self && i < TEAM_MAX && self->workers[i]; i++) {
        enig_pool_free(&self->workers[i]->shop.pool);
        free(self->workers[i]);
    }
    free(self);
}

static worker *new_worker(const rank_kernel *kernel) {
    worker *made = malloc(sizeof *made);
    if (made) {
        made->shop = (workshop){.kernel = kernel};
        made->arrived.kernel = kernel;
        made->arrived.pool = &made->shop.pool;
    }
    return made;
}

unsigned enig_tally_begin(tally *self, uint64_t expected) {
    uint64_t useful = expected < LARGE_CASE ? 1 : 2 + expected / VALUES_PER_THREAD;
    self->team = (unsigned)MIN(useful, self->threads);
    self->scale.precision = precision_for(expected, self->team);
    for (unsigned i = 0; i < self->team; i++) {
        if (!self->workers[i])
            self->workers[i] = new_worker(self->kernel);
        worker *each = self->workers[i];
        if (!each || !(each->shop.scratch = enig_pool_rewind(&each->shop.pool, sizeof(scratch))))
            return 0;
        each->shop.out_of_memory = false;
        each->share = 0;
        enig_intake_begin(&each->arrived, expected >= LARGE_CASE);
    }
    return self->team;
}

bool enig_tally_add(tally *self, unsigned member, const uint64_t *values, size_t count) {
    worker *me = self->workers[member];
    me->shop.out_of_memory |= !enig_intake_add(&me->arrived, values, count);
    return !me->shop.out_of_memory;
}

static void run_team(tally *self, team_work *work, void *context) {
    atomic_store_explicit(&self->next_task, 0, memory_order_relaxed);
    enig_team_run(self->team, work, context);
}

// False unless every thread is still counting.
static bool solve_by_census(tally *self, nim_sum *sum) {
    _Static_assert(TEAM_MAX * CENSUS_KINDS <= SORTING_LIMIT, "the scratch has room");
    const census *all[TEAM_MAX];
    for (unsigned i = 0; i < self->team; i++) {
        if (!self->workers[i]->arrived.counting)
            return false;
        all[i] = &self->workers[i]->arrived.counted;
    }
    *sum = enig_census_sum(all, self->team, self->workers[0]->shop.scratch->sorted);
    return true;
}

static void deal_intakes(void *context, unsigned member) {
    (void)member;
    tally *self = context;
    for (size_t i; (i = self->next_task++) < self->team;) {
        worker *each = self->workers[i];
        dealer to = {each->piles, each->cursors, &each->shop.pool};
        memset(each->cursors, 0, self->pile_count * sizeof *each->cursors);
        each->shop.out_of_memory |=
            !self->kernel->deal_by_scale(&to, each->arrived.stored, self->scale);
        enig_dealer_finish(&to, self->pile_count);
    }
}

// Joins the threads' piles, ranks them, and returns how many values they hold. With no floor, pile
// 0 is the zeros, which take no part in the game.
static uint64_t rank_piles(tally *self) {
    size_t lowest = self->scale.floor == 0, last_narrow = scale_index(self->scale, UINT32_MAX);
    uint64_t above = 0;
    self->ranked_count = 0;
    for (size_t index = self->pile_count; index-- > lowest;) {
        pile *joined = &self->workers[0]->piles[index];
        for (unsigned i = 1; i < self->team; i++)
            enig_pile_merge(joined, &self->workers[i]->piles[index]);
        if (joined->first) {
            ranked_pile *next = &self->ranked[self->ranked_count++];
            *next = (ranked_pile){*joined, index > last_narrow,
                                  scale_dropped_bits(self->scale, index), above};
            above += pile_count(next);
        }
    }
    return above;
}

typedef struct {
    tally *tally;
    unsigned bit;
    bool touching; // take the piles that touch `bit` and those above it, or take the others
} reduction;

// Bit b of the result depends only on ranks that 2^b divides, and few piles hold such a rank.
static void reduce_piles(void *context, unsigned member) {
    const reduction *job = context;
    tally *self = job->tally;
    worker *me = self->workers[member];
    for (size_t i; (i = self->next_task++) < self->ranked_count;) {
        const ranked_pile *each = &self->ranked[i];
        bool touches = each->above >> job->bit != (each->above + pile_count(each)) >> job->bit;
        if (touches == job->touching)
            me->share ^= enig_reduce(&me->shop, *each);
    }
}

// The xor of all the shares found so far.
static uint64_t reduce(tally *self, unsigned bit, bool touching) {
    run_team(self, reduce_piles, &(reduction){self, bit, touching});
    uint64_t total = 0;
    for (unsigned i = 0; i < self->team; i++)
        total ^= self->workers[i]->share;
    return total;
}

// Unless the goal is the Grundy value itself, this stops as soon as that is known not to be 0.
static nim_sum solve_by_piles(tally *self, tally_goal goal) {
    bool odd_sum = false;
    uint64_t highest = UINT32_MAX;
    for (unsigned i = 0; i < self->team; i++) {
        worker *each = self->workers[i];
        each->shop.out_of_memory |= !enig_intake_finish(&each->arrived);
        odd_sum ^= each->arrived.odd_sum; // bit 0 of the Grundy value
        highest = each->arrived.stored[WIDE].first ? UINT64_MAX : highest;
    }
    if (goal == WANT_NORMAL_WINNER && odd_sum)
        return (nim_sum){.grundy = 1};

    // A small case is one pile as it stands, unless misère play needs its zeros set apart.
    worker *first = self->workers[0];
    pile narrow = goal == WANT_MISERE_WINNER ? (pile){0} : first->arrived.stored[NARROW];
    if (self->scale.precision == 0 && highest == UINT32_MAX && narrow.first)
        return (nim_sum){.grundy = enig_reduce(&first->shop, (ranked_pile){narrow, .bits = 32})};

    self->scale.floor = floor_for(narrow.last, self->scale.precision);
    self->pile_count = scale_index(self->scale, highest) + 1;
    run_team(self, deal_intakes, self);
    uint64_t n = rank_piles(self);
    unsigned bit = bit_length(n >> EARLY_BITS);
    uint64_t known = reduce(self, bit, true) >> bit;
    if (goal == WANT_GRUNDY || known == 0)
        known = reduce(self, bit, false);
    return (nim_sum){known, .big_heaps = n > 1};
}

// For a winner, it only matters whether each part of the sum is 0.
static uint64_t answer_for(tally_goal goal, nim_sum sum) {
    if (goal == WANT_GRUNDY)
        return sum.grundy;
    return enig_nim_wins(sum, goal == WANT_MISERE_WINNER ? ENIG_MISERE : ENIG_NORMAL);
}

bool enig_tally_finish(tally *self, tally_goal goal, uint64_t *answer) {
    nim_sum sum;
    if (!solve_by_census(self, &sum))
        sum = solve_by_piles(self, goal);
    *answer = answer_for(goal, sum);
    for (unsigned i = 0; i < self->team; i++)
        if (self->workers[i]->shop.out_of_memory)
            return false;
    return true;
}

typedef struct {
    tally *tally;
    const uint64_t *values;
    size_t n;
} array_job;

static void add_slices(void *context, unsigned member) {
    const array_job *job = context;
    for (size_t start; (start = SLICE * job->tally->next_task++) < job->n;)
        if (!enig_tally_add(job->tally, member, job->values + start, MIN(job->n - start, SLICE)))
            return;
}

bool enig_tally_array(tally *self, const uint64_t *values, size_t n, tally_goal goal,
                      uint64_t *answer) {
    nim_sum sum;
    if (n <= FEW && self->kernel->few_sum(values, n, &sum)) {
        *answer = answer_for(goal, sum);
        return true;
    }
    if (enig_tally_begin(self, n) == 0)
        return false;
    run_team(self, add_slices, &(array_job){self, values, n});
    return enig_tally_finish(self, goal, answer);
}
