#include "rank/tally.h"

#include "base/team.h"
#include "game/game.h"
#include "rank/reduce.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PRECISION = 7,
    MAX_PILES = (65 - MAX_PRECISION) << MAX_PRECISION,
    // On uniform values the fullest pile has about n / 2^(precision + 1) of them.
    UNSCALED_BITS = 14,
    // A second thread repays its start from here on. Each further one brings up to 4 MiB of
    // scratch and part-filled pages, which should stay under a byte a value.
    VALUES_FOR_TWO_THREADS = 1 << 19,
    VALUES_PER_THREAD = 1 << 22,
    // A verdict first works out this many of the Grundy value's top bits.
    EARLY_BITS = 5,
    SLICE = 1 << 14 // values that a thread takes from an array at a time
};

typedef struct {
    workshop shop;
    uint64_t mixed; // the xor of the values dealt
    uint64_t share;
    void *cursors[MAX_PILES];
    pile piles[MAX_PILES];
    char scratch_room[sizeof(scratch) + _Alignof(scratch)];
} worker;

struct tally {
    const rank_kernel *kernel;
    unsigned threads, team, precision;
    size_t pile_count;
    worker *workers[TEAM_MAX];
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
        char *room = made->scratch_room + -(uintptr_t)made->scratch_room % _Alignof(scratch);
        made->shop = (workshop){.kernel = kernel, .scratch = (void *)room};
    }
    return made;
}

unsigned enig_tally_begin(tally *self, uint64_t expected) {
    uint64_t useful = expected < VALUES_FOR_TWO_THREADS ? 1 : 2 + expected / VALUES_PER_THREAD;
    self->team = (unsigned)MIN(useful, self->threads);
    self->precision = MIN(bit_length(expected >> UNSCALED_BITS), MAX_PRECISION);
    self->pile_count = scale_index(UINT64_MAX, self->precision) + 1;
    for (unsigned i = 0; i < self->team; i++) {
        if (!self->workers[i])
            self->workers[i] = new_worker(self->kernel);
        worker *each = self->workers[i];
        if (!each)
            return 0;
        enig_pool_rewind(&each->shop.pool);
        each->shop.out_of_memory = false;
        each->mixed = each->share = 0;
        memset(each->cursors, 0, self->pile_count * sizeof *each->cursors);
    }
    return self->team;
}

static dealer dealer_of(worker *owner) {
    return (dealer){owner->piles, owner->cursors, &owner->shop.pool};
}

bool enig_tally_add(tally *self, unsigned member, const uint64_t *values, size_t count) {
    worker *me = self->workers[member];
    dealer to = dealer_of(me);
    if (!self->kernel->deal_by_scale(&to, values, count, self->precision, &me->mixed))
        me->shop.out_of_memory = true;
    return !me->shop.out_of_memory;
}

// Joins the threads' piles and ranks them. Zeros, which are pile 0, take no part in the game.
static size_t rank_piles(tally *self, uint64_t *positive) {
    for (unsigned i = 0; i < self->team; i++) {
        dealer to = dealer_of(self->workers[i]);
        enig_dealer_finish(&to, self->pile_count);
    }
    size_t count = 0, last_narrow = scale_index(UINT32_MAX, self->precision);
    *positive = 0;
    for (size_t index = self->pile_count - 1; index > 0; index--) {
        pile *joined = &self->workers[0]->piles[index];
        for (unsigned i = 1; i < self->team; i++)
            enig_pile_merge(joined, &self->workers[i]->piles[index]);
        if (joined->first) {
            unsigned bits = scale_dropped_bits(index, self->precision);
            self->ranked[count] = (ranked_pile){*joined, index > last_narrow, bits, *positive};
            *positive += pile_count(&self->ranked[count++]);
        }
    }
    return count;
}

typedef struct {
    tally *tally;
    size_t count;
    unsigned bit;
    bool touching; // take the piles that touch `bit` and those above it, or take the others
    atomic_size_t next;
} reduction;

// Bit b of the result depends only on ranks that 2^b divides, and few piles hold such a rank.
static void reduce_piles(void *context, unsigned member) {
    reduction *job = context;
    worker *me = job->tally->workers[member];
    for (size_t i; (i = job->next++) < job->count;) {
        const ranked_pile *each = &job->tally->ranked[i];
        bool touches = each->above >> job->bit != (each->above + pile_count(each)) >> job->bit;
        if (touches == job->touching)
            me->share ^= enig_reduce(&me->shop, *each);
    }
}

// The xor of all the shares found so far.
static uint64_t reduce(tally *self, size_t count, unsigned bit, bool touching) {
    reduction job = {self, count, bit, touching, 0};
    enig_team_run(self->team, reduce_piles, &job);
    uint64_t total = 0;
    for (unsigned i = 0; i < self->team; i++)
        total ^= self->workers[i]->share;
    return total;
}

// For a winner, it only matters whether each part of the sum is 0.
static uint64_t answer_for(tally_goal goal, nim_sum sum) {
    if (goal == WANT_GRUNDY)
        return sum.grundy;
    return enig_nim_wins(sum, goal == WANT_MISERE_WINNER ? ENIG_MISERE : ENIG_NORMAL);
}

bool enig_tally_finish(tally *self, tally_goal goal, uint64_t *answer) {
    uint64_t positive, known = 0;
    size_t count = rank_piles(self, &positive);
    for (unsigned i = 0; i < self->team; i++)
        known ^= self->workers[i]->mixed % 2; // bit 0 is the parity of the sum

    if (goal == WANT_GRUNDY || known == 0) {
        unsigned bit = bit_length(positive >> EARLY_BITS);
        known = reduce(self, count, bit, true) >> bit;
        if (goal == WANT_GRUNDY || known == 0)
            known = reduce(self, count, bit, false);
    }
    for (unsigned i = 0; i < self->team; i++)
        if (self->workers[i]->shop.out_of_memory)
            return false;
    *answer = answer_for(goal, (nim_sum){known, .big_heaps = positive > 1});
    return true;
}

typedef struct {
    tally *tally;
    const uint64_t *values;
    size_t n;
    atomic_size_t next;
} array_job;

static void add_slices(void *context, unsigned member) {
    array_job *job = context;
    for (size_t start; (start = atomic_fetch_add(&job->next, SLICE)) < job->n;)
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
    unsigned team = enig_tally_begin(self, n);
    if (team == 0)
        return false;
    array_job job = {self, values, n, 0};
    enig_team_run(team, add_slices, &job);
    return enig_tally_finish(self, goal, answer);
}
