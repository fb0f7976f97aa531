// Finds the readings of a pasted text. Two things can be ambiguous: the format of the numbers, and
// whether some numbers are the counts of a contest input. Every plausible format is tried both with
// and without counts.
#include "view/readings.h"

#include "view/formatted_reader.h"

// Returns a "finished" reader: one that has reached the end of the text or an error. Its fields
// then describe all that it has read.
static formatted_reader read_to_end(span text, number_format format) {
    formatted_reader reader = formatted_reader_open(text, format);
    formatted_value ignored;
    while (formatted_reader_next(&reader, &ignored))
        continue;
    return reader;
}

// If a reading is one case of a contest input, its text may end inside a pair of brackets. Then the
// reader reports an unmatched bracket after the last value. That error is harmless.
void values_of_reading(reading chosen, uint64_t *values) {
    formatted_reader reader = formatted_reader_open(chosen.text, chosen.format);
    if (chosen.expected_bracket)
        reader.list.expected_bracket = chosen.expected_bracket;
    formatted_value next;
    for (size_t i = 0; i < chosen.count && formatted_reader_next(&reader, &next); i++)
        values[i] = next.value;
}

short_string describe_list_error(const list_reader *reader) {
    if (!reader->error)
        return (short_string){""};
    return concat(enig_quote(reader->bad_token).text, " ", reader->error);
}

// ---- Collecting the readings

typedef struct {
    reading_summary summary;
    reading *list;
    size_t capacity;
} reading_collector;

static void add_reading(reading_collector *self, reading new_reading) {
    if (self->summary.count < self->capacity)
        self->list[self->summary.count] = new_reading;
    self->summary.count++;
}

static bool is_ambiguous(const reading_collector *self) {
    return *self->summary.ambiguity.text != '\0';
}

static void add_ambiguity(reading_collector *self, short_string ambiguity) {
    self->summary.ambiguity =
        concat(self->summary.ambiguity.text, is_ambiguous(self) ? ", and " : "", ambiguity.text);
}

// ---- Numbers that may be counts

// The result of reading a list as a series of cases, each of which is n and then n values.
typedef struct {
    size_t case_count; // 0 if the last case has too few values
    bool every_n_starts_line;
    bool every_n_is_alone; // on its line
} case_split;

// Returns where the next value starts, or the end of the text if there is no next value.
static const char *start_of_next_value(const formatted_reader *reader) {
    span text = reader->list.text;
    return reader->has_next ? reader->next.digits.text : text.text + text.length;
}

// Reads one case into `result`, and its first number into `n`. Returns false if the list ends
// before the case does.
//
// The text of the case stops before the next case. Opening a reader scans all of its text, so
// otherwise reading every case would take quadratic time.
static bool read_case(formatted_reader *reader, formatted_value *n, reading *result) {
    if (!formatted_reader_next(reader, n))
        return false;
    const char *start = start_of_next_value(reader);
    char expected_bracket = reader->list.expected_bracket;
    formatted_value ignored;
    for (uint64_t i = 0; i < n->value; i++)
        if (!formatted_reader_next(reader, &ignored))
            return false;
    const char *end = start_of_next_value(reader);
    *result = (reading){.text = {start, (size_t)(end - start)},
                        .format = reader->format,
                        .expected_bracket = expected_bracket,
                        .count = (size_t)n->value};
    return true;
}

static case_split split_into_cases(formatted_reader reader) {
    case_split split = {.every_n_starts_line = true, .every_n_is_alone = true};
    while (reader.has_next) {
        formatted_value n;
        reading ignored;
        if (!read_case(&reader, &n, &ignored))
            return (case_split){0};
        split.case_count++;
        split.every_n_starts_line &= n.starts_line;
        split.every_n_is_alone &= n.starts_line && n.ends_line;
    }
    return split;
}

static void add_cases(reading_collector *collector, formatted_reader reader,
                      bool sets_case_numbers) {
    formatted_value n;
    reading case_reading;
    for (size_t case_number = 1; read_case(&reader, &n, &case_reading); case_number++) {
        case_reading.case_number = sets_case_numbers ? case_number : 0;
        add_reading(collector, case_reading);
    }
}

static bool has_one_value_per_line(formatted_reader reader) {
    formatted_value next;
    while (formatted_reader_next(&reader, &next))
        if (!next.starts_line)
            return false;
    return true;
}

// If the text may be a contest input, adds its cases as readings and describes the ambiguity.
// Otherwise returns "".
//
// A contest input has a number alone on its first line. A list with one value on each line also
// starts that way, and such lists are common. So a single column may be a contest input only if its
// counts are exactly right.
static short_string add_contest_readings(reading_collector *collector, span text,
                                         number_format format) {
    formatted_reader from_first = formatted_reader_open(text, format);
    formatted_reader from_second = from_first;
    formatted_value first;
    if (!formatted_reader_next(&from_second, &first) ||
        !formatted_reader_next_follows_gap(&from_second, GAP_LINE))
        return (short_string){""};
    bool is_column = has_one_value_per_line(from_first);

    // Suppose that the first number is t, the number of cases.
    case_split with_t = split_into_cases(from_second);
    if (with_t.case_count > 0 && with_t.case_count == first.value) {
        add_cases(collector, from_second, with_t.case_count > 1);
        return concat("the text may be a contest input, in which some numbers are counts");
    }
    if (with_t.case_count > 0 && with_t.every_n_is_alone && !is_column) {
        add_cases(collector, from_second, true);
        return concat("the text may be a contest input with a wrong count of cases: it says ",
                      format_with_commas(first.value).text, ", but has ",
                      format_with_commas(with_t.case_count).text);
    }

    // Suppose that the first number is the n of the first case.
    case_split without_t = split_into_cases(from_first);
    if (without_t.case_count == 1) {
        add_cases(collector, from_first, false);
        return concat("the first number may be the count of the others");
    }
    if (without_t.case_count > 1 && without_t.every_n_starts_line && !is_column) {
        add_cases(collector, from_first, true);
        return concat("the text may be a contest input that lacks its count of cases");
    }
    return concat(is_column ? "" : "the text may be a contest input whose counts are wrong");
}

// Adds every reading in the format of a finished reader: first any cases, and then all the values.
// Returns the result of add_contest_readings().
static short_string add_readings_in_format(reading_collector *collector, span text,
                                           const formatted_reader *finished) {
    short_string contest_ambiguity = add_contest_readings(collector, text, finished->format);
    add_reading(
        collector,
        (reading){.text = text, .format = finished->format, .count = finished->value_count});
    return contest_ambiguity;
}

// ---- Number formats

// Returns the first two numbers that have this kind of gap between them, or an empty span.
static span find_gap(span text, gap_kind gap) {
    list_reader list = enig_list_open(text);
    const char *previous_start = text.text;
    listed_number number;
    while (enig_list_next(&list, &number)) {
        const char *end = number.digits.text + number.digits.length;
        if (number.gap == gap)
            return (span){previous_start, (size_t)(end - previous_start)};
        previous_start = number.digits.text;
    }
    return (span){text.text, 0};
}

static bool has_gap(span text, gap_kind gap) {
    return find_gap(text, gap).length > 0;
}

// Returns true if the text has each separator that the format uses. A format without grouping has
// the separator GAP_NONE, which is always found, because it is the gap before the first number.
static bool has_separators_of(span text, number_format format) {
    return has_gap(text, format.thousands_separator) &&
           (!format.has_decimal_comma || has_gap(text, GAP_COMMA));
}

// People read 100 200 300 and [100,200,300] as lists, although each could be one value.
static bool is_obviously_list(const formatted_reader *finished) {
    return finished->value_count == 1 &&
           (finished->format.thousands_separator == GAP_SPACE || finished->list.is_bracketed);
}

// Decides whether a person could have meant the text in the format of a finished reader.
static bool is_plausible(const formatted_reader *finished) {
    if (!finished->has_joined_numbers)
        return false;
    if (finished->format.has_decimal_comma) {
        bool is_table = finished->looks_like_spreadsheet && finished->value_count > 1;
        bool has_zero_decimals = finished->has_zero_padded_group && !finished->has_fraction; // 3,00
        return !finished->has_separator_between_values && (is_table || has_zero_decimals);
    }
    // Nobody writes a value as 050, or puts a narrow space between two values.
    if (finished->has_zero_padded_group || finished->format.thousands_separator == GAP_NARROW)
        return true;
    return !finished->has_separator_between_values && !is_obviously_list(finished);
}

// These formats are tried in this order, in addition to plain digits.
static const struct {
    number_format format;
    const char *ambiguity;
} formats[] = {
    {{GAP_COMMA, false}, "the commas may group thousands"},
    {{GAP_NARROW, true}, "the commas may mark decimals"},
    {{GAP_NO_BREAK, true}, "the commas may mark decimals"},
    {{GAP_SPACE, true}, "the commas may mark decimals"},
    {{GAP_NONE, true}, "the commas may mark decimals"},
    {{GAP_NARROW, false}, "the narrow no-break spaces may group thousands"},
    {{GAP_NO_BREAK, false}, "the no-break spaces may group thousands"},
    {{GAP_SPACE, false}, "the spaces may group thousands"},
};

// Returns the digits of a grouped number, without its separators. A very long number is cut short.
static short_string ungrouped_digits(span number) {
    enum { MAX_DIGITS_SHOWN = 40 };
    short_string digits = {""};
    size_t length = 0;
    for (size_t i = 0; i < number.length; i++) {
        if (!is_digit(number.text[i]))
            continue;
        if (length == MAX_DIGITS_SHOWN)
            return concat(digits.text, "...");
        digits.text[length++] = number.text[i];
    }
    return digits;
}

// Returns a remark on why the values of a finished reader are not a position, or "" if they are.
static short_string why_unusable(const formatted_reader *finished) {
    if (finished->has_fraction)
        return concat(" (but values must be whole numbers)");
    if (finished->too_large.length > 0)
        return concat(" (but ", ungrouped_digits(finished->too_large).text,
                      " is too large: values go up to ", format_number(UINT64_MAX).text, ")");
    return (short_string){""};
}

// Adds an ambiguity and the readings for each plausible format. Returns why the text may be a
// contest input, or "".
static short_string add_formatted_readings(reading_collector *collector, span text) {
    short_string contest_ambiguity = {""};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        number_format format = formats[i].format;
        // A comma that may group thousands is not also taken for a decimal comma.
        if (format.has_decimal_comma && is_ambiguous(collector))
            continue;
        if (!has_separators_of(text, format))
            continue;
        formatted_reader finished = read_to_end(text, format);
        if (!is_plausible(&finished))
            continue;

        short_string remark = why_unusable(&finished);
        add_ambiguity(collector, concat(formats[i].ambiguity, remark.text));
        if (!*remark.text)
            contest_ambiguity = add_readings_in_format(collector, text, &finished);
        // If several values have a decimal comma, no other format needs to be tried. A single value
        // such as "8 040,0" could also be the two values 8040 and 0.
        if (format.has_decimal_comma && finished.value_count > 1)
            break;
    }
    return contest_ambiguity;
}

// A narrow space only ever groups digits. If it fits no format, it is an error, as it is in
// `solve`.
static short_string describe_narrow_space(span numbers) {
    uint64_t ignored;
    return concat(enig_quote(numbers).text, " ", enig_parse_token(numbers, &ignored));
}

reading_summary find_readings(span text, reading *list, size_t capacity) {
    formatted_reader plain = read_to_end(text, (number_format){0});
    if (plain.list.error)
        return (reading_summary){.error = describe_list_error(&plain.list)};

    reading_collector collector = {.list = list, .capacity = capacity};
    short_string contest_ambiguity = add_formatted_readings(&collector, text);
    span around_narrow_space = find_gap(text, GAP_NARROW);
    if (around_narrow_space.length > 0 && !is_ambiguous(&collector))
        return (reading_summary){.error = describe_narrow_space(around_narrow_space)};

    short_string plain_contest_ambiguity = add_readings_in_format(&collector, text, &plain);
    if (!*contest_ambiguity.text)
        contest_ambiguity = plain_contest_ambiguity;
    if (*contest_ambiguity.text) {
        collector.summary.may_be_contest_input = true;
        add_ambiguity(&collector, contest_ambiguity);
    }
    return collector.summary;
}
