#include "cli/pasted_values.h"

#include "cli/files.h"
#include "view/describe.h"
#include "view/readings.h"

#include <errno.h>
#include <unistd.h>

enum { READINGS_SHOWN = 3 };

static value_list values_of(reading chosen) {
    value_list list = {0};
    require_memory(list_reserve(&list, chosen.count));
    values_of_reading(chosen, list.values);
    list.count = chosen.count;
    return list;
}

// Plain digits and single spaces on one line have just one reading.
static short_string spelling_of(reading one) {
    value_list list = values_of(one);
    short_string spelling = concat("\"", describe_values(list.values, list.count).text, "\"");
    free(list.values);
    return spelling;
}

static _Noreturn void ask_which(const command *of, span text, readings all) {
    reading *each = xreallocarray(NULL, all.count, sizeof *each);
    readings_of(text, each, all.count);
    short_string first = {""};
    size_t shown = MIN(all.count, READINGS_SHOWN) - 1;
    for (size_t i = 0; i < shown; i++)
        first = concat(first.text, spelling_of(each[i]).text, " or ");
    if (all.count > READINGS_SHOWN)
        first =
            concat(first.text, format_with_commas(all.count - READINGS_SHOWN).text, " more, or ");
    short_string last = spelling_of(each[all.count - 1]);
    free(each);
    usage_error(of, "these values are unclear: %s. Write the ones that you mean, as in %s%s%s",
                all.doubt.text, first.text, last.text,
                all.may_be_contest_input ? "; a contest input is read by \"explain --input -\""
                                         : "");
}

static value_list pasted_values(const command *of, span text) {
    reading only;
    readings all = readings_of(text, &only, 1);
    if (*all.fault.text)
        usage_error(of, "%s", all.fault.text);
    if (*all.doubt.text)
        ask_which(of, text, all);
    value_list list = values_of(only);
    enig_sort(list.values, list.count);
    return list;
}

// The shell splits an unquoted [1, 2, 3], so the arguments are joined up again.
value_list argument_values(const option_reader *from) {
    size_t length = 0;
    for (int i = optind; i < from->argc; i++)
        length += strlen(from->argv[i]) + 1;
    char *text = xreallocarray(NULL, length + 1, 1);
    char *end = text;
    for (int i = optind; i < from->argc; i++)
        end += sprintf(end, "%s ", from->argv[i]);
    value_list list = pasted_values(from->command, (span){text, length});
    free(text);
    return list;
}

static void refuse_faulty_start(const command *of, span text) {
    list_reader start = enig_list_open_start(text);
    enig_list_read_all(&start, NULL, 0);
    if (start.problem)
        usage_error(of, "%s", describe_list_error(&start).text);
}

// Looks at the text each time that it has doubled, and at every piece while it is short. So a fault
// is refused at once, and the looking takes linear time.
static span read_piped_text(const command *of) {
    enum { PIECE = 1 << 16 };
    char *text = NULL;
    size_t length = 0;
    size_t capacity = 0;
    size_t checked = 0;
    for (;;) {
        if (length == capacity) {
            capacity = 2 * capacity + PIECE;
            text = xreallocarray(text, capacity, 1);
        }
        ssize_t got = read(STDIN_FILENO, text + length, (unsigned)MIN(capacity - length, PIECE));
        if (got < 0)
            die("%s: cannot read: %s", input_name("-"), strerror(errno));
        if (got == 0)
            return (span){text, length};
        length += (size_t)got;
        if (length > PIECE && length < 2 * checked)
            continue;
        checked = length;
        refuse_faulty_start(of, (span){text, length});
    }
}

value_list piped_values(const command *of) {
    span text = read_piped_text(of);
    if (enig_trimmed(text).length == 0)
        usage_error(of, "give either some values or --input FILE");
    value_list list = pasted_values(of, text);
    free((char *)text.text);
    return list;
}
