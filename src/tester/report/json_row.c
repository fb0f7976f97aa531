// A row as a JSON object.
#include "tester/report/describe_result.h"
#include "tester/report/row.h"

enum { REPLACEMENT_CHARACTER = 0xfffd, FIRST_SUPPLEMENTARY = 0x10000 };

// JSON writes a code point above U+FFFF as a UTF-16 surrogate pair.
static void print_unicode_escape(FILE *out, unsigned code) {
    if (code < FIRST_SUPPLEMENTARY) {
        fprintf(out, "\\u%04x", code);
        return;
    }
    unsigned offset = code - FIRST_SUPPLEMENTARY;
    fprintf(out, "\\u%04x\\u%04x", 0xd800 + (offset >> 10), 0xdc00 + (offset & 0x3ff));
}

// All unprintable characters are escaped, because the line may go to a terminal. JSON cannot hold a
// byte that is not UTF-8, so such a byte becomes U+FFFD.
static void print_string(FILE *out, span text) {
    fputc('"', out);
    while (text.length > 0) {
        escaped_character next = enig_escape_first(text);
        unsigned code = enig_first_character(text).code_point;
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", (char)code);
        else if (next.printable)
            fputs(next.text, out);
        else
            print_unicode_escape(out, code ? code : REPLACEMENT_CHARACTER);
        text = subspan(text, next.input_length, text.length);
    }
    fputc('"', out);
}

// Prints nothing if the value is NULL.
static void print_member(FILE *out, const char *key, const char *value) {
    if (!value)
        return;
    fprintf(out, ", \"%s\": ", key);
    print_string(out, span_of(value));
}

static void begin_object(FILE *out, const result_row *row) {
    fputs("{\"file\": ", out);
    print_string(out, span_of(row->file));
    print_member(out, "verdict", verdict_name(row->verdict));
}

static void print_files(FILE *out, const result_row *row) {
    fputs(", \"files\": [", out);
    for (size_t i = 0; i < row->file_count; i++) {
        begin_object(out, &row->files[i]);
        print_member(out, "cause", row->files[i].cause);
        fputs(i + 1 < row->file_count ? "}, " : "}", out);
    }
    fputc(']', out);
}

void print_json_row(FILE *out, const result_row *row) {
    begin_object(out, row);
    print_member(out, "student", row->student);
    print_member(out, "cause", row->cause);
    if (row->stage > 0)
        fprintf(out, ", \"stage\": %zu", row->stage);
    print_member(out, "mistake", row->mistake);
    print_member(out, "diagnosis", row->diagnosis);
    print_member(out, "reason", row->reason);
    print_member(out, "partial", row->partial);
    print_member(out, "saved_in", row->saved_in);
    if (row->student)
        print_files(out, row);
    fputs("}\n", out);
}
