// Reads a command's options, and explains what is wrong with a bad one.
#include "cli/options.h"

#include "os/os.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// ---- Errors

void usage_error(const command *subcommand, const char *format, ...) {
    arena memory = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&memory, format, arguments);
    va_end(arguments);
    print_error("%s (see \"enigmatic %s --help\")", message, subcommand->name);
    arena_free(&memory);
    exit(EXIT_ERROR);
}

static quoted_token quote_argument(const char *argument) {
    return enig_quote(span_of(argument));
}

// getopt_long() returns '?' for an unknown option, for an ambiguous abbreviation, and for a value
// given to an option that takes none. The number of matching names tells the three apart.
static _Noreturn void long_option_error(const option_reader *reader, const char *argument) {
    const char *name = argument + strspn(argument, "-");
    size_t length = strcspn(name, "=");
    short_string matches = {""};
    size_t match_count = 0;
    for (const struct option *option = reader->table; option->name && length > 0; option++) {
        if (strncmp(option->name, name, length) != 0)
            continue;
        matches = concat(matches.text, match_count > 0 ? " or --" : "--", option->name);
        match_count++;
    }
    if (match_count > 1)
        usage_error(reader->command, "%s is ambiguous: it could be %s",
                    quote_argument(argument).text, matches.text);
    if (match_count == 1)
        usage_error(reader->command, "%s takes no value", matches.text);
    usage_error(reader->command, "unknown option %s", quote_argument(argument).text);
}

static _Noreturn void bad_option_error(const option_reader *reader) {
    bool is_short_option = optopt > 0 && optopt < OPTION_GAME && optopt != OPTION_HELP;
    if (!is_short_option)
        long_option_error(reader, reader->argv[optind - 1]);
    const char option[] = {'-', (char)optopt, '\0'};
    if (is_digit(option[1]))
        usage_error(reader->command, "\"%s\" has a minus sign, but values are 0 or more", option);
    usage_error(reader->command, "unknown option %s", quote_argument(option).text);
}

// A word processor turns the two hyphens of an option into a Unicode dash. A dash before a digit is
// a minus sign instead. That error is reported later, when the values are parsed.
static void reject_pasted_dash(const option_reader *reader, const char *operand) {
    size_t dash_bytes = dash_length(span_of(operand));
    if (dash_bytes > 0 && !is_digit(operand[dash_bytes]) && !is_regular_file(operand))
        usage_error(reader->command,
                    "%s starts with a dash, but an option starts with two hyphens: --",
                    quote_argument(operand).text);
}

// ---- Help

// Returns "a, b or c", with `remark` after the first name.
static short_string join_choices(const char *const *names, const char *remark) {
    short_string list = concat(names[0], remark);
    for (size_t i = 1; names[i]; i++)
        list = concat(list.text, names[i + 1] ? ", " : " or ", names[i]);
    return list;
}

static _Noreturn void print_help_and_exit(const option_reader *reader,
                                          const char *const *game_names) {
    fputs(reader->command->help, stdout);
    for (const struct option *option = reader->table; option->name; option++) {
        if (option->val == OPTION_GAME)
            printf("  --game NAME       %s\n", join_choices(game_names, " (the default)").text);
        if (option->val == OPTION_MISERE)
            puts("  --misere          the player who cannot move wins, instead of losing");
    }
    puts("  -h, --help        show this help");
    flush_output();
    exit(EXIT_OK);
}

// ---- Options among another program's arguments

// Returns true for "--NAME" and "--NAME=VALUE", where NAME is in the table and is not abbreviated.
static bool is_exact_option(const option_reader *reader, const char *argument) {
    if (strncmp(argument, "--", 2) != 0)
        return false;
    const char *name = argument + 2;
    size_t length = strcspn(name, "=");
    for (const struct option *option = reader->table; option->name; option++)
        if (strlen(option->name) == length && strncmp(option->name, name, length) == 0)
            return true;
    return false;
}

static bool looks_like_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0';
}

// Moves arguments into reader->operands until argv[optind] is an option. Returns false if the
// arguments end first.
static bool collect_operands(option_reader *reader) {
    for (; optind < reader->argc; optind++) {
        const char *argument = reader->argv[optind];
        if (!reader->has_double_hyphen) {
            if (strcmp(argument, "--") == 0) {
                reader->has_double_hyphen = true;
                continue;
            }
            if (reader->operands.count == 0 ? looks_like_option(argument)
                                            : is_exact_option(reader, argument))
                return true;
            reject_pasted_dash(reader, argument);
            reader->operands_before_double_hyphen++;
        }
        string_list_append(reader->memory, &reader->operands, STRING_LIST(argument));
    }
    return false;
}

// ---- Reading options

// Returns the code of the next option of any kind, or 0 if there is none.
static int read_option(option_reader *reader) {
    if (reader->keeps_unknown_options && !collect_operands(reader))
        return 0;

    // The "+" keeps getopt_long() from reordering argv, and the ":" from printing its own errors.
    const char *short_options = reader->keeps_unknown_options ? "+:h" : ":h";
    int index = 0;
    int code = getopt_long(reader->argc, reader->argv, short_options, reader->table, &index);
    if (code == ':')
        usage_error(reader->command, "%s needs a value", reader->argv[optind - 1]);
    if (code == '?')
        bad_option_error(reader);
    if (code == -1) {
        for (int i = optind; i < reader->argc; i++)
            reject_pasted_dash(reader, reader->argv[i]);
        return 0;
    }
    reader->option_name = reader->table[index].name;
    return code;
}

int next_option(option_reader *reader) {
    const char *game_names[MAX_GAMES + 1] = {0};
    for (size_t i = 0; enig_games[i]; i++)
        game_names[i] = enig_games[i]->name;
    if (!reader->rules.game)
        reader->rules.game = enig_games[0];

    for (;;) {
        int code = read_option(reader);
        if (code == OPTION_HELP)
            print_help_and_exit(reader, game_names);
        else if (code == OPTION_GAME)
            reader->rules.game = enig_games[option_choice(reader, game_names)];
        else if (code == OPTION_MISERE)
            reader->rules.convention = ENIG_MISERE;
        else
            return code;
    }
}

const char *single_file_argument(const option_reader *reader) {
    if (reader->argc - optind > 1)
        usage_error(reader->command, "expected one file, found \"%.200s\" and \"%.200s\"",
                    reader->argv[optind], reader->argv[optind + 1]);
    return optind < reader->argc ? reader->argv[optind] : "-";
}

// ---- The values of options

int option_choice(const option_reader *reader, const char *const *choices) {
    for (int i = 0; choices[i]; i++)
        if (strcmp(optarg, choices[i]) == 0)
            return i;
    usage_error(reader->command, "--%s takes %s, not %s", reader->option_name,
                join_choices(choices, "").text, quote_argument(optarg).text);
}

// Parses "2500" or "2.5e3". strtod() would round a 64-bit seed, so this function writes the number
// out in plain digits and parses those.
static bool parse_whole_number(const char *text, uint64_t *value) {
    size_t integer_length = strcspn(text, ".eE");
    size_t mantissa_length = strcspn(text, "eE");
    bool has_point = mantissa_length > integer_length;
    size_t fraction_length = has_point ? mantissa_length - integer_length - 1 : 0;

    uint64_t exponent = 0;
    bool has_exponent = text[mantissa_length] != '\0';
    if (has_exponent && enig_parse_token(span_of(text + mantissa_length + 1), &exponent))
        return false;
    if (integer_length == 0 || exponent < fraction_length)
        return false;
    if (integer_length > MAX_TOKEN_BYTES || exponent > MAX_TOKEN_BYTES - integer_length)
        return false;

    char digits[MAX_TOKEN_BYTES];
    memset(digits, '0', sizeof digits);
    memcpy(digits, text, integer_length);
    memcpy(digits + integer_length, text + mantissa_length - fraction_length, fraction_length);
    return enig_parse_token((span){digits, integer_length + (size_t)exponent}, value) == NULL;
}

uint64_t option_number(const option_reader *reader, uint64_t min, uint64_t max) {
    uint64_t value;
    if (!parse_whole_number(optarg, &value) || value < min || value > max)
        usage_error(reader->command,
                    "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
                    reader->option_name, min, max, quote_argument(optarg).text);
    return value;
}

double option_seconds(const option_reader *reader) {
    char *end;
    double seconds = strtod(optarg, &end);
    bool is_in_range = seconds > 0 && seconds <= 1e6; // false for NaN too
    if (*end || !is_in_range)
        usage_error(reader->command,
                    "--%s takes a number of seconds above 0 and at most 1000000, not %s",
                    reader->option_name, quote_argument(optarg).text);
    return seconds;
}

void missing_file_name_error(const option_reader *reader) {
    usage_error(reader->command,
                "--%s needs a file name, but is followed by %s. If that is the file's name, put ./ "
                "before it",
                reader->option_name, quote_argument(optarg).text);
}

const char *option_file_name(const option_reader *reader) {
    if (*optarg == '\0')
        usage_error(reader->command, "--%s needs a file name, but the name is empty",
                    reader->option_name);
    if (looks_like_option(optarg) || dash_length(span_of(optarg)) > 0)
        missing_file_name_error(reader);
    return optarg;
}
