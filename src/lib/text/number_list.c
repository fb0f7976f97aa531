// Parses a typed or pasted list of numbers, and classifies the punctuation between them.
#include "lib/text/number_list.h"

#include "lib/base/compiler.h"

span enig_trim(span text) {
    size_t start = skip_separators(text, byte_order_mark_length(text));
    size_t end = start;
    for (size_t offset = start; offset < text.length; offset = skip_separators(text, offset + 1))
        end = offset + 1;
    return subspan(text, start, end);
}

// ---- Punctuation

static bool is_comma_or_semicolon(char c) {
    return c == ',' || c == ';';
}

static bool is_opening_bracket(char c) {
    return c == '[' || c == '(' || c == '{';
}

static bool is_closing_bracket(char c) {
    return c == ']' || c == ')' || c == '}';
}

static bool is_bracket(char c) {
    return is_opening_bracket(c) || is_closing_bracket(c);
}

static char closing_bracket_for(char opening_bracket) {
    switch (opening_bracket) {
    case '[':
        return ']';
    case '(':
        return ')';
    default:
        return '}';
    }
}

// Returns the length in bytes of the narrow or thin space at `offset`, or 0 if there is none.
static size_t narrow_space_length(span text, size_t offset) {
    span rest = subspan(text, offset, text.length);
    return prefix_length(rest, NARROW_NO_BREAK_SPACE) + prefix_length(rest, THIN_SPACE);
}

// Returns the length in bytes of the space, comma, semicolon or bracket at `offset`, or 0 if there
// is none.
static size_t punctuation_length(span text, size_t offset) {
    if (offset == text.length)
        return 0;
    char c = text.text[offset];
    if (is_comma_or_semicolon(c) || is_bracket(c))
        return 1;
    return separator_length_at(text, offset) + narrow_space_length(text, offset);
}

// ---- Opening a list

list_reader enig_list_open(span text) {
    span trimmed = enig_trim(text);
    bool is_bracketed = trimmed.length > 0 && is_opening_bracket(trimmed.text[0]);
    return (list_reader){.text = trimmed, .is_bracketed = is_bracketed};
}

// Returns the offset just after the last punctuation, or 0 if there is none.
static size_t end_of_last_punctuation(span text) {
    for (size_t end = text.length; end > 0; end--) {
        size_t length = punctuation_length(text, end - 1);
        if (length > 0)
            return end - 1 + length;
    }
    return 0;
}

// The last token may be incomplete, and may even end inside a UTF-8 character. So it is left out,
// unless it is already too long to become a number followed by a space.
list_reader enig_list_open_prefix(span text) {
    enum { MAX_INCOMPLETE_BYTES = MAX_TOKEN_BYTES + sizeof THIN_SPACE };
    size_t end = end_of_last_punctuation(text);
    if (text.length - end > MAX_INCOMPLETE_BYTES)
        end = text.length;
    list_reader reader = enig_list_open(subspan(text, 0, end));
    reader.is_prefix = true;
    return reader;
}

// ---- Reading a list

// Records an error in the text from `start` up to the current offset.
static void set_error(list_reader *self, size_t start, const char *message) {
    self->error = message;
    self->bad_token = subspan(self->text, start, self->offset);
}

typedef struct {
    size_t start;
    size_t character_count;
    bool has_comma;
    bool has_line_end;
    bool has_tab_or_semicolon;
    bool has_opening_bracket;
    bool has_closing_bracket;
} gap_contents;

// Returns an error message, or NULL.
static const char *match_bracket(list_reader *self, char bracket) {
    if (is_closing_bracket(bracket)) {
        if (bracket != self->expected_bracket)
            return "has an unmatched bracket";
        self->expected_bracket = 0;
        return NULL;
    }
    if (self->expected_bracket)
        return "has nested brackets, but a position is one flat list";
    self->expected_bracket = closing_bracket_for(bracket);
    return NULL;
}

static void add_to_gap(gap_contents *gap, char first_byte) {
    gap->character_count++;
    gap->has_comma |= first_byte == ',';
    gap->has_line_end |= first_byte == '\n' || first_byte == '\r';
    gap->has_tab_or_semicolon |= first_byte == '\t' || first_byte == ';';
    gap->has_opening_bracket |= is_opening_bracket(first_byte);
    gap->has_closing_bracket |= is_closing_bracket(first_byte);
}

// Reads the punctuation up to the next number. Returns false on an error.
//
// One comma or semicolon may follow each number and each closing bracket, so that a list copied
// from source code, such as "{1, 2,};", is accepted.
static bool read_gap(list_reader *self, gap_contents *gap) {
    *gap = (gap_contents){.start = self->offset};
    bool allows_comma = self->count > 0;
    for (;;) {
        size_t length = punctuation_length(self->text, self->offset);
        if (length == 0)
            return true;
        char c = self->text.text[self->offset];
        self->offset += length;
        add_to_gap(gap, c);

        const char *error = NULL;
        if (is_bracket(c)) {
            error = match_bracket(self, c);
            allows_comma = is_closing_bracket(c);
        } else if (is_comma_or_semicolon(c)) {
            error = allows_comma ? NULL : "has a comma with no value before it";
            allows_comma = false;
        }
        if (error) {
            set_error(self, self->last_number_offset, error);
            return false;
        }
    }
}

static gap_kind classify_gap(const list_reader *self, gap_contents gap) {
    if (self->count == 0)
        return GAP_NONE;
    if (gap.has_line_end)
        return gap.has_comma ? GAP_WRAPPED_LINE : GAP_LINE;
    if (gap.has_tab_or_semicolon)
        return GAP_CELL;
    if (gap.character_count > 1)
        return GAP_OTHER;
    if (gap.has_comma)
        return GAP_COMMA;
    if (narrow_space_length(self->text, gap.start) > 0)
        return GAP_NARROW;
    return is_ascii_space(self->text.text[gap.start]) ? GAP_SPACE : GAP_NO_BREAK;
}

// Checks a gap that is followed by a number. Brackets may enclose the whole list. They may also
// enclose whole lines, as in a contest input whose arrays are written as [4, 5].
static bool has_misplaced_bracket(const list_reader *self, gap_contents gap) {
    if (gap.has_closing_bracket && self->is_bracketed)
        return true;
    bool has_bracket = gap.has_opening_bracket || gap.has_closing_bracket;
    return self->count > 0 && has_bracket && !gap.has_line_end;
}

bool enig_list_next(list_reader *self, listed_number *number) {
    gap_contents gap;
    if (self->error || !read_gap(self, &gap))
        return false;
    if (self->offset == self->text.length) {
        if (self->expected_bracket && !self->is_prefix)
            set_error(self, 0, "has an unmatched bracket");
        return false;
    }

    size_t start = self->offset;
    while (self->offset < self->text.length && punctuation_length(self->text, self->offset) == 0)
        self->offset++;
    if (has_misplaced_bracket(self, gap)) {
        set_error(self, self->last_number_offset,
                  "has a bracket between values, but a position is one flat list");
        return false;
    }

    number->digits = subspan(self->text, start, self->offset);
    number->gap = classify_gap(self, gap);
    const char *error = enig_parse_token(number->digits, &number->value);
    if (error) {
        set_error(self, start, error);
        return false;
    }
    self->last_number_offset = start;
    self->count++;
    return true;
}

void enig_list_read_all(list_reader *self, uint64_t *values, size_t capacity) {
    listed_number number;
    while (enig_list_next(self, &number))
        if (self->count <= capacity)
            values[self->count - 1] = number.value;
}
