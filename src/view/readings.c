// Two things are in question: the style in which numbers are written, and whether some of them are
// counts. Each style that fits the text is tried with and without counts.
#include "view/readings.h"

// ---- Reading in a style

typedef struct {
    list_reader list;
    number_style style;
    listed_number next;
    bool has_next;

    // What the text has shown of the style so far.
    size_t values;
    bool has_joined;     // some numbers made one value
    bool has_padding;    // one of those was like 000
    bool has_fraction;   // a value was not whole
    bool has_overflow;   // or too large
    bool mark_parts_too; // the style's own comma or space also stood between two values
    bool is_in_cells;    // values were parted only by lines, tabs and semicolons
} styled_reader;

typedef struct {
    uint64_t value;
    const char *start;
    bool starts_line, ends_line;
} styled_value;

static void advance(styled_reader *self) {
    self->has_next = enig_list_next(&self->list, &self->next);
}

static styled_reader open_styled(span text, number_style style) {
    styled_reader made = {.list = enig_list_open(text), .style = style, .is_in_cells = true};
    advance(&made);
    return made;
}

static bool next_follows(const styled_reader *self, gap_kind gap) {
    return self->has_next && self->next.gap == gap && is_digit(self->next.digits.text[0]);
}

// How many groups follow: of three digits each, or as in India, of two and then a last of three.
static size_t groups_ahead(styled_reader ahead) {
    gap_kind mark = ahead.style.grouping;
    size_t pairs = 0;
    for (; mark == GAP_COMMA && pairs < DECIMAL_DIGITS / 2 && next_follows(&ahead, mark) &&
           ahead.next.digits.length == 2;
         advance(&ahead))
        pairs++;
    size_t triples = 0;
    for (; next_follows(&ahead, mark) && ahead.next.digits.length == 3; advance(&ahead))
        triples++;
    return pairs > 0 && triples > 0 ? pairs + 1 : triples;
}

static void join_next(styled_reader *self) {
    self->has_joined = true;
    self->has_padding |= is_padded(self->next);
    advance(self);
}

static uint64_t take_groups(styled_reader *self, listed_number first) {
    uint64_t value = first.value;
    bool may_lead = first.value > 0 && first.value < 1000 && !is_padded(first);
    if (!may_lead || !next_follows(self, self->style.grouping))
        return value;
    for (size_t left = groups_ahead(*self); left > 0; left--) {
        uint64_t scale = self->next.digits.length == 3 ? 1000 : 100;
        self->has_overflow |= value > (UINT64_MAX - self->next.value) / scale;
        value = value * scale + self->next.value;
        join_next(self);
    }
    return value;
}

static bool is_line_start(gap_kind gap) {
    return gap == GAP_NONE || gap == GAP_LINE || gap == GAP_WRAPPED_LINE;
}

static bool take_value(styled_reader *self, styled_value *taken) {
    if (!self->has_next)
        return false;
    listed_number first = self->next;
    if (self->values++ > 0) {
        self->mark_parts_too |= first.gap == self->style.grouping;
        self->mark_parts_too |= first.gap == GAP_COMMA && self->style.has_decimal_comma;
        self->is_in_cells &= first.gap == GAP_LINE || first.gap == GAP_CELL;
    }
    advance(self);
    taken->value = take_groups(self, first);
    if (self->style.has_decimal_comma && next_follows(self, GAP_COMMA)) {
        self->has_fraction |= self->next.value > 0;
        join_next(self);
    }
    taken->start = first.digits.text;
    taken->starts_line = is_line_start(first.gap);
    taken->ends_line = !self->has_next || is_line_start(self->next.gap);
    return true;
}

static styled_reader read_through(span text, number_style style) {
    styled_reader reader = open_styled(text, style);
    for (styled_value each; take_value(&reader, &each);)
        continue;
    return reader;
}

// A reading starts within any brackets, so a stray closing one may follow its last value.
void values_of_reading(reading chosen, uint64_t *values) {
    styled_reader reader = open_styled(chosen.text, chosen.style);
    styled_value each;
    for (size_t i = 0; i < chosen.count && take_value(&reader, &each); i++)
        values[i] = each.value;
}

// ---- Which styles people would see in a text

// 100 200 300, [100,200,300] and 1,20,300 are lists to anyone, though each could be one number.
static bool is_plainly_a_list(const styled_reader *read, span text) {
    if (read->values > 1)
        return false;
    if (read->style.grouping == GAP_SPACE || read->list.is_bracketed)
        return true;
    list_reader list = enig_list_open(text);
    for (listed_number each; enig_list_next(&list, &each);)
        if (each.gap == GAP_COMMA && each.digits.length == 2)
            return true;
    return false;
}

static bool style_fits(const styled_reader *read, span text) {
    if (!read->has_joined || read->has_overflow)
        return false;
    if (read->style.has_decimal_comma) {
        bool is_a_table = read->is_in_cells && read->values > 1;
        bool is_padded_and_whole = read->has_padding && !read->has_fraction;
        return !read->mark_parts_too && (is_a_table || is_padded_and_whole);
    }
    if (read->has_padding || read->style.grouping == GAP_NARROW)
        return true;
    return !read->mark_parts_too && !is_plainly_a_list(read, text);
}

// Those that fit are offered beside plain digits. A comma that may group thousands is not taken for
// a decimal one, and of the styles with decimals, the first that fits says it all.
static const struct {
    number_style style;
    const char *doubt;
} styles[] = {
    {{GAP_COMMA, false}, "the commas may group thousands"},
    {{GAP_NARROW, true}, "the commas may mark decimals"},
    {{GAP_NO_BREAK, true}, "the commas may mark decimals"},
    {{GAP_SPACE, true}, "the commas may mark decimals"},
    {{GAP_NONE, true}, "the commas may mark decimals"},
    {{GAP_NARROW, false}, "the narrow no-break spaces may group thousands"},
    {{GAP_NO_BREAK, false}, "the no-break spaces may group thousands"},
    {{GAP_SPACE, false}, "the spaces may group thousands"},
};

// The first two numbers with that gap between them, or else nothing.
static span around_first_gap(span text, gap_kind gap) {
    list_reader list = enig_list_open(text);
    const char *before = text.text;
    for (listed_number each; enig_list_next(&list, &each); before = each.digits.text)
        if (each.gap == gap)
            return (span){before, (size_t)(each.digits.text - before) + each.digits.length};
    return (span){text.text, 0};
}

static bool has_marks_of(span text, number_style style) {
    return around_first_gap(text, style.grouping).length > 0 &&
           (!style.has_decimal_comma || around_first_gap(text, GAP_COMMA).length > 0);
}

// ---- Counts

typedef struct {
    readings result;
    reading *list;
    size_t capacity;
} collection;

static void offer(collection *all, reading one) {
    if (all->result.count < all->capacity)
        all->list[all->result.count] = one;
    all->result.count++;
}

static void add_doubt(collection *all, short_string doubt) {
    short_string *so_far = &all->result.doubt;
    *so_far = concat(so_far->text, *so_far->text ? ", and " : "", doubt.text);
}

// How the values come out as "n, and n values", again and again.
typedef struct {
    size_t cases; // 0 unless they come out even
    bool counts_start_lines, counts_are_alone;
} case_split;

// It offers each case to `all`, unless that is NULL.
static case_split split_into_cases(styled_reader reader, collection *all, bool is_numbered) {
    case_split split = {0, true, true};
    const char *end = reader.list.text.text + reader.list.text.length;
    for (styled_value n; take_value(&reader, &n);) {
        split.cases++;
        split.counts_start_lines &= n.starts_line;
        split.counts_are_alone &= n.starts_line && n.ends_line;
        const char *start = reader.has_next ? reader.next.digits.text : end;
        styled_value each;
        for (uint64_t i = 0; i < n.value; i++)
            if (!take_value(&reader, &each))
                return (case_split){0};
        if (all)
            offer(all, (reading){{start, (size_t)(end - start)},
                                 reader.style,
                                 (size_t)n.value,
                                 is_numbered ? split.cases : 0});
    }
    return split;
}

static bool has_one_value_a_line(styled_reader reader) {
    for (styled_value each; take_value(&reader, &each);)
        if (!each.starts_line)
            return false;
    return true;
}

// Offers the cases if the values may be a contest's input, and says why they may. Else "". A number
// alone on the first line gives that away. But a column is a usual way to list values, so it counts
// only if its counts are exactly right.
static short_string offer_cases(collection *all, span text, number_style style) {
    styled_reader find_substring = open_styled(text, style);
    styled_reader from_second = find_substring;
    styled_value first;
    if (!take_value(&from_second, &first) || !next_follows(&from_second, GAP_LINE))
        return (short_string){""};
    bool is_a_column = has_one_value_a_line(find_substring);

    case_split with_t = split_into_cases(from_second, NULL, false);
    if (with_t.cases > 0 && with_t.cases == first.value) {
        split_into_cases(from_second, all, with_t.cases > 1);
        return concat("it may be a contest input, whose counts are not values");
    }
    if (with_t.cases > 0 && with_t.counts_are_alone && !is_a_column) {
        split_into_cases(from_second, all, true);
        return concat("it may be a contest input with a wrong count of cases: it says ",
                      format_with_commas(first.value).text, ", and has ",
                      format_with_commas(with_t.cases).text);
    }
    case_split without_t = split_into_cases(find_substring, NULL, false);
    if (without_t.cases == 1) {
        split_into_cases(find_substring, all, false);
        return concat("the first number may count the rest");
    }
    if (without_t.cases > 1 && without_t.counts_start_lines && !is_a_column) {
        split_into_cases(find_substring, all, true);
        return concat("it may be a contest input that lacks its count of cases");
    }
    if (!is_a_column)
        return concat("it may be a contest input whose counts are wrong");
    return (short_string){""};
}

// Returns the doubt about counts, or "".
static short_string offer_style(collection *all, span text, const styled_reader *read) {
    short_string doubt = offer_cases(all, text, read->style);
    offer(all, (reading){text, read->style, read->values, 0});
    return doubt;
}

short_string describe_list_error(const list_reader *reader) {
    if (!reader->problem)
        return (short_string){""};
    return concat(enig_quote(reader->bad_token).text, " ", reader->problem);
}

readings readings_of(span text, reading *list, size_t capacity) {
    collection all = {.list = list, .capacity = capacity};
    styled_reader plain = read_through(text, (number_style){0});
    if (plain.list.problem)
        return (readings){.fault = describe_list_error(&plain.list)};

    short_string about_counts = {""};
    bool has_decimals = false;
    for (size_t i = 0; i < COUNT_OF(styles) && !has_decimals; i++) {
        bool is_ruled_out = styles[i].style.has_decimal_comma && *all.result.doubt.text;
        if (is_ruled_out || !has_marks_of(text, styles[i].style))
            continue;
        styled_reader read = read_through(text, styles[i].style);
        if (!style_fits(&read, text))
            continue;
        has_decimals = read.style.has_decimal_comma;
        add_doubt(&all, concat(styles[i].doubt, read.has_fraction ? " (values are whole)" : ""));
        if (!read.has_fraction)
            about_counts = offer_style(&all, text, &read);
    }
    span narrow = around_first_gap(text, GAP_NARROW);
    if (narrow.length > 0 && !*all.result.doubt.text)
        return (readings){.fault = concat(enig_quote(narrow).text, " ",
                                          enig_token_value(narrow, &(uint64_t){0}))};

    short_string about_plain_counts = offer_style(&all, text, &plain);
    if (!*about_counts.text)
        about_counts = about_plain_counts;
    all.result.may_be_contest_input = *about_counts.text;
    if (*about_counts.text)
        add_doubt(&all, about_counts);
    return all.result;
}
