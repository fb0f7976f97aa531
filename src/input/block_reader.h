// A file or a stream, read as one block of whole tokens after another.
#ifndef INPUT_SOURCE_H
#define INPUT_SOURCE_H

#include "input/input_block.h"
#include "input/location.h"

// Is called before each read, from the thread that owns the source.
typedef void read_listener(void *context, uint64_t offset);

typedef struct source {
    int fd;
    bool is_stream; // and so cannot be read again
    uint64_t size;  // of a regular file
    read_listener *on_read;
    void *context;

    uint64_t origin;    // the offset of line 1, column 1
    uint64_t offset;    // of the current block's text
    uint64_t ahead;     // of the next block's
    text_location here; // of the current block; kept only for a stream
    bool skipped_mark;
    bool ended;
    int error; // an errno, or 0

    size_t tail_length; // of the unfinished token that the last read ended in
    char tail[TAIL_BYTES];
    block current;
} source;

void source_open(source *self, int fd, read_listener *on_read, void *context);

// Replaces the current block, perhaps by an empty one. False at the end, or with self->error set.
bool source_advance(source *self);

// Lets a team read on from the end of the current block, and pass up to *wanted values to the sink.
// It takes what is worth sharing out, perhaps nothing, and lowers *wanted by that. False if it met
// any trouble, a bad token included: then it leaves the source where it was, for one thread to find
// the first fault in the file's order.
bool source_read_in_parallel(source *self, uint64_t *wanted, const value_sink *sink);

// The place of a byte of the current block.
text_location source_location(const source *self, size_t at);

#endif
