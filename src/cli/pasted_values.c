// Reads the values of one position from the arguments or from standard input.
#include "cli/pasted_values.h"

#include "cli/files.h"
#include "util/string_buffer.h"
#include "view/describe.h"
#include "view/readings.h"

#include <errno.h>
#include <unistd.h>

enum { MAX_READINGS_SHOWN = 3 };

static value_list copy_values(reading chosen) {
    value_list list = {0};
    require_memory(list_reserve(&list, chosen.count));
    values_of_reading(chosen, list.values);
    list.count = chosen.count;
    return list;
}

// Writes a reading in plain digits and single spaces, a format that is never ambiguous.
static short_string quote_reading(reading chosen) {
    value_list list = copy_values(chosen);
    short_string result = concat("\"", describe_values(list.values, list.count).text, "\"");
    free(list.values);
    return result;
}

// Exits with an error that lists the first few readings and the last one. In the last reading,
// every number is a separate value.
static _Noreturn void ambiguity_error(const command *subcommand, span text,
                                      reading_summary summary) {
    reading *list = xreallocarray(NULL, summary.count, sizeof *list);
    find_readings(text, list, summary.count);

    short_string first_readings = {""};
    size_t shown_count = MIN(summary.count, MAX_READINGS_SHOWN);
    for (size_t i = 0; i + 1 < shown_count; i++)
        first_readings = concat(first_readings.text, quote_reading(list[i]).text, " or ");
    if (summary.count > shown_count)
        first_readings = concat(first_readings.text,
                                format_with_commas(summary.count - shown_count).text, " more, or ");
    short_string last = quote_reading(list[summary.count - 1]);
    free(list);

    const char *advice =
        summary.may_be_contest_input ? ". To read a contest input, use \"explain --input -\"" : "";
    usage_error(subcommand,
                "these values are ambiguous: %s. Write the ones that you mean, as in %s%s%s",
                summary.ambiguity.text, first_readings.text, last.text, advice);
}

static value_list parse_values(const command *subcommand, span text) {
    reading only_reading;
    reading_summary summary = find_readings(text, &only_reading, 1);
    if (*summary.error.text)
        usage_error(subcommand, "%s", summary.error.text);
    if (*summary.ambiguity.text)
        ambiguity_error(subcommand, text, summary);
    value_list list = copy_values(only_reading);
    enig_sort(list.values, list.count);
    return list;
}

// The shell splits an unquoted [1, 2, 3] into three arguments, so they are joined again.
value_list values_from_arguments(const option_reader *options) {
    arena memory = {0};
    string_buffer text = string_buffer_new(&memory);
    for (int i = optind; i < options->argc; i++)
        string_buffer_printf(&text, "%s ", options->argv[i]);
    value_list list = parse_values(options->command, string_buffer_span(&text));
    arena_free(&memory);
    return list;
}

// Exits with an error if no list can start with `prefix`.
static void check_prefix(const command *subcommand, span prefix) {
    list_reader reader = enig_list_open_prefix(prefix);
    enig_list_read_all(&reader, NULL, 0);
    if (reader.error)
        usage_error(subcommand, "%s", describe_list_error(&reader).text);
}

// Reads all of standard input, for the caller to free. The input may never end, as in
// "yes | enigmatic explain", so it is checked for errors while it arrives. A short text is checked
// after every read(). A long text is checked whenever it has doubled, which takes linear time.
static span read_stdin(const command *subcommand) {
    enum { READ_BYTES = 1 << 16 };
    char *text = NULL;
    size_t length = 0;
    size_t capacity = 0;
    size_t checked_length = 0;
    for (;;) {
        if (length == capacity) {
            capacity = 2 * capacity + READ_BYTES;
            text = xreallocarray(text, capacity, 1);
        }
        unsigned room = (unsigned)MIN(capacity - length, READ_BYTES);
        ssize_t bytes_read = read(STDIN_FILENO, text + length, room);
        if (bytes_read < 0)
            die("%s: cannot read: %s", input_name("-"), strerror(errno));
        if (bytes_read == 0)
            return (span){text, length};
        length += (size_t)bytes_read;
        if (length <= READ_BYTES || length >= 2 * checked_length) {
            check_prefix(subcommand, (span){text, length});
            checked_length = length;
        }
    }
}

value_list values_from_stdin(const command *subcommand) {
    span text = read_stdin(subcommand);
    if (enig_trim(text).length == 0)
        usage_error(subcommand, "give either some values or --input FILE");
    value_list list = parse_values(subcommand, text);
    free((char *)text.text);
    return list;
}

static bool is_list_space(uint32_t code) {
    enum { NO_BREAK_SPACE = 0xa0 };
    return code < 0x80 ? is_ascii_space((char)code)
                       : code == NO_BREAK_SPACE || is_space_or_invisible(code);
}

bool looks_like_values(const char *argument) {
    span rest = span_of(argument);
    bool follows_digit = false;
    while (rest.length > 0) {
        char byte = rest.text[0];
        utf8_character next = enig_first_character(rest);
        bool is_exponent = follows_digit && (byte == 'e' || byte == 'E');
        bool is_punctuation = strchr("[](){},;.+-", byte) || is_list_space(next.code_point);
        if (!is_digit(byte) && !is_exponent && !is_punctuation)
            return false;
        follows_digit = is_digit(byte);
        rest = subspan(rest, next.length, rest.length);
    }
    return strpbrk(argument, "0123456789[({") != NULL;
}
