// A position as a slide: the picture, its heaps in binary, the verdict and a winning move. Only
// numbers and our own words go into it, so nothing needs escaping.
#include "cli/render/render.h"

enum { CELL = 34, MARGIN = 24, LETTER = 9, LINE = 24, TOP = MARGIN + LINE };

typedef struct {
    FILE *to;
    picture whole;
    cut winning;             // takes no cells if there is none
    unsigned digits;         // of the binary numbers
    int left, right, bottom; // of the cells
    int binary_left;
} slide;

static void write_text(const slide *self, int x, int y, const char *look, short_string text) {
    if (*text.text)
        fprintf(self->to, "<text x=\"%d\" y=\"%d\" class=\"%s\">%s</text>\n", x, y, look,
                text.text);
}

static void write_line(const slide *self, int row) {
    picture_line line = picture_line_at(&self->whole, row);
    int y = self->bottom - CELL * (row + 1), text_y = y + CELL * 2 / 3;
    for (int column = line.band->x; column < self->whole.width; column++) {
        picture_cell cell = picture_cell_at(&self->whole, column, row);
        bool taken = picture_takes(&self->whole, self->winning, 0, cell);
        int x = self->left + CELL * column;
        const char *look = cell.kind == CELL_HEAP ? "heap" : "rest";
        if (cell.kind != CELL_LEFT_OUT)
            fprintf(self->to,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" class=\"%s\"/>\n",
                    x + 1, y + 3, CELL - 2, CELL - 6, taken ? "taken" : look);
        if (taken || cell.kind == CELL_LEFT_OUT)
            write_text(self, x + CELL / 2, text_y, "middle", concat(taken ? "&#215;" : "&#8230;"));
    }
    if (!line.band->left_out)
        write_text(self, self->left - LETTER, text_y, "end faint", line.height);
    write_text(self, self->right + 2 * LETTER, text_y, "", line.heaps);
    if (*line.heaps.text && line.band->heaps.copies > 0)
        write_text(self, self->binary_left, text_y, "",
                   format_binary(line.band->heaps.size, self->digits));
}

static void write_footer(const slide *self, uint64_t grundy) {
    int y = self->bottom + LINE;
    for (int x = 0; !self->whole.columns_folded && x < self->whole.width; x++)
        write_text(self, self->left + CELL * x + CELL / 2, y, "middle bold",
                   picture_column_label(&self->whole, x));
    fprintf(self->to, "<path d=\"M%d %dH%d\" stroke=\"#1c2128\"/>\n", self->right + 2 * LETTER,
            self->bottom + 2, self->binary_left + LETTER * (int)MAX(self->digits, 6));
    write_text(self, self->right + 2 * LETTER, y, "bold",
               concat("xor ", format_number(grundy).text));
    write_text(self, self->binary_left, y, "bold", format_binary(grundy, self->digits));
}

static void measure(slide *self, const position *at, uint64_t grundy) {
    int labels = width_of(concat("xor ", format_number(grundy).text));
    for (int y = 0; y < self->whole.height; y++)
        labels = MAX(labels, width_of(picture_line_at(&self->whole, y).heaps));
    self->digits = MAX(bit_length(grundy), 1);
    FOR_STEPS(each, &self->whole)
        self->digits = MAX(self->digits, bit_length(each->heaps.copies > 0 ? each->heaps.size : 0));
    self->left = MARGIN + LETTER * (1 + width_of(format_number(largest_value(at))));
    self->right = self->left + CELL * self->whole.width;
    self->bottom = TOP + CELL * self->whole.height;
    self->binary_left = self->right + LETTER * (labels + 4);
}

void write_svg(FILE *to, position at) {
    slide self = {.to = to};
    nim_sum sum = enig_nim_sum(&at);
    self.winning = first_winning_cut(at);
    picture_limits limits = {
        .columns = 24, .rows = 16, .steps = 15, .labelled = 1000, .focus = self.winning.column};
    picture_lay_out(&self.whole, at, limits);
    measure(&self, &at, sum.grundy);

    short_string captions[] = {describe_verdict(at), {""}, {""}, picture_columns_note(&self.whole)};
    if (self.winning.cells > 0) {
        enig_move move = at.game->move_of(&at, self.winning);
        captions[1] = describe_winning_move(&at, enig_nim_winning_column(&at));
        captions[2] = concat("Winning move ", move_to_text(at.game, move).text,
                             ", marked x: ", texts_of(at.game)->describe_move(move).text, ".");
    }
    int width = self.binary_left + LETTER * (int)MAX(self.digits, 6);
    int y = self.bottom + 3 * LINE / 2;
    int height = y + MARGIN;
    for (size_t i = 0; i < COUNT_OF(captions); i++) {
        width = MAX(width, MARGIN + LETTER * width_of(captions[i]));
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
    write_text(&self, self.right + 2 * LETTER, TOP - LETTER, "faint", (short_string){"heap"});
    write_text(&self, self.binary_left, TOP - LETTER, "faint", (short_string){"binary"});
    FOR_STEPS(band, &self.whole)
        for (int row = band->y + band->height; row-- > band->y;)
            write_line(&self, row);
    write_footer(&self, sum.grundy);
    for (size_t i = 0; i < COUNT_OF(captions); i++) {
        y += *captions[i].text ? LINE : 0;
        write_text(&self, MARGIN, y, i == 0 ? "bold" : "", captions[i]);
    }
    fputs("</svg>\n", to);
}
