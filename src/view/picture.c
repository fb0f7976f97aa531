// Lays out a position's diagram. picture.h defines the terms "step", "fold" and "left out".
#include "view/picture.h"

// With short labels, a larger number of equal heaps is written as "many".
enum { MAX_COPIES_IN_SHORT_LABEL = 9999 };

// The steps to leave out, numbered from 1. They are the steps from `first` to `last`, except that
// `focused` and the step after it are drawn. `focused` is 0 if there is no exception.
typedef struct {
    size_t first, last;
    size_t focused;
} left_out_range;

static bool is_left_out(left_out_range left_out, size_t step_number) {
    if (left_out.focused > 0 &&
        (step_number == left_out.focused || step_number == left_out.focused + 1))
        return false;
    return left_out.first <= step_number && step_number <= left_out.last;
}

// When the columns are folded, equal columns form one step even if there are heaps of size 0 among
// them. So every step has a move, unless its value is 0. The last step is never left out, so a
// picture with cells always has a cell that can be played.
static bool begins_drawn_step(const picture *self, size_t column) {
    if (self->columns_folded)
        return column == 0 || gap_at(&self->position, column) > 0;
    return begins_step(&self->position, column);
}

// Leaves out enough of the middle steps that at most `max_steps` are drawn, placeholders included.
static left_out_range choose_left_out_steps(const picture *self, size_t max_steps,
                                            size_t focus_column) {
    size_t step_count = 0;
    size_t focused = 0;
    for (size_t column = 0; column < self->position.n; column++) {
        step_count += begins_drawn_step(self, column);
        if (column == focus_column)
            focused = step_count;
    }
    // One more step than the excess must go, to make room for the placeholder.
    size_t left_out_count = step_count > max_steps ? step_count - max_steps + 1 : 0;
    left_out_range middle = {.first = max_steps / 2 + 1, .last = max_steps / 2 + left_out_count};
    if (!is_left_out(middle, focused))
        return middle;
    // Three more steps must go, to make room for the two at the focus and a second placeholder.
    return (left_out_range){.first = middle.first - 2, .last = middle.last + 1, .focused = focused};
}

// Groups the columns into steps. Each run of steps that are left out becomes one placeholder.
static void find_steps(picture *self, left_out_range left_out) {
    const position *pos = &self->position;
    nim_sum sum = {0};
    size_t step_number = 0;
    for (size_t column = 0; column < pos->n; column++) {
        bool is_new_step = begins_drawn_step(self, column);
        step_number += is_new_step;
        bool is_step_left_out = is_left_out(left_out, step_number);
        bool extends_placeholder = is_step_left_out && is_left_out(left_out, step_number - 1);
        heap heaps = heaps_at_column(pos, column);
        if (is_new_step && !extends_placeholder)
            self->steps[self->step_count++] =
                (step){.first_column = column, .heaps = is_step_left_out ? (heap){0, 0} : heaps};

        step *current = &self->steps[self->step_count - 1];
        enig_nim_add(&sum, heaps);
        current->column_count++;
        current->value = pos->sorted[column];
        current->gap += gap_at(pos, column);
        current->prefix_xor = sum.grundy;
        if (is_step_left_out) {
            current->steps_left_out += is_new_step;
            current->heaps_left_out += heaps.copies;
        }
    }
}

void picture_lay_out(picture *self, position pos, picture_limits limits) {
    *self = (picture){.position = pos,
                      .columns_folded = pos.n > limits.max_columns,
                      .rows_folded = largest_value(&pos) > limits.max_rows,
                      .column_label_limit = limits.column_label_limit,
                      .has_short_labels = limits.has_short_labels};
    size_t max_steps = self->columns_folded ? limits.max_steps : limits.max_columns;
    find_steps(self, choose_left_out_steps(self, max_steps, limits.focus_column));
    for (size_t i = 0; i < self->step_count; i++) {
        step *current = &self->steps[i];
        bool is_one_column = is_placeholder(current) || self->columns_folded;
        bool is_one_line = is_placeholder(current) || (self->rows_folded && current->gap > 0);
        current->x = self->width;
        current->y = self->height;
        current->width = is_one_column ? 1 : (int)current->column_count;
        current->height = is_one_line ? 1 : (int)current->gap;
        self->width += current->width;
        self->height += current->height;
    }
}

static const step *step_at_x(const picture *self, int x) {
    const step *current = self->steps;
    while (x >= current->x + current->width)
        current++;
    return current;
}

static const step *step_at_y(const picture *self, int y) {
    const step *current = self->steps;
    while (y >= current->y + current->height)
        current++;
    return current;
}

static short_string heaps_label(const picture *self, const step *band) {
    heap heaps = band->heaps;
    if (self->has_short_labels && heaps.copies == 0)
        return (short_string){""};
    if (is_placeholder(band))
        return concat(format_with_commas(band->column_count).text, " values and ",
                      format_with_commas(band->gap).text, " rows left out");
    if (heaps.copies == 0)
        return concat("-");
    if (heaps.copies <= (uint64_t)band->height)
        return format_number(heaps.size);
    if (self->has_short_labels && heaps.copies > MAX_COPIES_IN_SHORT_LABEL)
        return concat(format_number(heaps.size).text, " x many");
    return concat(format_number(heaps.size).text, " x ", format_with_commas(heaps.copies).text);
}

picture_line picture_line_at(const picture *self, int y) {
    const step *band = step_at_y(self, y);
    uint64_t lines_above = (uint64_t)(band->y + band->height - 1 - y);
    uint64_t rows_folded_away = band->gap - (uint64_t)band->height;
    picture_line line = {.band = band, .top = band->value - lines_above};
    line.bottom = line.top - rows_folded_away;
    line.height_label = is_placeholder(band) ? concat("..") : format_number(line.top);
    // The band's top line always has a label. The lines below it have one only while the band has
    // heaps that are not yet labelled.
    if (lines_above == 0 || lines_above < band->heaps.copies)
        line.heaps_label = heaps_label(self, band);
    return line;
}

picture_cell picture_cell_at(const picture *self, int x, int y) {
    const step *column_step = step_at_x(self, x);
    picture_line line = picture_line_at(self, y);
    size_t column = column_step->first_column + (size_t)(x - column_step->x);
    picture_cell cell = {
        .kind = CELL_NONE, .column = column, .top = line.top, .bottom = line.bottom};
    if (x < line.band->x)
        return cell;
    if (is_placeholder(line.band) || is_placeholder(column_step)) {
        cell.kind = CELL_LEFT_OUT;
        return cell;
    }

    const position *pos = &self->position;
    const game_picture *geometry = picture_of(pos->game);
    size_t last_column = column + column_step->column_count - (size_t)column_step->width;
    cell.kind = geometry->is_in_heap(pos, column, line.bottom) ? CELL_HEAP : CELL_OUTSIDE_HEAP;
    cell.is_folded = last_column > column || line.top > line.bottom;
    // A folded cell stands for a block of cells, and its move takes as much of the block as one
    // move can. That move ends in the block's last column if it may, and otherwise in its first.
    cell.move = geometry->cut_ending_at(pos, last_column, line.bottom);
    if (cell.move.cells == 0)
        cell.move = geometry->cut_ending_at(pos, column, line.bottom);
    return cell;
}

bool picture_is_cell_taken(const picture *self, cut move, uint64_t row, picture_cell cell) {
    if (move.cells == 0 || cell.kind == CELL_NONE || cell.kind == CELL_LEFT_OUT)
        return false;
    cell_block taken = picture_of(self->position.game)->cells_of(&self->position, move, row);
    return taken.left <= cell.column && cell.column <= taken.right && taken.bottom <= cell.top &&
           cell.bottom <= taken.top;
}

short_string picture_column_label(const picture *self, int x) {
    const step *column_step = step_at_x(self, x);
    if (column_step->value >= self->column_label_limit || is_placeholder(column_step))
        return (short_string){""};
    return format_number(column_step->value);
}

short_string picture_columns_note(const picture *self) {
    if (!self->columns_folded)
        return (short_string){""};
    return concat(format_with_commas(self->position.n).text,
                  " columns; equal columns are drawn once");
}

short_string picture_folding_note(const picture *self) {
    bool has_folded_columns = false;
    bool has_folded_rows = false;
    size_t columns_left_out = 0;
    FOR_STEPS(current, self) {
        if (is_placeholder(current)) {
            columns_left_out += current->column_count;
            continue;
        }
        has_folded_columns |= current->column_count > (size_t)current->width;
        has_folded_rows |= current->gap > (uint64_t)current->height;
    }
    short_string dots_note =
        concat("The dots stand for ", format_count(columns_left_out, "column").text,
               ". The menu \"Or take from\" reaches those columns.");
    return concat(has_folded_columns ? "Equal columns are drawn once. " : "",
                  has_folded_rows ? "Equal rows are drawn once. " : "",
                  columns_left_out > 0 ? dots_note.text : "");
}

// All binary numbers in the table are padded to this width, so that their bits line up.
static unsigned table_bit_width(const picture *self) {
    unsigned bits = 1;
    FOR_STEPS(current, self)
        bits = MAX(bits, bit_length(current->heaps.size | current->prefix_xor));
    return bits;
}

table_row picture_table_row(const picture *self, const step *row_step, unsigned max_bits) {
    unsigned bits = table_bit_width(self);
    heap heaps = row_step->heaps;
    table_row row = {.heap_binary = format_binary(heaps.size, bits)};
    row.fields[FIELD_VALUE] = format_number(row_step->value);
    row.fields[FIELD_GAP] = format_number(row_step->gap);
    row.fields[FIELD_HEAP] = format_number(heaps.size);
    row.fields[FIELD_XOR_OPERAND] = bits > max_bits ? format_number(heaps.size) : row.heap_binary;
    row.fields[FIELD_XOR] = format_number(row_step->prefix_xor);
    row.fields[FIELD_XOR_BINARY] = format_binary(row_step->prefix_xor, bits);
    if (is_placeholder(row_step)) {
        uint64_t xor_before = row_step > self->steps ? row_step[-1].prefix_xor : 0;
        row.heap_binary = format_binary(row_step->prefix_xor ^ xor_before, bits);
        row.fields[FIELD_VALUE] =
            concat("(", format_with_commas(row_step->steps_left_out).text, " more)");
        row.fields[FIELD_GAP] = concat("..");
        row.fields[FIELD_HEAP] = concat("..");
        row.fields[FIELD_XOR_OPERAND] = concat("..");
    } else if (heaps.copies == 0) {
        row.fields[FIELD_HEAP] = concat("-");
        row.fields[FIELD_XOR_OPERAND] = concat("-");
    } else if (heaps.copies % 2 == 0) {
        row.fields[FIELD_XOR_OPERAND] = concat("cancel");
    }
    return row;
}
