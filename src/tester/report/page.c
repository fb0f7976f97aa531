#include "tester/report/page.h"

enum { HEADING_WIDTH = 10, LINE_WIDTH = 100 };

static const char *code(const page *self, style wanted) {
    return style_code(wanted, self->how->has_colour);
}

const char *verdict_word(verdict given) {
    static const char *const words[VERDICTS] = {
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
    return words[given];
}

void print_headline(const page *self, verdict given, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *rest = formatted_from(self->memory, format, arguments);
    va_end(arguments);
    FILE *to = self->how->to;
    fprintf(to, "%s%s%s", code(self, given == PASSED ? STYLE_GOOD : STYLE_BAD), verdict_word(given),
            code(self, STYLE_PLAIN));
    print_as_text(to, span_of(rest));
    fputc('\n', to);
}

static void print_line(const page *self, const char *heading, span text) {
    FILE *to = self->how->to;
    fprintf(to, "%s%-*s%s", code(self, STYLE_BOLD), HEADING_WIDTH, heading,
            code(self, STYLE_PLAIN));
    print_as_text(to, text);
    fputc('\n', to);
}

void print_entry(const page *self, const char *heading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *rest = formatted_from(self->memory, format, arguments);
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

static const char *first_limit_passed(arena *memory, const batch *input) {
    if (batch_cases(input) < 1 || batch_cases(input) > CONTEST_CASES)
        return formatted(memory, "it has %s", counted(batch_cases(input), "case").text);
    if (batch_total(input) > CONTEST_VALUES)
        return formatted(memory, "it has %s", counted(batch_total(input), "value").text);
    for (size_t index = 0; index < batch_cases(input); index++) {
        batch_case each = batch_at(input, index);
        if (each.n == 0)
            return formatted(memory, "case %zu is empty", index + 1);
        for (size_t i = 0; i < each.n; i++)
            if (each.values[i] < 1 || each.values[i] > CONTEST_MAX)
                return formatted(memory, "case %zu has the value %s", index + 1,
                                 number(each.values[i]).text);
    }
    return NULL;
}

void print_conditions(const page *self) {
    const batch *own = self->settings->only_input;
    const char *beyond = own ? first_limit_passed(self->memory, own) : NULL;
    if (beyond)
        print_entry(self, "Note:", "Your input is outside the contest's limits: %s.", beyond);
    if (self->result->shortfall)
        print_entry(self, "Note:", "%s", self->result->shortfall);
}
