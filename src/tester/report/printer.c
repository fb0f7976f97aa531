#include "tester/report/printer.h"

enum { HEADING_WIDTH = 10, LINE_WIDTH = 100 };

static const char *code(const page *self, style wanted) {
    return style_code(wanted, self->how->has_colour);
}

const char *verdict_word(verdict given) {
    static const char *const items[VERDICT_COUNT] = {
        [PASSED] = "PASSED",
        [WRONG_ANSWER] = "WRONG ANSWER",
        [EXTRA_OUTPUT] = "EXTRA OUTPUT",
        [MISSING_OUTPUT] = "MISSING OUTPUT",
        [CRASH] = "CRASH",
        [TIME_OUT] = "TIME-OUT",
        [MEMORY_LIMIT] = "MEMORY LIMIT",
        [OUTPUT_FLOOD] = "OUTPUT FLOOD",
        [COMPILE_ERROR] = "COMPILE ERROR",
        [NOT_JUDGED] = "NOT JUDGED",
    };
    return items[given];
}

void print_headline(const page *self, verdict given, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *rest = arena_vprintf(self->memory, format, arguments);
    va_end(arguments);
    FILE *to = self->how->to;
    fprintf(to, "%s%s%s", code(self, given == PASSED ? STYLE_GOOD : STYLE_BAD), verdict_word(given),
            code(self, STYLE_PLAIN));
    print_escaped_text(to, span_of(rest));
    fputc('\n', to);
}

static void print_line(const page *self, const char *heading, span text) {
    FILE *to = self->how->to;
    fprintf(to, "%s%-*s%s", code(self, STYLE_BOLD), HEADING_WIDTH, heading,
            code(self, STYLE_PLAIN));
    print_escaped_text(to, text);
    fputc('\n', to);
}

void print_entry(const page *self, const char *heading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *rest = arena_vprintf(self->memory, format, arguments);
    va_end(arguments);
    do {
        size_t length = wrapped_length(rest, LINE_WIDTH - HEADING_WIDTH);
        print_line(self, heading, (span){rest, length});
        heading = "";
        rest += length;
        rest += strspn(rest, " ");
    } while (*rest);
}

void print_command(const page *self, const char *heading, const char *command) {
    print_line(self, heading, span_of(command));
}

void print_excerpt(const page *self, const char *heading, span text, size_t most_lines) {
    if (text.length == 0)
        return;
    fprintf(self->how->to, "%s%s%s\n", code(self, STYLE_BOLD), heading, code(self, STYLE_PLAIN));
    print_lines(self->how->to, text, most_lines);
}

unsigned megabytes(uint64_t bytes) {
    return (unsigned)((bytes + (1 << 20) - 1) >> 20);
}

static const char *first_limit_passed(arena *memory, const test_input *input) {
    if (case_count(input) < 1 || case_count(input) > CONTEST_MAX_CASES)
        return arena_printf(memory, "it has %s", format_count(case_count(input), "case").text);
    if (value_count(input) > CONTEST_MAX_TOTAL_SIZE)
        return arena_printf(memory, "it has %s", format_count(value_count(input), "value").text);
    for (size_t index = 0; index < case_count(input); index++) {
        test_case each = case_at(input, index);
        if (each.n == 0)
            return arena_printf(memory, "case %zu is empty", index + 1);
        for (size_t i = 0; i < each.n; i++)
            if (each.values[i] < 1 || each.values[i] > CONTEST_MAX_VALUE)
                return arena_printf(memory, "case %zu has the value %s", index + 1,
                                    format_number(each.values[i]).text);
    }
    return NULL;
}

void print_conditions(const page *self) {
    const test_input *own = self->settings->only_input;
    const char *beyond = own ? first_limit_passed(self->memory, own) : NULL;
    if (beyond)
        print_entry(self, "Note:", "Your input is outside the contest's limits: %s.", beyond);
    if (self->result->limit_warning)
        print_entry(self, "Note:", "%s", self->result->limit_warning);
}
