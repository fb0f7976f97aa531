#include "view/picture.h"

static void find_steps(picture *self, position at, size_t limit) {
    size_t total = 0;
    for (size_t i = 0; i < at.n; i++)
        total += begins_step(at, i);
    size_t hidden_from = limit / 2, hidden = total > limit ? total - limit + 1 : 0;
    uint64_t xor_so_far = 0;
    self->count = 0;
    for (size_t i = 0, number = 0; i < at.n; i++) {
        bool begins = begins_step(at, i);
        number += begins;
        bool is_hidden = number > hidden_from && number <= hidden_from + hidden;
        heap here = heap_at(at, i);
        if (begins && (!is_hidden || number == hidden_from + 1))
            self->steps[self->count++] =
                (step){.first = i, .heaps = is_hidden ? (heap){0, 0} : here};
        step *last = &self->steps[self->count - 1];
        xor_so_far ^= heap_xor(here);
        last->columns++;
        last->value = at.sorted[i];
        last->gap += gap_at(at.sorted, i);
        last->xor_so_far = xor_so_far;
        last->left_out += begins && is_hidden;
    }
}

void picture_lay_out(picture *self, position at, picture_limits limits) {
    self->columns_folded = at.n > limits.columns;
    find_steps(self, at, self->columns_folded ? limits.steps : limits.columns);
    self->rows_folded = at.n > 0 && at.sorted[at.n - 1] > limits.rows;
    self->width = self->height = 0;
    for (step *each = self->steps; each < self->steps + self->count; each++) {
        each->x = self->width;
        each->y = self->height;
        each->width = each->left_out || self->columns_folded ? 1 : each->columns;
        each->height = each->left_out || (self->rows_folded && each->gap > 0) ? 1 : each->gap;
        self->width += each->width;
        self->height += each->height;
    }
}
