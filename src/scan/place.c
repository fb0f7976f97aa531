#include "scan/place.h"

#include "base/compiler.h"

// Counts in bytes, a run at a time, so that the compiler can use a whole vector of counters.
ALWAYS_INLINE uint64_t count_where(bool (*holds)(const char *), const char *from, const char *to) {
    enum { RUN = 240 };
    uint64_t total = 0;
    while (from < to) {
        uint8_t found = 0;
        for (const char *end = from + MIN(to - from, RUN); from < end; from++)
            found += holds(from);
        total += found;
    }
    return total;
}

static inline bool ends_line(const char *byte) {
    int cr = byte[0] == '\r', lf = byte[0] == '\n', after_cr = byte[-1] == '\r';
    return cr | (lf & ~after_cr);
}

static inline bool starts_character(const char *byte) {
    return (*byte & 0xc0) != 0x80;
}

void place_advance(place *at, span passed) {
    if (passed.length == 0)
        return;
    const char *line = passed.text, *end = line + passed.length;
    bool starts_with_end = *line == '\r' || *line == '\n';
    uint64_t lines = count_where(ends_line, line + 1, end);
    at->line += lines + (starts_with_end && !(*line == '\n' && at->after_cr));
    if (starts_with_end || lines > 0) {
        at->column = 1;
        for (line = end; line[-1] != '\n' && line[-1] != '\r';)
            line--;
    }
    at->column += count_where(starts_character, line, end);
    at->after_cr = end[-1] == '\r';
}
