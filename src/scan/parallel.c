// Several threads read one large case from a regular file. The order of its values does not matter,
// so each takes whichever block is next, and none waits for another. A block runs from the first
// separator after its nominal start to the first after its nominal end:
//
//     nominal     |         |         |
//     text        12 345 6789 12 3 45678 9
//     real        |          |          |
#include "scan/source.h"

#include "base/compiler.h"
#include "base/team.h"
#include "system/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { OVERLAP = TAIL_BYTES + 2, MOST_VALUES = VALUE_ROOM(READ_BYTES + OVERLAP) };

typedef struct {
    source *from;
    const value_sink *sink;
    uint64_t blocks;
    // Values still wanted, less the most that the blocks in hand could hold. So no thread ever
    // strays into the next case.
    atomic_ptrdiff_t unclaimed;
    atomic_size_t next_block;
    atomic_bool trouble;
    uint64_t reached[TEAM_MAX]; // the end of each member's last block
} parallel_read;

// Returns the offset at which the block ends; 0 if it cannot be read, or has a bad token.
static uint64_t read_block(const source *from, uint64_t number, block *into) {
    uint64_t offset = from->ahead + number * READ_BYTES;
    char *room = into->room + TEXT_MARGIN;
    span text = {room, READ_BYTES + OVERLAP};
    if (read_at(from->fd, room, text.length, offset) != (ssize_t)text.length)
        return 0;
    size_t start = number == 0 ? 0 : enig_token_at(text, 0).length;
    size_t end = READ_BYTES + enig_token_at(text, READ_BYTES).length;
    if (separator_at(text, end) == 0)
        return 0;
    block_parse(into, room + start, end - start);
    return block_has_bad_token(into) ? 0 : offset + end;
}

static void read_blocks(void *context, unsigned member) {
    parallel_read *job = context;
    const value_sink *sink = job->sink;
    block *mine = calloc(1, sizeof *mine);
    while (mine && !job->trouble) {
        bool claimed = atomic_fetch_sub(&job->unclaimed, MOST_VALUES) >= MOST_VALUES;
        uint64_t number = claimed ? job->next_block++ : job->blocks;
        if (number >= job->blocks) {
            job->unclaimed += MOST_VALUES;
            break;
        }
        if (member == 0)
            job->from->on_read(job->from->context, job->from->ahead + number * READ_BYTES);
        job->reached[member] = read_block(job->from, number, mine);
        if (job->reached[member] > 0 &&
            (mine->soon = sink->take(sink->context, member, mine->values, mine->result.count)))
            job->unclaimed += MOST_VALUES - (ptrdiff_t)mine->result.count;
        else
            job->trouble = true;
    }
    free(mine);
}

bool source_read_in_parallel(source *self, uint64_t *wanted, const value_sink *sink) {
    if (sink->team < 2 || self->size < self->ahead + OVERLAP || block_has_bad_token(&self->current))
        return true;
    parallel_read job = {.from = self, .sink = sink, .unclaimed = (ptrdiff_t)*wanted};
    job.blocks = (self->size - self->ahead - OVERLAP) / READ_BYTES;
    off_t before = lseek(self->fd, 0, SEEK_CUR);
    enig_team_run(sink->team, read_blocks, &job);
    uint64_t reached = self->ahead;
    for (unsigned i = 0; i < sink->team; i++)
        reached = MAX(reached, job.reached[i]);
    if (lseek(self->fd, job.trouble ? before : (off_t)reached, SEEK_SET) < 0 || job.trouble)
        return false;
    *wanted = (uint64_t)job.unclaimed;
    self->ahead = reached;
    self->tail_length = 0;
    return true;
}
