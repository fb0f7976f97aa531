#include "lib/text/number_list.h"

#include "lib/base/compiler.h"

span enig_trimmed(span text) {
    size_t start = skip_separators(text, byte_order_mark_length(text));
    size_t end = start;
    for (size_t at = start; at < text.length; at = skip_separators(text, at + 1))
        end = at + 1;
    return subspan(text, start, end);
}

static bool is_comma(char c) {
    return c == ',' || c == ';';
}

// 0 for all but an opening bracket.
static char closer_of(char c) {
    for (const char *pair = "[](){}"; *pair; pair += 2)
        if (c == pair[0])
            return pair[1];
    return 0;
}

static bool is_closer(char c) {
    return c == ']' || c == ')' || c == '}';
}

static size_t narrow_space_at(span text, size_t at) {
    span rest = subspan(text, at, text.length);
    return prefix_length(rest, NARROW_NO_BREAK_SPACE) + prefix_length(rest, THIN_SPACE);
}

// The bytes of the space, comma or bracket that starts at `at`. Else 0.
static size_t punctuation_at(span text, size_t at) {
    if (at == text.length)
        return 0;
    char c = text.text[at];
    if (is_comma(c) || closer_of(c) || is_closer(c))
        return 1;
    return separator_at(text, at) + narrow_space_at(text, at);
}

list_reader enig_list_open(span text) {
    span trimmed = enig_trimmed(text);
    bool is_bracketed = trimmed.length > 0 && closer_of(trimmed.text[0]);
    return (list_reader){.text = trimmed, .is_bracketed = is_bracketed};
}

// The last token is left out while it may yet turn out good. It may end in a part of a character.
list_reader enig_list_open_start(span text) {
    enum { LONGEST_UNFINISHED = MAX_TOKEN_BYTES + sizeof THIN_SPACE };
    size_t end = text.length;
    while (end > 0 && punctuation_at(text, end - 1) == 0)
        end--;
    if (end > 0)
        end += punctuation_at(text, end - 1) - 1;
    if (text.length - end > LONGEST_UNFINISHED)
        end = text.length;
    list_reader made = enig_list_open(subspan(text, 0, end));
    made.is_partial = true;
    return made;
}

static bool refuse(list_reader *self, size_t start, size_t end, const char *problem) {
    self->problem = problem;
    self->bad_token = subspan(self->text, start, end);
    return false;
}

// What a gap holds.
typedef struct {
    size_t characters;
    bool has_comma, has_line_end, has_cell_end, has_opener, has_closer;
} gap_contents;

static const char *take_bracket(list_reader *self, char bracket, gap_contents *gap) {
    if (is_closer(bracket)) {
        if (bracket != self->closer)
            return "has an unmatched bracket";
        self->closer = 0;
        gap->has_closer = true;
        return NULL;
    }
    if (self->closer)
        return "has nested brackets, but a position is one flat list";
    self->closer = closer_of(bracket);
    gap->has_opener = true;
    return NULL;
}

// Source code leaves a comma or a semicolon after the last value, and another after the bracket.
static bool take_gap(list_reader *self, gap_contents *gap) {
    bool may_have_comma = self->count > 0;
    for (size_t bytes = punctuation_at(self->text, self->at); bytes > 0;
         bytes = punctuation_at(self->text, self->at)) {
        char c = self->text.text[self->at];
        self->at += bytes;
        gap->characters++;
        gap->has_line_end |= c == '\n' || c == '\r';
        gap->has_cell_end |= c == '\t' || c == ';';
        gap->has_comma |= c == ',';
        const char *problem = NULL;
        if (closer_of(c) || is_closer(c)) {
            problem = take_bracket(self, c, gap);
            may_have_comma = is_closer(c);
        } else if (is_comma(c)) {
            problem = may_have_comma ? NULL : "has a comma with no value before it";
            may_have_comma = false;
        }
        if (problem)
            return refuse(self, self->last_start, self->at, problem);
    }
    return true;
}

static gap_kind kind_of_gap(const list_reader *self, size_t start, gap_contents gap) {
    if (self->count == 0)
        return GAP_NONE;
    if (gap.has_line_end)
        return gap.has_comma ? GAP_WRAPPED_LINE : GAP_LINE;
    if (gap.has_cell_end)
        return GAP_CELL;
    if (gap.characters > 1)
        return GAP_OTHER;
    if (gap.has_comma)
        return GAP_COMMA;
    if (narrow_space_at(self->text, start))
        return GAP_NARROW;
    return is_ascii_space(self->text.text[start]) ? GAP_SPACE : GAP_NO_BREAK;
}

// Brackets hold the whole list, or else whole lines, as for the arrays of a contest input.
static bool has_stray_bracket(const list_reader *self, gap_contents gap) {
    if (gap.has_closer && self->is_bracketed)
        return true;
    return self->count > 0 && (gap.has_opener || gap.has_closer) && !gap.has_line_end;
}

bool enig_list_next(list_reader *self, listed_number *next) {
    size_t gap_start = self->at;
    gap_contents gap = {0};
    if (self->problem || !take_gap(self, &gap))
        return false;
    if (self->at == self->text.length) {
        if (self->closer && !self->is_partial)
            refuse(self, 0, self->at, "has an unmatched bracket");
        return false;
    }

    size_t start = self->at;
    while (self->at < self->text.length && punctuation_at(self->text, self->at) == 0)
        self->at++;
    if (has_stray_bracket(self, gap))
        return refuse(self, self->last_start, self->at,
                      "has a bracket between values, but a position is one flat list");
    next->digits = subspan(self->text, start, self->at);
    next->gap = kind_of_gap(self, gap_start, gap);
    const char *problem = enig_token_value(next->digits, &next->value);
    if (problem)
        return refuse(self, start, self->at, problem);
    self->last_start = start;
    self->count++;
    return true;
}

void enig_list_read_all(list_reader *self, uint64_t *values, size_t capacity) {
    for (listed_number next; enig_list_next(self, &next);)
        if (self->count <= capacity)
            values[self->count - 1] = next.value;
}
