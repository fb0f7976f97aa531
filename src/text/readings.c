#include "text/readings.h"

#include "text/array.h"

// Takes the next line that is not blank from the text. An empty span at the end.
static span take_line(span *rest) {
    *rest = between(*rest, skip_separators(*rest, 0), rest->length);
    size_t length = 0;
    while (length < rest->length && rest->text[length] != '\n' && rest->text[length] != '\r')
        length++;
    span line = between(*rest, 0, length);
    *rest = between(*rest, length, rest->length);
    return line;
}

static void add_case(contest_reading *found, size_t first, size_t count) {
    if (found->case_count < found->case_capacity)
        found->cases[found->case_count] = (value_range){first, count};
    found->case_count++;
}

// Reads n and n values, again and again. False unless they come out even.
static bool split_by_counts(contest_reading *found, size_t at) {
    found->case_count = 0;
    while (at < found->count) {
        if (found->numbers[at] >= found->count - at)
            return false;
        size_t n = (size_t)found->numbers[at];
        add_case(found, at + 1, n);
        at += 1 + n;
    }
    return true;
}

// Reads each line as an array, and takes those of several values for cases. False on a fault.
static bool split_by_lines(span text, contest_reading *found) {
    size_t capacity = text.length / 2 + 1;
    found->count = 0;
    found->case_count = 0;
    for (span line = take_line(&text); line.length > 0; line = take_line(&text)) {
        pasted_array array =
            enig_read_array(line, found->numbers + found->count, capacity - found->count);
        if (array.problem)
            return false;
        if (array.count > 1)
            add_case(found, found->count, array.count);
        found->count += array.count;
    }
    return true;
}

// A number alone on the first line gives it away. But a list may have each value on a line of its
// own, so such a text counts only if it is a whole input, exactly.
bool enig_read_as_contest_input(span text, contest_reading *found) {
    text = enig_trimmed(text);
    span rest = text;
    span first_line = enig_trimmed(take_line(&rest));
    uint64_t first;
    if (rest.length == 0 || enig_token_value(first_line, &first) || !split_by_lines(text, found))
        return false;
    bool has_a_line_of_values = found->case_count > 0;

    if (split_by_counts(found, 1) && found->case_count == first)
        return true;
    if (!has_a_line_of_values)
        return false;
    // It lacks the number of cases. If its counts are wrong too, the lines still show the arrays.
    return split_by_counts(found, 0) || split_by_lines(text, found);
}
