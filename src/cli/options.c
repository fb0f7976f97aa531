#include "cli/options.h"

#include "os/os.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void usage_error(const command *of, const char *format, ...) {
    char message[4 * SHORT_STRING_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    die("%s (see \"enigmatic %s --help\")", message, of->name);
}

static quotation quote_argument(const char *argument) {
    return enig_quote((span){argument, strlen(argument)});
}

// An option that we know is refused if it is cut too short, or is given a value that it cannot
// take.
static void refuse_if_known(const option_reader *from, const char *given) {
    const char *name = given + strspn(given, "-");
    size_t length = strcspn(name, "=");
    short_string matches = {""};
    size_t count = 0;
    for (const struct option *each = from->table; each->name && length > 0; each++) {
        if (strncmp(each->name, name, length) != 0)
            continue;
        matches = concat(matches.text, count > 0 ? " or --" : "--", each->name);
        count++;
    }
    if (count > 1)
        usage_error(from->of, "%s is ambiguous: it could be %s", quote_argument(given).text,
                    matches.text);
    if (count == 1)
        usage_error(from->of, "%s takes no value", matches.text);
}

static _Noreturn void refuse_option(const option_reader *from) {
    if (optopt >= '0' && optopt <= '9')
        usage_error(from->of, "\"-%c\" has a minus sign, but values are 0 or more", optopt);
    if (optopt > 0 && optopt < OPTION_GAME && optopt != OPTION_HELP)
        usage_error(from->of, "unknown option %s",
                    quote_argument((char[]){'-', (char)optopt, 0}).text);
    const char *given = from->argv[optind - 1];
    refuse_if_known(from, given);
    usage_error(from->of, "unknown option %s", quote_argument(given).text);
}

// A word processor turns the hyphens of an option into a dash.
static void refuse_pasted_dashes(const option_reader *from) {
    int end = from->options_come_first ? MIN(optind + 1, from->argc) : from->argc;
    for (int i = optind; i < end; i++) {
        const char *word = from->argv[i];
        size_t dash = dash_length((span){word, strlen(word)});
        if (dash > 0 && !is_digit(word[dash]) && !is_regular_file(word))
            usage_error(from->of, "%s starts with a dash; an option starts with two hyphens, --",
                        quote_argument(word).text);
    }
}

// "a, b or c", with `remark` after the first.
static short_string list_of(const char *const *names, const char *remark) {
    short_string list = concat(names[0], remark);
    for (size_t i = 1; names[i]; i++)
        list = concat(list.text, names[i + 1] ? ", " : " or ", names[i]);
    return list;
}

static _Noreturn void show_help(const option_reader *from, const char *const *games) {
    fputs(from->of->help, stdout);
    for (const struct option *each = from->table; each->name; each++)
        if (each->val == OPTION_GAME)
            printf("  --game NAME       %s\n  --misere          the player who cannot move wins\n",
                   list_of(games, " (the default)").text);
    puts("  -h, --help        show this text");
    flush_output();
    exit(EXIT_OK);
}

int next_option(option_reader *from) {
    const char *games[MAX_GAMES + 1] = {0};
    for (size_t i = 0; enig_games[i]; i++)
        games[i] = enig_games[i]->name;
    from->rules.game = from->rules.game ? from->rules.game : enig_games[0];
    for (;;) {
        int index = 0;
        int code = getopt_long(from->argc, from->argv, from->options_come_first ? "+:h" : ":h",
                               from->table, &index);
        from->name = from->table[index].name;
        switch (code) {
        case -1:
            refuse_pasted_dashes(from);
            return 0;
        case OPTION_HELP:
            show_help(from, games);
        case OPTION_GAME:
            from->rules.game = enig_games[option_choice(from, games)];
            break;
        case OPTION_MISERE:
            from->rules.convention = ENIG_MISERE;
            break;
        case ':':
            usage_error(from->of, "%s needs a value", from->argv[optind - 1]);
        case '?':
            refuse_option(from);
        default:
            return code;
        }
    }
}

int option_choice(const option_reader *from, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(optarg, names[i]) == 0)
            return i;
    usage_error(from->of, "--%s takes %s, not %s", from->name, list_of(names, "").text,
                quote_argument(optarg).text);
}

// Exact, where strtod() would round a seed or a 64-bit limit.
static bool whole_number(const char *text, uint64_t *value) {
    size_t whole = strcspn(text, ".eE"), mantissa = strcspn(text, "eE");
    size_t decimals = mantissa > whole ? mantissa - whole - 1 : 0;
    uint64_t exponent = 0;
    const char *power = text + mantissa + 1;
    if (text[mantissa] && enig_token_value((span){power, strlen(power)}, &exponent))
        return false;
    if (whole == 0 || exponent < decimals ||
        exponent > MAX_TOKEN_BYTES - MIN(whole, MAX_TOKEN_BYTES) || whole > MAX_TOKEN_BYTES)
        return false;
    char digits[MAX_TOKEN_BYTES];
    memset(digits, '0', sizeof digits);
    memcpy(digits, text, whole);
    memcpy(digits + whole, text + mantissa - decimals, decimals);
    return !enig_token_value((span){digits, whole + (size_t)exponent}, value);
}

uint64_t option_number(const option_reader *from, uint64_t least, uint64_t most) {
    uint64_t value;
    if (!whole_number(optarg, &value) || value < least || value > most)
        usage_error(from->of, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not %s",
                    from->name, least, most, quote_argument(optarg).text);
    return value;
}

double option_seconds(const option_reader *from) {
    char *end;
    double seconds = strtod(optarg, &end);
    if (*end || !(seconds > 0 && seconds <= 1e6))
        usage_error(from->of, "--%s takes a number of seconds above 0, and at most 1000000, not %s",
                    from->name, quote_argument(optarg).text);
    return seconds;
}

const char *single_file_argument(const option_reader *from) {
    if (from->argc - optind > 1)
        usage_error(from->of, "expected one file, found \"%.200s\" and \"%.200s\"",
                    from->argv[optind], from->argv[optind + 1]);
    return optind < from->argc ? from->argv[optind] : "-";
}
