#include "input/location.h"

#include "lib/base/compiler.h"

// Counts in bytes, a run at a time, so that the compiler can use a whole vector of counters.
static inline uint64_t count_where(bool (*holds)(const char *), const char *from, const char *to) {
    enum { RUN = 240 }; // the most whole vectors of 16 that cannot overflow a byte
    uint64_t total = 0;
    while (from < to) {
        uint8_t matches = 0;
        for (const char *end = from + MIN(to - from, RUN); from < end; from++)
            matches = (uint8_t)(matches + holds(from));
        total += matches;
    }
    return total;
}

static bool is_line_break(char byte) {
    return byte == '\r' || byte == '\n';
}

// With no branch, or the loop would not be vectorised.
static inline bool ends_line(const char *byte) {
    int cr = byte[0] == '\r';
    int lf = byte[0] == '\n';
    int after_cr = byte[-1] == '\r';
    return cr | (lf & ~after_cr);
}

static inline bool starts_character(const char *byte) {
    return (*byte & 0xc0) != 0x80;
}

void location_advance(text_location *at, span passed) {
    if (passed.length == 0)
        return;
    const char *start = passed.text;
    const char *end = start + passed.length;
    const char first_in_context[] = {at->after_cr ? '\r' : ' ', *start};
    uint64_t lines = ends_line(&first_in_context[1]) + count_where(ends_line, start + 1, end);
    at->line += lines;

    const char *last_line = start;
    if (lines > 0 || is_line_break(*start)) {
        at->column = 1;
        last_line = end;
        while (!is_line_break(last_line[-1]))
            last_line--;
    }
    at->column += count_where(starts_character, last_line, end);
    at->after_cr = end[-1] == '\r';
}
