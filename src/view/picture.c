#include "view/picture.h"

// Which steps to leave out, counted from 1: those after `from`, up to `to`. A window keeps one of
// them and the next in sight.
typedef struct {
    size_t from, to;
    bool has_window;
    size_t window;
} omission;

static bool is_left_out(omission out, size_t step_number) {
    bool in_window = out.has_window && (step_number == out.window || step_number == out.window + 1);
    return step_number > out.from && step_number <= out.to && !in_window;
}

// What is left out takes the place of one step. A window takes three more: its own two, and the
// second stretch that is left out.
static omission choose_omission(const position *at, size_t limit, size_t focus) {
    size_t total = 0;
    size_t focused = 0;
    for (size_t i = 0; i < at->n; i++) {
        total += begins_step(at, i);
        if (i == focus)
            focused = total;
    }
    size_t excess = total > limit ? total - limit + 1 : 0;
    omission middle = {.from = limit / 2, .to = limit / 2 + excess};
    if (!is_left_out(middle, focused))
        return middle;
    return (omission){middle.from - 2, middle.to + 1, .has_window = true, .window = focused};
}

static void find_steps(picture *self, omission out) {
    const position *at = &self->at;
    nim_sum so_far = {0};
    size_t step_number = 0;
    for (size_t i = 0; i < at->n; i++) {
        bool begins = begins_step(at, i);
        step_number += begins;
        bool is_hidden = is_left_out(out, step_number);
        bool joins_the_last = is_hidden && is_left_out(out, step_number - 1);
        heap here = heap_at(at, i);
        if (begins && !joins_the_last)
            self->steps[self->count++] =
                (step){.first = i, .heaps = is_hidden ? (heap){0, 0} : here};

        step *last = &self->steps[self->count - 1];
        enig_nim_add(&so_far, here);
        last->columns++;
        last->value = at->sorted[i];
        last->gap += gap_at(at, i);
        last->xor_so_far = so_far.grundy;
        if (is_hidden) {
            last->left_out += begins;
            last->heaps_left_out += here.copies;
        }
    }
}

void picture_lay_out(picture *self, position at, picture_limits limits) {
    uint64_t highest = largest_value(&at);
    *self = (picture){.at = at,
                      .columns_folded = at.n > limits.columns,
                      .rows_folded = highest > limits.rows,
                      .columns_labelled = highest < limits.labelled,
                      .brief = limits.brief};
    size_t steps = self->columns_folded ? limits.steps : limits.columns;
    find_steps(self, choose_omission(&at, steps, limits.focus));
    for (step *each = self->steps; each < self->steps + self->count; each++) {
        bool is_one_column = each->left_out || self->columns_folded;
        bool is_one_line = each->left_out || (self->rows_folded && each->gap > 0);
        each->x = self->width;
        each->y = self->height;
        each->width = is_one_column ? 1 : (int)each->columns;
        each->height = is_one_line ? 1 : (int)each->gap;
        self->width += each->width;
        self->height += each->height;
    }
}

static const step *step_at(const picture *self, int x) {
    const step *submission = self->steps;
    while (x >= submission->x + submission->width)
        submission++;
    return submission;
}

static short_string heaps_label(const picture *self, const step *of) {
    if (self->brief && of->heaps.copies == 0)
        return (short_string){""};
    if (of->left_out)
        return concat(format_with_commas(of->columns).text, " values and ",
                      format_with_commas(of->gap).text, " rows left out");
    if (of->heaps.copies == 0)
        return concat("-");
    if (of->heaps.copies <= (uint64_t)of->height)
        return format_number(of->heaps.size);
    return concat(format_number(of->heaps.size).text, " x ",
                  self->brief && of->heaps.copies > 9999
                      ? "many"
                      : format_with_commas(of->heaps.copies).text);
}

picture_line picture_line_at(const picture *self, int y) {
    const step *band = self->steps;
    while (y >= band->y + band->height)
        band++;
    uint64_t top = band->value - (uint64_t)(band->y + band->height - 1 - y);
    picture_line made = {band, top, top - (band->gap - (uint64_t)band->height), {""}, {""}};
    made.height = band->left_out ? concat("..") : format_number(top);
    uint64_t lines_above = band->value - top;
    if (lines_above == 0 || lines_above < band->heaps.copies) // a label for each heap
        made.heaps = heaps_label(self, band);
    return made;
}

picture_cell picture_cell_at(const picture *self, int x, int y) {
    const position *at = &self->at;
    const step *under = step_at(self, x);
    picture_line line = picture_line_at(self, y);
    picture_cell made = {.column = under->first + (size_t)(x - under->x), .top = line.top};
    if (x < line.band->x) {
        made.kind = CELL_NONE;
    } else if (line.band->left_out || under->left_out) {
        made.kind = CELL_LEFT_OUT;
    } else {
        size_t last_column = made.column + under->columns - (size_t)under->width;
        made.kind =
            picture_of(at->game)->is_in_heap(at, made.column, line.bottom) ? CELL_HEAP : CELL_REST;
        made.is_folded = last_column > made.column || line.top > line.bottom;
        // A folded cell's move takes as much of its block as one move can: up to its last column,
        // or else from its first.
        made.move = picture_of(at->game)->cut_ending_at(at, last_column, line.bottom);
        if (made.move.cells == 0)
            made.move = picture_of(at->game)->cut_ending_at(at, made.column, line.bottom);
    }
    return made;
}

bool picture_takes(const picture *self, cut made, uint64_t row, picture_cell cell) {
    if (made.cells == 0 || cell.kind == CELL_NONE || cell.kind == CELL_LEFT_OUT)
        return false;
    cell_block taken = picture_of(self->at.game)->cells_of(&self->at, made, row);
    return taken.left <= cell.column && cell.column <= taken.right && taken.bottom <= cell.top &&
           cell.top <= taken.top;
}

short_string picture_column_label(const picture *self, int x) {
    const step *under = step_at(self, x);
    return self->columns_labelled && !under->left_out ? format_number(under->value)
                                                      : (short_string){""};
}

short_string picture_columns_note(const picture *self) {
    if (!self->columns_folded)
        return (short_string){""};
    return concat(format_with_commas(self->at.n).text, " columns; equal ones are drawn once");
}

short_string picture_folding_note(const picture *self) {
    bool columns = false, rows = false;
    size_t left_out = 0;
    FOR_STEPS(each, self) {
        columns |= !each->left_out && each->columns > (size_t)each->width;
        rows |= !each->left_out && each->gap > (uint64_t)each->height;
        left_out += each->left_out ? each->columns : 0;
    }
    short_string dots = concat("The dots stand for ", format_count(left_out, "column").text, ".");
    return concat(columns ? "Equal columns are drawn once. " : "",
                  rows ? "Equal rows are drawn once. " : "", left_out ? dots.text : "");
}

table_row picture_table_row(const picture *self, const step *of, unsigned widest) {
    unsigned digits = 1;
    FOR_STEPS(each, self)
        digits = MAX(digits, bit_length(each->heaps.size | each->xor_so_far));
    table_row row = {
        {format_number(of->value), format_number(of->gap), format_number(of->heaps.size),
         digits > widest ? format_number(of->heaps.size) : format_binary(of->heaps.size, digits),
         format_number(of->xor_so_far), format_binary(of->xor_so_far, digits)},
        format_binary(of->left_out ? of->xor_so_far ^ (of > self->steps ? of[-1].xor_so_far : 0)
                                   : of->heaps.size,
                      digits)};
    if (of->left_out) {
        row.fields[VALUE] = concat("(", format_with_commas(of->left_out).text, " more)");
        row.fields[GAP] = row.fields[HEAP] = row.fields[ADDS] = concat("..");
    } else if (of->heaps.copies == 0) {
        row.fields[HEAP] = row.fields[ADDS] = concat("-");
    } else if (of->heaps.copies % 2 == 0) {
        row.fields[ADDS] = concat("cancel");
    }
    return row;
}
