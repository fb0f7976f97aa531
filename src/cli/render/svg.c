// A position as a slide: the picture, its heaps in binary, the verdict and a winning move. Only
// numbers and our own words go into it, so nothing needs escaping.
#include "cli/render/render.h"

#include <inttypes.h>
#include <string.h>

enum { CELL = 34, MARGIN = 24, LETTER = 9, LINE = 24, TOP = MARGIN + LINE };

typedef struct {
    FILE *to;
    enig_game game;
    picture whole;
    bool has_move;
    enig_move move;
    unsigned digits;         // of the binary numbers
    int left, right, bottom; // of the cells
    int binary_left;
} slide;

static int text_width(phrase text) {
    return LETTER * (int)strlen(text.text);
}

static void write_text(const slide *self, int x, int y, const char *look, phrase text) {
    if (*text.text)
        fprintf(self->to, "<text x=\"%d\" y=\"%d\" class=\"%s\">%s</text>\n", x, y, look,
                text.text);
}

// Does the winning move take this cell? In the Enigmatic game the cells above it then drop.
static bool is_taken(const slide *self, const step *band, uint64_t line, const step *under,
                     uint64_t x) {
    enig_move move = self->move;
    if (!self->has_move || band->left_out || under->left_out)
        return false;
    if (self->game == ENIG_GAME_STAIRCASE)
        return band->value == move.high && x == band->x && band->value - line > move.low;
    return band->value == move.low && line == 0 &&
           (under->value < move.high || (under->value == move.high && x - under->x < move.count));
}

static void write_line(const slide *self, const step *band, uint64_t line) {
    int y = self->bottom - CELL * (int)(band->y + band->height - line), text_y = y + CELL * 2 / 3;
    for (const step *under = band; under < self->whole.steps + self->whole.count; under++) {
        for (uint64_t column = under->x; column < under->x + under->width; column++) {
            int x = self->left + CELL * (int)column;
            bool taken = is_taken(self, band, line, under, column);
            const char *look = taken                                    ? "taken"
                               : is_heap_cell(band, self->game, column) ? "heap"
                                                                        : "rest";
            if (band->left_out || under->left_out)
                write_text(self, x + CELL / 2, text_y, "middle", (phrase){"&#8230;"});
            else
                fprintf(
                    self->to,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" class=\"%s\"/>\n",
                    x + 1, y + 3, CELL - 2, CELL - 6, look);
            if (taken)
                write_text(self, x + CELL / 2, text_y, "middle", (phrase){"&#215;"});
        }
    }
    if (!band->left_out)
        write_text(self, self->left - LETTER, text_y, "end faint",
                   phrase_of("%" PRIu64, band->value - line));
    if (line > 0 && self->game == ENIG_GAME_STAIRCASE)
        return;
    write_text(self, self->right + 2 * LETTER, text_y, "", heaps_label(band, self->game));
    if (band->heaps.copies > 0)
        write_text(self, self->binary_left, text_y, "", binary(band->heaps.size, self->digits));
}

static void write_footer(const slide *self, uint64_t grundy) {
    const picture *whole = &self->whole;
    int y = self->bottom + LINE;
    for (const step *each = whole->steps; each < whole->steps + whole->count; each++)
        for (uint64_t x = each->x; x < each->x + each->width; x++)
            if (!whole->columns_folded && !each->left_out &&
                whole->steps[whole->count - 1].value < 1000)
                write_text(self, self->left + CELL * (int)x + CELL / 2, y, "middle bold",
                           phrase_of("%" PRIu64, each->value));
    fprintf(self->to, "<path d=\"M%d %dH%d\" stroke=\"#1c2128\"/>\n", self->right + 2 * LETTER,
            self->bottom + 2, self->binary_left + LETTER * (int)MAX(self->digits, 6));
    write_text(self, self->right + 2 * LETTER, y, "bold", phrase_of("xor %" PRIu64, grundy));
    write_text(self, self->binary_left, y, "bold", binary(grundy, self->digits));
}

static void measure(slide *self, position at, uint64_t grundy) {
    int labels = text_width(phrase_of("xor %" PRIu64, grundy));
    self->digits = MAX(bit_length(grundy), 1);
    for (const step *each = self->whole.steps; each < self->whole.steps + self->whole.count;
         each++) {
        labels = MAX(labels, text_width(heaps_label(each, self->game)));
        self->digits = MAX(self->digits, bit_length(each->heaps.copies > 0 ? each->heaps.size : 0));
    }
    self->left = MARGIN + text_width(phrase_of("%" PRIu64 " ", at.n > 0 ? at.sorted[at.n - 1] : 0));
    self->right = self->left + CELL * (int)self->whole.width;
    self->bottom = TOP + CELL * (int)self->whole.height;
    self->binary_left = self->right + labels + 4 * LETTER;
}

void write_svg(FILE *to, position at, enig_game game) {
    slide self = {.to = to, .game = game};
    uint64_t grundy = enig_nim_sum(at).grundy;
    picture_lay_out(&self.whole, at, (picture_limits){.steps = 15, .columns = 24, .rows = 16});
    self.has_move = enig_nim_winning_moves(at, &self.move, 1) > 0;
    measure(&self, at, grundy);

    phrase captions[3] = {verdict_in_words(at), {""}, columns_note(&self.whole)};
    if (self.has_move)
        captions[1] = phrase_of("Winning move %s: %s.", move_code(game, self.move).text,
                                move_in_words(game, self.move).text);
    int width = self.binary_left + LETTER * (int)MAX(self.digits, 6),
        y = self.bottom + 3 * LINE / 2;
    int height = y + MARGIN;
    for (size_t i = 0; i < COUNT_OF(captions); i++) {
        width = MAX(width, MARGIN + text_width(captions[i]));
        height += *captions[i].text ? LINE : 0;
    }
    fprintf(to,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
            "role=\"img\">\n"
            "<title>%s</title>\n"
            "<style>text{font:15px "
            "monospace;fill:#1c2128}.middle{text-anchor:middle}.end{text-anchor:end}\n"
            ".faint{fill:#69707a}.bold{font-weight:bold}.heap{fill:#3b74d9}.rest{fill:#d9dde3}\n"
            ".taken{fill:#ffd9a0;stroke:#a85a00;stroke-dasharray:4 3}</style>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            width + MARGIN, height, width + MARGIN, captions[0].text);
    write_text(&self, self.right + 2 * LETTER, TOP - LETTER, "faint", (phrase){"heap"});
    write_text(&self, self.binary_left, TOP - LETTER, "faint", (phrase){"binary"});
    for (const step *band = self.whole.steps; band < self.whole.steps + self.whole.count; band++)
        for (uint64_t line = 0; line < band->height; line++)
            write_line(&self, band, line);
    write_footer(&self, grundy);
    for (size_t i = 0; i < COUNT_OF(captions); i++)
        if (*captions[i].text)
            write_text(&self, MARGIN, y += LINE, i == 0 ? "bold" : "", captions[i]);
    fputs("</svg>\n", to);
}
