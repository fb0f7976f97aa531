// The WebAssembly module behind the web page. It exports the rules, the tutor and the picture, and
// holds one position at a time. To pass text, the caller writes it at the address that
// input_buffer() returns. All the other exports return a JSON object. core.js is the only caller,
// and documents each reply.
#include "json.h"
#include "lib/base/sort.h"
#include "lib/text/number_list.h"
#include "view/picture.h"
#include "view/readings.h"
#include "view/tutor.h"

#define EXPORT __attribute__((visibility("default")))

enum { MAX_VALUES = 10000, MAX_INPUT_BYTES = 1 << 20 };

// There is one reading for each case of a contest input, and one for each plausible number format.
// At most five formats are plausible at once: plain digits, one use of the comma, and three kinds
// of space.
enum { MAX_READINGS = 10000 + 5 };

// A label of more than three digits does not fit under a column.
enum { COLUMN_LABEL_LIMIT = 1000 };

static const char input_too_long[] = "this page takes up to 10,000 values, in up to 1 MB of text";

static char input[MAX_INPUT_BYTES];
static uint64_t values[MAX_VALUES];
static uint64_t values_after_move[MAX_VALUES];
static position current;
static picture diagram;
static game_review review;

static const char *error_reply(short_string message) {
    json_begin();
    json_string("error", message.text);
    return json_end();
}

// Returns NULL if `length` bytes do not fit. The export that reads the input then returns an error.
EXPORT char *input_buffer(size_t length) {
    return length <= MAX_INPUT_BYTES ? input : NULL;
}

EXPORT const char *list_games(void) {
    json_begin();
    json_open("games", '[');
    for (const nim_game *const *game = enig_games; *game; game++) {
        const game_texts *texts = texts_of(*game);
        json_open(NULL, '{');
        json_string("name", (*game)->name);
        json_string("title", texts->title);
        json_string("moveRule", texts->move_rule);
        json_string("notationHelp", texts->notation_help);
        json_string("heapRule", texts->heap_rule);
        json_string("proof", texts->proof);
        json_string("proofExample", texts->proof_example);
        json_string("wrongFormula", texts->wrong_formula);
        json_close('}');
    }
    json_close(']');
    return json_end();
}

static void write_values(const char *key, const uint64_t *list, size_t count) {
    json_open(key, '[');
    for (size_t i = 0; i < count; i++)
        json_string(NULL, format_number(list[i]).text);
    json_close(']');
}

// ---- Pasted text

static reading pasted_readings[MAX_READINGS];
static uint64_t pasted_values[MAX_INPUT_BYTES / 2 + 1];

static short_string reading_label(const reading_summary *found, size_t index) {
    reading chosen = pasted_readings[index];
    values_of_reading(chosen, pasted_values);
    short_string summary = describe_values(pasted_values, chosen.count);
    if (chosen.case_number > 0)
        return concat("Case ", format_number(chosen.case_number).text, ": ", summary.text);
    if (found->may_be_contest_input && index + 1 == found->count)
        return concat("All the numbers: ", summary.text);
    return summary;
}

// Lists the ways in which the input can be read as values.
EXPORT const char *list_readings(size_t length) {
    if (length > MAX_INPUT_BYTES)
        return error_reply(concat(input_too_long));
    reading_summary found = find_readings((span){input, length}, pasted_readings, MAX_READINGS);
    if (*found.error.text)
        return error_reply(found.error);
    if (found.count > MAX_READINGS)
        return error_reply(concat("this page takes up to 10,000 cases"));
    json_begin();
    json_string("ambiguity", found.ambiguity.text);
    json_open("labels", '[');
    for (size_t i = 0; i < found.count; i++)
        json_string(NULL, reading_label(&found, i).text);
    json_close(']');
    return json_end();
}

// Returns the values of one reading from the last call of list_readings().
EXPORT const char *get_reading(size_t index) {
    values_of_reading(pasted_readings[index], pasted_values);
    json_begin();
    write_values("values", pasted_values, pasted_readings[index].count);
    return json_end();
}

// ---- The position

// Starts a game from the values in the input. A comma always separates values here, as in a link.
EXPORT const char *load_position(size_t length, size_t game_index, bool is_misere) {
    game_rules rules = {enig_games[game_index], is_misere ? ENIG_MISERE : ENIG_NORMAL};
    current = make_position(rules, values, 0);
    review = (game_review){0};
    if (length > MAX_INPUT_BYTES)
        return error_reply(concat(input_too_long));
    list_reader reader = enig_list_open((span){input, length});
    enig_list_read_all(&reader, values, MAX_VALUES);
    if (reader.error)
        return error_reply(describe_list_error(&reader));
    if (reader.count > MAX_VALUES)
        return error_reply(concat("this page takes up to 10,000 values, and this list has ",
                                  format_with_commas(reader.count).text));
    if (reader.count == 0)
        return error_reply(concat("there are no values; try 3 5 5 8"));
    current.n = reader.count;
    enig_sort(values, current.n);
    json_begin();
    write_values("values", values, current.n);
    return json_end();
}

// values_after_move must already hold the result of the move.
static void write_move(enig_move move) {
    json_string("notation", move_to_text(current.game, move).text);
    json_string("description", texts_of(current.game)->describe_move(move).text);
    json_string("valuesAfter", describe_changed_values(values, values_after_move, current.n).text);
}

// Plays the move that is written in the input.
EXPORT const char *play_move(size_t length) {
    span notation = {input, length <= MAX_INPUT_BYTES ? length : 0};
    enig_move move;
    short_string error = read_legal_move(current, notation, &move);
    if (*error.text)
        return error_reply(error);
    review_move(&review, &current, move, values_after_move);
    json_begin();
    write_move(move);
    for (size_t i = 0; i < current.n; i++)
        values[i] = values_after_move[i];
    return json_end();
}

static void write_cut(const char *key, cut move, uint64_t row) {
    json_open(key, '{');
    json_number("column", move.column);
    json_string("cells", format_number(move.cells).text);
    json_string("row", format_number(row).text);
    json_close('}');
}

static void write_ending(short_string summary, bool is_user_turn) {
    bool user_wins = position_wins(current) == is_user_turn;
    json_open("ending", '{');
    json_string("summary", summary.text);
    json_string("review", describe_review(&review, user_wins).text);
    json_string("betterMove", review.better_move.text);
    json_number("mistakeNumber", review.mistake_move_number);
    json_close('}');
}

// Lists the columns at which a cut can start.
static void write_cut_origins(void) {
    json_open("origins", '[');
    for (size_t column = 0; column < current.n; column++) {
        uint64_t max_cells = current.game->max_cut_cells(&current, column);
        if (max_cells == 0)
            continue;
        json_open(NULL, '{');
        json_number("column", column);
        json_string("maxCells", format_number(max_cells).text);
        json_string("label", texts_of(current.game)->describe_start(&current, column).text);
        json_close('}');
    }
    json_close(']');
}

// Says who wins the current position and why, and gives either the best move or the game's ending.
EXPORT const char *analyse_position(bool is_user_turn, bool is_played_out) {
    json_begin();
    json_string("valuesSummary", describe_values(values, current.n).text);
    write_values("values", values, current.n);
    json_bool("moverWins", position_wins(current));
    json_string("reason", describe_turn_outcome(current).text);
    if (tutor_should_end_game(&current)) {
        write_ending(tutor_describe_ending(&current, is_user_turn, review.move_count > 0),
                     is_user_turn);
    } else if (is_played_out) {
        write_ending(tutor_describe_best_play(&current, is_user_turn), is_user_turn);
    } else {
        json_string("lengthWarning", tutor_long_game_warning(&current).text);
        write_cut("bestCut", tutor_choose_move(&current), 0);
        json_string("bestCutReason", tutor_explain_choice(&current).text);
    }
    write_cut_origins();
    return json_end();
}

// ---- The picture

static void write_line(int y) {
    // These names are CSS classes in board.css.
    static const char *const kind_names[] = {[CELL_NONE] = "none",
                                             [CELL_LEFT_OUT] = "left-out",
                                             [CELL_HEAP] = "heap",
                                             [CELL_OUTSIDE_HEAP] = "hollow"};
    picture_line line = picture_line_at(&diagram, y);
    json_open(NULL, '{');
    json_string("heightLabel", line.height_label.text);
    json_string("heapLabel", line.heaps_label.text);
    json_open("cells", '[');
    for (int x = 0; x < diagram.width; x++) {
        picture_cell cell = picture_cell_at(&diagram, x, y);
        json_open(NULL, '{');
        json_string("kind", kind_names[cell.kind]);
        json_number("column", cell.column);
        if (cell.move.cells > 0)
            write_cut("cut", cell.move, cell.top);
        json_close('}');
    }
    json_close(']');
    json_close('}');
}

static void write_heap_row(const step *row_step) {
    table_row row = picture_table_row(&diagram, row_step, 0);
    json_open(NULL, '{');
    if (is_placeholder(row_step)) {
        short_string count = format_with_commas(row_step->heaps_left_out);
        json_string("size", concat("(", count.text, " more)").text);
        json_string("copies", "");
    } else {
        json_string("size", row.fields[FIELD_HEAP].text);
        json_string("copies", format_with_commas(row_step->heaps.copies).text);
    }
    json_string("bits", row.heap_binary.text);
    json_bool("cancels", !is_placeholder(row_step) && row_step->heaps.copies % 2 == 0);
    json_close('}');
}

static void write_heap_table(void) {
    json_open("heaps", '[');
    FOR_STEPS(row_step, &diagram)
        if (row_step->heaps_left_out > 0 || row_step->heaps.copies > 0)
            write_heap_row(row_step);
    json_close(']');
    table_row last_row = picture_table_row(&diagram, &diagram.steps[diagram.step_count - 1], 0);
    json_string("xor", last_row.fields[FIELD_XOR].text);
    json_string("xorBits", last_row.fields[FIELD_XOR_BINARY].text);
}

// Lays out the current position in at most `max_side` cells each way. `max_side` is at least 6.
EXPORT const char *lay_out_picture(size_t max_side, size_t focus_column) {
    size_t side = MIN(max_side, MAX_STEPS);
    picture_limits limits = {.max_columns = side,
                             .max_rows = side,
                             .max_steps = side,
                             .column_label_limit = COLUMN_LABEL_LIMIT,
                             .focus_column = focus_column,
                             .has_short_labels = true};
    picture_lay_out(&diagram, current, limits);
    json_begin();
    json_string("foldingNote", picture_folding_note(&diagram).text);
    json_open("columnLabels", '[');
    for (int x = 0; x < diagram.width; x++)
        json_string(NULL, picture_column_label(&diagram, x).text);
    json_close(']');
    json_open("lines", '[');
    for (int y = diagram.height - 1; y >= 0; y--)
        write_line(y);
    json_close(']');
    write_heap_table();
    return json_end();
}

// Describes a cut without playing it. The reply lists the cells that the cut takes in the last
// picture that was laid out. Cells are numbered line by line, from the top left.
EXPORT const char *preview_cut(size_t column, uint64_t cells, uint64_t row) {
    cut previewed = {.column = column, .cells = cells};
    enig_move move = current.game->cut_to_move(&current, previewed);
    position_after(current, move, values_after_move);
    json_begin();
    write_move(move);
    bool marks_folded_cell = false;
    json_open("takenCells", '[');
    for (int i = 0; i < diagram.height * diagram.width; i++) {
        int y = diagram.height - 1 - i / diagram.width;
        picture_cell cell = picture_cell_at(&diagram, i % diagram.width, y);
        if (!picture_is_cell_taken(&diagram, previewed, row, cell))
            continue;
        json_number(NULL, (uint64_t)i);
        marks_folded_cell |= cell.is_folded;
    }
    json_close(']');
    short_string note =
        concat("The board is not to scale: the move takes ", format_count(cells, "cell").text, ".");
    json_string("foldedCellNote", marks_folded_cell ? note.text : "");
    return json_end();
}
