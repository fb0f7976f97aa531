// Joins the numbers of a list into values, as a number format requires.
#include "view/formatted_reader.h"

static void advance(formatted_reader *self) {
    self->has_next = enig_list_next(&self->list, &self->next);
}

formatted_reader formatted_reader_open(span text, number_format format) {
    formatted_reader reader = {
        .list = enig_list_open(text), .format = format, .looks_like_spreadsheet = true};
    advance(&reader);
    return reader;
}

bool formatted_reader_next_follows_gap(const formatted_reader *self, gap_kind gap) {
    return self->has_next && self->next.gap == gap && is_digit(self->next.digits.text[0]);
}

// Skips the groups that have exactly `digit_count` digits, and returns how many there were.
static size_t skip_groups(formatted_reader *self, size_t digit_count) {
    size_t count = 0;
    while (formatted_reader_next_follows_gap(self, self->format.thousands_separator) &&
           self->next.digits.length == digit_count) {
        advance(self);
        count++;
    }
    return count;
}

// Returns how many of the following numbers belong to the current value. Groups have three digits,
// as in 1,234,567. In the Indian format, 12,34,567, they have two digits, except for the last.
static size_t count_groups(formatted_reader *self) {
    if (self->list.count <= self->ungrouped_until)
        return 0;
    formatted_reader lookahead = *self;
    size_t two_digit_groups = 0;
    if (self->format.thousands_separator == GAP_COMMA)
        two_digit_groups = skip_groups(&lookahead, 2);
    size_t three_digit_groups = skip_groups(&lookahead, 3);
    if (three_digit_groups == 0) {
        // Remember how far the lookahead went. Otherwise a long list of two-digit values would be
        // scanned again for each value, which takes quadratic time.
        self->ungrouped_until = self->list.count + two_digit_groups - 1;
        return 0;
    }
    return two_digit_groups > 0 ? two_digit_groups + 1 : three_digit_groups;
}

// Consumes the next number as a part of the current value.
static void join_next_number(formatted_reader *self) {
    self->has_joined_numbers = true;
    self->has_zero_padded_group |= has_leading_zero(self->next);
    advance(self);
}

// Returns the whole part of the value that starts with the number `first`.
static uint64_t read_whole_part(formatted_reader *self, listed_number first) {
    uint64_t value = first.value;
    bool can_start_groups = first.value > 0 && first.value < 1000 && !has_leading_zero(first);
    if (!can_start_groups ||
        !formatted_reader_next_follows_gap(self, self->format.thousands_separator))
        return value;

    bool overflows = false;
    const char *end = first.digits.text;
    for (size_t remaining = count_groups(self); remaining > 0; remaining--) {
        uint64_t scale = self->next.digits.length == 3 ? 1000 : 100;
        overflows |= value > (UINT64_MAX - self->next.value) / scale;
        end = self->next.digits.text + self->next.digits.length;
        value = value * scale + self->next.value;
        join_next_number(self);
    }
    if (overflows && self->too_large.length == 0)
        self->too_large = (span){first.digits.text, (size_t)(end - first.digits.text)};
    return value;
}

static void record_gap_between_values(formatted_reader *self, gap_kind gap) {
    self->has_separator_between_values |= gap == self->format.thousands_separator;
    self->has_separator_between_values |= gap == GAP_COMMA && self->format.has_decimal_comma;
    self->looks_like_spreadsheet &= gap == GAP_LINE || gap == GAP_CELL;
}

static bool starts_line(listed_number number) {
    return number.gap == GAP_NONE || number.gap == GAP_LINE || number.gap == GAP_WRAPPED_LINE;
}

bool formatted_reader_next(formatted_reader *self, formatted_value *result) {
    if (!self->has_next)
        return false;
    listed_number first = self->next;
    if (self->value_count > 0)
        record_gap_between_values(self, first.gap);
    self->value_count++;
    advance(self);

    result->value = read_whole_part(self, first);
    if (self->format.has_decimal_comma && formatted_reader_next_follows_gap(self, GAP_COMMA)) {
        self->has_fraction |= self->next.value > 0;
        join_next_number(self);
    }
    result->starts_line = starts_line(first);
    result->ends_line = !self->has_next || starts_line(self->next);
    return true;
}
