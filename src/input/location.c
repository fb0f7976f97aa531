// Counts lines and columns. Every byte of a piped input passes through here, so the loops are
// written for the compiler to vectorise.
#include "input/location.h"

#include "lib/base/compiler.h"

// Counts the bytes in [start, end) that satisfy `predicate`. The inner loop uses an 8-bit counter,
// so that a vector holds one counter for each of its bytes.
static inline uint64_t count_if(bool (*predicate)(const char *), const char *start,
                                const char *end) {
    enum { BATCH_BYTES = 240 }; // the largest multiple of 16 that fits in the counter
    uint64_t total = 0;
    const char *byte = start;
    while (byte < end) {
        const char *batch_end = byte + MIN(end - byte, BATCH_BYTES);
        uint8_t matches = 0;
        for (; byte < batch_end; byte++)
            matches = (uint8_t)(matches + predicate(byte));
        total += matches;
    }
    return total;
}

static bool is_line_break(char byte) {
    return byte == '\r' || byte == '\n';
}

// Also reads byte[-1]. The operators are bitwise because a branch would prevent vectorisation.
static inline bool ends_line(const char *byte) {
    int is_cr = byte[0] == '\r';
    int is_lf = byte[0] == '\n';
    int after_cr = byte[-1] == '\r';
    return is_cr | (is_lf & ~after_cr);
}

// Every byte starts a character, except a UTF-8 continuation byte.
static inline bool starts_character(const char *byte) {
    return (*byte & 0xc0) != 0x80;
}

void location_advance(text_location *location, span text) {
    if (text.length == 0)
        return;
    const char *start = text.text;
    const char *end = start + text.length;

    // The byte before the text is no longer in memory, so give ends_line() a substitute.
    const char previous_and_first[] = {location->after_cr ? '\r' : ' ', *start};
    uint64_t lines = ends_line(&previous_and_first[1]) + count_if(ends_line, start + 1, end);
    location->line += lines;

    const char *last_line = start;
    if (lines > 0 || is_line_break(*start)) {
        location->column = 1;
        last_line = end;
        while (!is_line_break(last_line[-1]))
            last_line--;
    }
    location->column += count_if(starts_character, last_line, end);
    location->after_cr = end[-1] == '\r';
}
