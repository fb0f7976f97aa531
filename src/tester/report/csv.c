// Rows as CSV, for a spreadsheet.
#include "tester/report/describe_result.h"
#include "tester/report/row.h"

// 0 stands for a byte that is not UTF-8.
static bool is_control_or_invalid(uint32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

// A spreadsheet evaluates a cell that starts with one of these signs, even after spaces or quotes.
static bool would_be_formula(const char *text) {
    char first_visible = text[strspn(text, " \"")];
    return first_visible && strchr("=+-@", first_visible);
}

// Control characters are written as \xNN. That keeps a row on one line, and is safe on a terminal.
// Other characters stay, so that a name still matches the coach's list of students.
//
// An apostrophe keeps a cell from being a formula. In the locales with a decimal comma, a
// spreadsheet splits the line at each semicolon, and does not see our quotes. So a cell may start
// there too.
static void print_cell(FILE *out, const char *text) {
    bool needs_quotes = strpbrk(text, ",;\"");
    if (needs_quotes)
        fputc('"', out);
    span rest = span_of(text);
    while (rest.length > 0) {
        bool may_start_cell = rest.text == text || rest.text[-1] == ';';
        if (may_start_cell && would_be_formula(rest.text))
            fputc('\'', out);
        utf8_character next = enig_first_character(rest);
        if (next.code_point == '"')
            fputs("\"\"", out);
        else if (is_control_or_invalid(next.code_point))
            fputs(enig_escape_first(rest).text, out);
        else
            fwrite(rest.text, 1, next.length, out);
        rest = subspan(rest, next.length, rest.length);
    }
    if (needs_quotes)
        fputc('"', out);
}

static void print_record(FILE *out, string_list cells) {
    for (size_t i = 0; i < cells.count; i++) {
        if (i > 0)
            fputc(',', out);
        print_cell(out, cells.items[i]);
    }
    fputs("\r\n", out);
}

void print_csv(FILE *out, const result_row *rows, size_t count) {
    fputs("\xef\xbb\xbf", out); // without a byte-order mark, Excel does not read UTF-8
    print_record(out, STRING_LIST("student", "verdict", "cause", "file"));
    for (const result_row *row = rows; row < rows + count; row++) {
        const char *student = row->student ? row->student : "";
        print_record(out, STRING_LIST(student, verdict_name(row->verdict), row->cause, row->file));
    }
}
