// Renders a position as an SVG image. From left to right, the image has the heights, the cells, the
// heaps and the heaps in binary. Captions below give the verdict and a winning move.
//
// The image holds only numbers and the program's own sentences, so no text needs XML escaping.
#include "cli/render/render.h"

// These sizes are in pixels. CHAR_PIXELS is the width of a character of the monospace font.
enum { CELL_PIXELS = 34, CHAR_PIXELS = 9, LINE_PIXELS = 24, MARGIN_PIXELS = 24 };
enum { CELLS_TOP = MARGIN_PIXELS + LINE_PIXELS };

enum { MAX_CAPTIONS = 4 };

typedef struct {
    FILE *file;
    picture layout;
    uint64_t heap_xor;
    cut winning_cut; // NO_CUT if no move wins
    short_string captions[MAX_CAPTIONS];
    int caption_count;

    // measure() sets these fields.
    unsigned binary_digits;
    int cells_left, cells_bottom;
    int heaps_left;
    int binary_left, binary_right;
    int captions_top;
    int width, height;
} svg_image;

// ---- Contents and size

static void add_caption(svg_image *self, short_string caption) {
    if (*caption.text)
        self->captions[self->caption_count++] = caption;
}

static void choose_captions(svg_image *self, const position *pos) {
    add_caption(self, describe_verdict(*pos));
    if (self->winning_cut.cells > 0) {
        enig_move move = pos->game->cut_to_move(pos, self->winning_cut);
        add_caption(self, describe_winning_move(pos, enig_nim_winning_column(pos)));
        add_caption(self,
                    concat("Winning move ", move_to_text(pos->game, move).text,
                           ", marked x: ", texts_of(pos->game)->describe_move(move).text, "."));
    }
    add_caption(self, picture_columns_note(&self->layout));
}

static short_string xor_label(const svg_image *self) {
    return concat("xor ", format_number(self->heap_xor).text);
}

static int widest_heap_label(const svg_image *self) {
    int width = text_width(xor_label(self));
    for (int y = 0; y < self->layout.height; y++)
        width = MAX(width, text_width(picture_line_at(&self->layout, y).heaps_label));
    return width;
}

static unsigned binary_digits_needed(const svg_image *self) {
    unsigned digits = MAX(bit_length(self->heap_xor), 1);
    for (size_t i = 0; i < self->layout.step_count; i++) {
        heap heaps = self->layout.steps[i].heaps;
        if (heaps.copies > 0)
            digits = MAX(digits, bit_length(heaps.size));
    }
    return digits;
}

static void measure(svg_image *self, const position *pos) {
    int height_digits = text_width(format_number(largest_value(pos)));
    self->cells_left = MARGIN_PIXELS + CHAR_PIXELS * (height_digits + 1);
    self->cells_bottom = CELLS_TOP + CELL_PIXELS * self->layout.height;
    self->heaps_left = self->cells_left + CELL_PIXELS * self->layout.width + 2 * CHAR_PIXELS;

    self->binary_digits = binary_digits_needed(self);
    int binary_chars = (int)MAX(self->binary_digits, strlen("binary"));
    self->binary_left = self->heaps_left + CHAR_PIXELS * (widest_heap_label(self) + 2);
    self->binary_right = self->binary_left + CHAR_PIXELS * binary_chars;

    int right = self->binary_right;
    for (int i = 0; i < self->caption_count; i++)
        right = MAX(right, MARGIN_PIXELS + CHAR_PIXELS * text_width(self->captions[i]));
    self->captions_top = self->cells_bottom + 3 * LINE_PIXELS / 2;
    self->width = right + MARGIN_PIXELS;
    self->height = self->captions_top + LINE_PIXELS * self->caption_count + MARGIN_PIXELS;
}

// ---- Drawing

static void write_text(const svg_image *self, int x, int y, const char *css_class,
                       const char *text) {
    if (*text)
        fprintf(self->file, "<text x=\"%d\" y=\"%d\" class=\"%s\">%s</text>\n", x, y, css_class,
                text);
}

static void write_header(const svg_image *self) {
    fprintf(self->file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
            "role=\"img\">\n"
            "<title>%s</title>\n",
            self->width, self->height, self->width, self->captions[0].text);
    fputs("<style>text{font:15px monospace;fill:#1c2128}"
          ".middle{text-anchor:middle}.end{text-anchor:end}\n"
          ".faint{fill:#69707a}.bold{font-weight:bold}.heap{fill:#3b74d9}.rest{fill:#d9dde3}\n"
          ".taken{fill:#ffd9a0;stroke:#a85a00;stroke-dasharray:4 3}</style>\n"
          "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
          self->file);
    write_text(self, self->heaps_left, CELLS_TOP - CHAR_PIXELS, "faint", "heap");
    write_text(self, self->binary_left, CELLS_TOP - CHAR_PIXELS, "faint", "binary");
}

static int text_baseline(int row_top) {
    return row_top + CELL_PIXELS * 2 / 3;
}

static void write_cell(const svg_image *self, picture_cell cell, int left, int top) {
    static const char times_sign[] = "&#215;";
    static const char ellipsis[] = "&#8230;";
    bool is_taken = picture_is_cell_taken(&self->layout, self->winning_cut, 0, cell);
    if (cell.kind != CELL_LEFT_OUT) {
        const char *css_class = cell.kind == CELL_HEAP ? "heap" : "rest";
        fprintf(self->file,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\" class=\"%s\"/>\n",
                left + 1, top + 3, CELL_PIXELS - 2, CELL_PIXELS - 6,
                is_taken ? "taken" : css_class);
    }
    if (is_taken || cell.kind == CELL_LEFT_OUT)
        write_text(self, left + CELL_PIXELS / 2, text_baseline(top), "middle",
                   is_taken ? times_sign : ellipsis);
}

static void write_row(const svg_image *self, int row) {
    picture_line line = picture_line_at(&self->layout, row);
    int top = self->cells_bottom - CELL_PIXELS * (row + 1);
    for (int column = line.band->x; column < self->layout.width; column++)
        write_cell(self, picture_cell_at(&self->layout, column, row),
                   self->cells_left + CELL_PIXELS * column, top);

    int baseline = text_baseline(top);
    if (!is_placeholder(line.band))
        write_text(self, self->cells_left - CHAR_PIXELS, baseline, "end faint",
                   line.height_label.text);
    write_text(self, self->heaps_left, baseline, "", line.heaps_label.text);
    if (*line.heaps_label.text && line.band->heaps.copies > 0)
        write_text(self, self->binary_left, baseline, "",
                   format_binary(line.band->heaps.size, self->binary_digits).text);
}

// Writes the values under their columns, and the xor under the heaps.
static void write_totals(const svg_image *self) {
    int baseline = self->cells_bottom + LINE_PIXELS;
    if (!self->layout.columns_folded)
        for (int x = 0; x < self->layout.width; x++)
            write_text(self, self->cells_left + CELL_PIXELS * x + CELL_PIXELS / 2, baseline,
                       "middle bold", picture_column_label(&self->layout, x).text);
    fprintf(self->file, "<path d=\"M%d %dH%d\" stroke=\"#1c2128\"/>\n", self->heaps_left,
            self->cells_bottom + 2, self->binary_right);
    write_text(self, self->heaps_left, baseline, "bold", xor_label(self).text);
    write_text(self, self->binary_left, baseline, "bold",
               format_binary(self->heap_xor, self->binary_digits).text);
}

void write_svg(FILE *file, position pos) {
    svg_image image = {
        .file = file, .heap_xor = enig_nim_sum(&pos).grundy, .winning_cut = first_winning_cut(pos)};
    picture_limits limits = {.max_columns = 24,
                             .max_rows = 16,
                             .max_steps = 15,
                             .column_label_limit = 1000,
                             .focus_column = image.winning_cut.column};
    picture_lay_out(&image.layout, pos, limits);
    choose_captions(&image, &pos);
    measure(&image, &pos);

    write_header(&image);
    for (size_t i = 0; i < image.layout.step_count; i++) {
        const step *band = &image.layout.steps[i];
        for (int row = band->y + band->height - 1; row >= band->y; row--)
            write_row(&image, row);
    }
    write_totals(&image);
    for (int i = 0; i < image.caption_count; i++)
        write_text(&image, MARGIN_PIXELS, image.captions_top + LINE_PIXELS * (i + 1),
                   i == 0 ? "bold" : "", image.captions[i].text);
    fputs("</svg>\n", file);
}
