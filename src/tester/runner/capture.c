// Stores a program's output in a bounded amount of memory.
#include "tester/runner/capture.h"

#include "util/short_string.h"

#include <stdlib.h>

// Keeps the first and the last quarter of a full buffer.
static void drop_middle(output_capture *capture) {
    const span mark = span_of("\n" TRUNCATION_MARK "\n");
    size_t quarter = capture->capacity / 4;
    size_t tail_start = quarter + mark.length;
    memmove(capture->bytes + tail_start, capture->bytes + capture->length - quarter, quarter);
    memcpy(capture->bytes + quarter, mark.text, mark.length);
    capture->length = tail_start + quarter;
}

void capture_append(output_capture *capture, span more) {
    if (!capture->bytes)
        capture->bytes = xreallocarray(NULL, capture->capacity, 1);
    while (more.length > 0) {
        if (capture->length == capture->capacity)
            drop_middle(capture);
        size_t count = MIN(more.length, capture->capacity - capture->length);
        memcpy(capture->bytes + capture->length, more.text, count);
        capture->length += count;
        more = subspan(more, count, more.length);
    }
}

span capture_finish(output_capture *capture, arena *memory) {
    span text = {arena_strndup(memory, (span){capture->bytes, capture->length}), capture->length};
    free(capture->bytes);
    *capture = (output_capture){0};
    return text;
}
