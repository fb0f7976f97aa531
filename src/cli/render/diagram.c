// A position in the terminal: the picture, and the table that adds up its heaps.
#include "cli/render/render.h"

#include <inttypes.h>
#include <string.h>

static const picture_limits limits = {.steps = 9, .columns = 16, .rows = 12};

static int width_of(phrase text) {
    return (int)strlen(text.text);
}

static phrase number(uint64_t value) {
    return phrase_of("%" PRIu64, value);
}

static void print_cells(const picture *whole, const step *band, enig_game game) {
    for (const step *under = whole->steps; under < whole->steps + whole->count; under++) {
        for (uint64_t x = under->x; x < under->x + under->width; x++) {
            if (x < band->x)
                fputs("   ", stdout);
            else if (band->left_out || under->left_out)
                printf(" %s..%s", in_style(STYLE_FAINT), in_style(STYLE_PLAIN));
            else if (is_heap_cell(band, game, x))
                printf(" %s##%s", in_style(STYLE_ACCENT), in_style(STYLE_PLAIN));
            else
                printf(" %s[]%s", in_style(STYLE_FAINT), in_style(STYLE_PLAIN));
        }
    }
}

static void print_footer(const picture *whole, int indent) {
    if (whole->columns_folded) {
        printf("%*s %s\n", indent, "", columns_note(whole).text);
    } else if (whole->steps[whole->count - 1].value < 100) {
        printf("%*s", indent, "");
        for (const step *each = whole->steps; each < whole->steps + whole->count; each++)
            for (uint64_t i = 0; i < each->width; i++)
                printf(" %2s", each->left_out ? ".." : number(each->value).text);
        putchar('\n');
    }
}

void print_diagram(position at, enig_game game) {
    picture whole;
    picture_lay_out(&whole, at, limits);
    if (whole.height == 0) {
        puts("  (no cells)");
        return;
    }
    int indent = 2 + MAX(width_of(number(at.sorted[at.n - 1])), 6);
    printf("%s%*s %*s   heap%s\n", in_style(STYLE_BOLD), indent, "height", 3 * (int)whole.width, "",
           in_style(STYLE_PLAIN));
    for (const step *band = whole.steps + whole.count; band-- > whole.steps;) {
        for (uint64_t line = 0; line < band->height; line++) {
            printf("%*s ", indent, band->left_out ? ".." : number(band->value - line).text);
            print_cells(&whole, band, game);
            if (line == 0 || game == ENIG_GAME_ENIGMATIC)
                printf("   %s", heaps_label(band, game).text);
            putchar('\n');
        }
    }
    print_footer(&whole, indent + 1);
}

enum { VALUE, GAP, HEAP, ADDS, XOR, XOR_BINARY, FIELDS, WIDEST_BINARY = 20 };

typedef struct {
    phrase fields[FIELDS];
} table_row;

// Past WIDEST_BINARY digits, a line has room for only one number in binary.
static table_row row_for(const step *of, unsigned digits) {
    table_row row = {
        {number(of->value), number(of->gap), number(of->heaps.size),
         digits > WIDEST_BINARY ? number(of->heaps.size) : binary(of->heaps.size, digits),
         number(of->xor_so_far), binary(of->xor_so_far, digits)}};
    if (of->left_out) {
        row.fields[VALUE] = phrase_of("(%s more)", grouped(of->left_out).text);
        row.fields[GAP] = row.fields[HEAP] = row.fields[ADDS] = phrase_of("..");
    } else if (of->heaps.copies == 0) {
        row.fields[HEAP] = row.fields[ADDS] = phrase_of("-");
    } else if (of->heaps.copies % 2 == 0) {
        row.fields[ADDS] = phrase_of("cancel");
    }
    return row;
}

void print_table(position at, enig_game game) {
    picture whole;
    picture_lay_out(&whole, at, limits);
    unsigned digits = 1;
    for (size_t i = 0; i < whole.count; i++)
        digits = MAX(digits, bit_length(whole.steps[i].heaps.size | whole.steps[i].xor_so_far));
    table_row rows[1 + MOST_STEPS] = {
        {{{"value"}, {"gap"}, {"heap"}, {"adds"}, {"xor"}, {"binary"}}}};
    int widths[FIELDS] = {0};
    for (size_t i = 0; i <= whole.count; i++) {
        if (i > 0)
            rows[i] = row_for(&whole.steps[i - 1], digits);
        for (size_t field = 0; field < FIELDS; field++)
            widths[field] = MAX(widths[field], width_of(rows[i].fields[field]));
    }
    puts(game == ENIG_GAME_STAIRCASE
             ? "Every other gap, counted from the top, is a heap:"
             : "A gap of g starts g equal rows, and equal heaps cancel in pairs:");
    for (size_t i = 0; i <= whole.count; i++) {
        fputs(i == 0 ? in_style(STYLE_BOLD) : "", stdout);
        for (size_t field = 0; field < FIELDS; field++)
            printf("%*s", 2 + widths[field], rows[i].fields[field].text);
        puts(i == 0 ? in_style(STYLE_PLAIN) : "");
    }
}
