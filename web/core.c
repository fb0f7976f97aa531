// What the page asks of the games and the view, as WebAssembly. It holds one position. Text comes
// in through text_buffer(), and each reply is a JSON object: see core.js.
#include "json.h"
#include "lib/base/sort.h"
#include "lib/text/number_list.h"
#include "view/picture.h"
#include "view/readings.h"
#include "view/tutor.h"

#define EXPORT __attribute__((visibility("default")))

enum { MOST_VALUES = 10000, TEXT_BYTES = 1 << 20 };
enum { MOST_READINGS = 10000 + 5 }; // each case, and all the numbers in each style

static const char too_much_text[] = "this page takes up to 10,000 values, in up to 1 MB of text";

static uint64_t values[MOST_VALUES], after[MOST_VALUES];
static char text[TEXT_BYTES];
static position now;
static picture whole;
static game_review review;

static const char *refusal(short_string why) {
    json_begin();
    json_text("refusal", why.text);
    return json_end();
}

// NULL if that many bytes do not fit. The function that is to read them then refuses.
EXPORT char *text_buffer(size_t length) {
    return length <= TEXT_BYTES ? text : NULL;
}

EXPORT const char *list_games(void) {
    json_begin();
    json_open("games", '[');
    for (const nim_game *const *game = enig_games; *game; game++) {
        json_open(NULL, '{');
        json_text("name", (*game)->name);
        json_text("title", texts_of(*game)->title);
        json_text("pointing", texts_of(*game)->pointing);
        json_text("typing", texts_of(*game)->typing);
        json_text("heaps", texts_of(*game)->heaps);
        json_text("proof", texts_of(*game)->proof);
        json_text("aside", texts_of(*game)->aside);
        json_close('}');
    }
    json_close(']');
    return json_end();
}

static void write_values(const char *name, const uint64_t *list, size_t count) {
    json_open(name, '[');
    for (size_t i = 0; i < count; i++)
        json_text(NULL, format_number(list[i]).text);
    json_close(']');
}

// ---- Pasted text

static reading pasted[MOST_READINGS];
static uint64_t pasted_values[TEXT_BYTES / 2 + 1];

// What the text may mean, each in a few words. With no doubt, there is one reading.
EXPORT const char *list_readings(size_t length) {
    if (length > TEXT_BYTES)
        return refusal(concat(too_much_text));
    readings all = readings_of((span){text, length}, pasted, MOST_READINGS);
    if (*all.fault.text)
        return refusal(all.fault);
    if (all.count > MOST_READINGS)
        return refusal(concat("this page takes up to 10,000 cases"));
    json_begin();
    json_text("doubt", all.doubt.text);
    json_open("labels", '[');
    for (size_t i = 0; i < all.count; i++) {
        values_of_reading(pasted[i], pasted_values);
        short_string in_short = describe_values(pasted_values, pasted[i].count);
        if (pasted[i].case_number > 0)
            in_short =
                concat("Case ", format_number(pasted[i].case_number).text, ": ", in_short.text);
        else if (all.may_be_contest_input && i + 1 == all.count)
            in_short = concat("All the numbers: ", in_short.text);
        json_text(NULL, in_short.text);
    }
    json_close(']');
    return json_end();
}

// The values of one of those.
EXPORT const char *take_reading(size_t index) {
    values_of_reading(pasted[index], pasted_values);
    json_begin();
    write_values("values", pasted_values, pasted[index].count);
    return json_end();
}

// ---- The position

// Here a comma always parts values, as in a link.
EXPORT const char *load(size_t length, size_t game, bool misere) {
    review = (game_review){0};
    now =
        position_of((game_rules){enig_games[game], misere ? ENIG_MISERE : ENIG_NORMAL}, values, 0);
    if (length > TEXT_BYTES)
        return refusal(concat(too_much_text));
    list_reader list = enig_list_open((span){text, length});
    enig_list_read_all(&list, values, MOST_VALUES);
    if (list.problem)
        return refusal(describe_list_error(&list));
    if (list.count > MOST_VALUES)
        return refusal(concat("this page takes up to 10,000 values, and those are ",
                              format_with_commas(list.count).text));
    if (list.count == 0)
        return refusal(concat("there are no values; try 3 5 5 8"));
    now.n = list.count;
    enig_sort(values, now.n);
    json_begin();
    write_values("values", values, now.n);
    return json_end();
}

// The move must have been played into `after`.
static void write_move(enig_move move) {
    json_text("code", move_to_text(now.game, move).text);
    json_text("words", texts_of(now.game)->describe_move(move).text);
    json_text("leaves", describe_changed_values(values, after, now.n).text);
}

EXPORT const char *play(size_t length) {
    enig_move move;
    short_string problem =
        read_legal_move(now, (span){text, length <= TEXT_BYTES ? length : 0}, &move);
    if (*problem.text)
        return refusal(problem);
    review_move(&review, &now, move, after);
    json_begin();
    write_move(move);
    for (size_t i = 0; i < now.n; i++)
        values[i] = after[i];
    return json_end();
}

static void write_cut(const char *name, cut made, uint64_t row) {
    json_open(name, '{');
    json_number("column", made.column);
    json_text("cells", format_number(made.cells).text);
    json_text("row", format_number(row).text);
    json_close('}');
}

static void write_ending(short_string how, bool is_your_move) {
    json_open("ending", '{');
    json_text("how", how.text);
    json_text("review", describe_review(&review, position_wins(now) == is_your_move).text);
    json_text("remedy", review.remedy.text);
    json_number("slip", review.slip_number);
    json_close('}');
}

EXPORT const char *assess(bool is_your_move, bool is_played_out) {
    json_begin();
    json_text("values", describe_values(values, now.n).text);
    write_values("allValues", values, now.n);
    json_flag("moverWins", position_wins(now));
    json_text("reason", describe_reason(now).text);
    if (tutor_has_ended(&now)) {
        write_ending(tutor_ending(&now, is_your_move, review.moves > 0), is_your_move);
    } else if (is_played_out) {
        write_ending(tutor_play_out(&now, is_your_move), is_your_move);
    } else {
        json_text("length", tutor_warn_of_length(&now).text);
        write_cut("best", tutor_choose(&now), 0);
        json_text("bestReason", tutor_reason(&now).text);
    }
    json_open("starts", '[');
    for (size_t column = 0; column < now.n; column++) {
        uint64_t most = now.game->longest_cut(&now, column);
        if (most == 0)
            continue;
        json_open(NULL, '{');
        json_number("column", column);
        json_text("most", format_number(most).text);
        json_text("label", texts_of(now.game)->describe_start(&now, column).text);
        json_close('}');
    }
    json_close(']');
    return json_end();
}

// ---- The picture

static void write_line(int y) {
    static const char *const kinds[] = {"none", "left-out", "heap", "rest"};
    picture_line line = picture_line_at(&whole, y);
    json_open(NULL, '{');
    json_text("height", line.height.text);
    json_text("heaps", line.heaps.text);
    json_open("cells", '[');
    for (int x = 0; x < whole.width; x++) {
        picture_cell cell = picture_cell_at(&whole, x, y);
        json_open(NULL, '{');
        json_text("kind", kinds[cell.kind]);
        json_number("column", cell.column);
        if (cell.move.cells > 0)
            write_cut("cut", cell.move, cell.top);
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static void write_sum(void) {
    table_row row;
    json_open("heaps", '[');
    FOR_STEPS(each, &whole) {
        row = picture_table_row(&whole, each, 0);
        if (each->heaps_left_out == 0 && each->heaps.copies == 0)
            continue;
        json_open(NULL, '{');
        short_string more = concat("(", format_with_commas(each->heaps_left_out).text, " more)");
        json_text("size", each->left_out ? more.text : row.fields[HEAP].text);
        json_text("copies", each->left_out ? "" : format_with_commas(each->heaps.copies).text);
        json_text("bits", row.bits.text);
        json_flag("cancels", !each->left_out && each->heaps.copies % 2 == 0);
        json_close('}');
    }
    json_close(']');
    row = picture_table_row(&whole, &whole.steps[whole.count - 1], 0);
    json_text("xor", row.fields[XOR].text);
    json_text("xorBits", row.fields[XOR_BINARY].text);
}

// The picture, with at most `side` cells each way; at least 6.
EXPORT const char *lay_out(size_t side, size_t focus) {
    side = MIN(side, MAX_STEPS);
    picture_lay_out(&whole, now, (picture_limits){side, side, side, 1000, focus, .brief = true});
    json_begin();
    json_text("note", picture_folding_note(&whole).text);
    json_open("labels", '[');
    for (int x = 0; x < whole.width; x++)
        json_text(NULL, picture_column_label(&whole, x).text);
    json_close(']');
    json_open("lines", '[');
    for (int y = whole.height; y-- > 0;)
        write_line(y);
    json_close(']');
    write_sum();
    return json_end();
}

// What a cut would do, and the cells that it takes in the last picture, counted from the top left.
EXPORT const char *preview(size_t column, uint64_t cells, uint64_t row) {
    enig_move move = now.game->move_of(&now, (cut){column, cells});
    position_after(now, move, after);
    json_begin();
    write_move(move);
    bool marks_a_block = false;
    json_open("taken", '[');
    for (int i = 0; i < whole.height * whole.width; i++) {
        picture_cell cell =
            picture_cell_at(&whole, i % whole.width, whole.height - 1 - i / whole.width);
        if (!picture_takes(&whole, (cut){column, cells}, row, cell))
            continue;
        json_number(NULL, (uint64_t)i);
        marks_a_block |= cell.is_folded;
    }
    json_close(']');
    short_string share = concat("Of the cells that the mark stands for, ",
                                format_with_commas(cells).text, cells == 1 ? " goes." : " go.");
    json_text("share", marks_a_block ? share.text : "");
    return json_end();
}
