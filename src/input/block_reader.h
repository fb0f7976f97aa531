// Reads a file descriptor as a sequence of parsed blocks. A token that the end of a read() cuts in
// two is carried over to the next block, so every block consists of whole tokens.
#ifndef INPUT_BLOCK_READER_H
#define INPUT_BLOCK_READER_H

#include "input/input_block.h"
#include "input/location.h"

// The reader calls this function before each read, always on the thread that owns the reader.
// `offset` is the position in the input. The program uses the call to flush its answers and to show
// progress.
typedef void read_callback(void *context, uint64_t offset);

typedef struct {
    int fd;
    bool is_stream;     // A pipe, a terminal or another input that can be read only once.
    uint64_t file_size; // 0 for a stream
    read_callback *before_read;
    void *context;

    uint64_t start_offset;        // the offset of line 1, column 1
    uint64_t block_offset;        // the offset of the current block's text
    uint64_t next_block_offset;   // the offset of the next block's text
    text_location block_location; // where the current block starts; tracked only for a stream
    bool skipped_byte_order_mark;
    bool at_end;
    int read_errno; // 0 unless read() has failed

    // The incomplete token at the end of the last read.
    size_t partial_token_length;
    char partial_token[MAX_PARTIAL_TOKEN_BYTES];

    input_block block; // It must be the last field: see block_reader_open().
} block_reader;

// Starts at the current position of `fd`, with an empty block.
void block_reader_open(block_reader *self, int fd, read_callback *before_read, void *context);

// Replaces self->block with the next block, which may be empty. Returns false at the end of the
// input, or after a read error, which sets self->read_errno.
bool block_reader_next(block_reader *self);

// Reads up to *remaining values that follow the current block, with several threads, and passes
// them to `sink`. It subtracts the number of values read from *remaining. It reads nothing from a
// stream or a small file, or if the sink allows only one thread.
//
// Returns false on any failure, including a bad token. The reader then stays where it was, so that
// the caller can read the text again with one thread and report the earliest error.
bool block_reader_read_parallel(block_reader *self, uint64_t *remaining, const value_sink *sink);

// Returns the line and column of the byte at `offset` in the current block's text.
text_location block_reader_location(const block_reader *self, size_t offset);

#endif
