// enigmatic explain: who wins one position, and why.
#include "cli/files.h"
#include "cli/options.h"
#include "cli/pasted_values.h"
#include "cli/render/render.h"
#include "input/case_reader.h"
#include "os/os.h"

#include <inttypes.h>

enum { MOVES_SHOWN = 3 };

// Like `solve`, it stops at a fault before the wanted case or in it; it reads no further.
static value_list read_case(const char *path, uint64_t wanted) {
    static case_reader reader;
    value_list list = {0};
    bool good = cases_open(&reader, fileno(open_input(path)), show_reading, NULL);
    if (good && wanted > reader.cases)
        die("%s: there is no case %" PRIu64 ": the input has %" PRIu64, input_name(path), wanted,
            reader.cases);
    while (good && reader.case_number < wanted)
        good = cases_next(&reader) && cases_copy_values(&reader, &list);
    // Values left over after the last case mean that its n is wrong.
    if (!good || (wanted == reader.cases && !cases_close(&reader))) {
        print_input_error(input_name(path), &reader.fault);
        exit(EXIT_ERROR);
    }
    progress_clear();
    enig_sort(list.values, list.count);
    return list;
}

static void print_winning_moves(position at) {
    enig_move moves[MOVES_SHOWN];
    size_t total = enig_nim_winning_moves(&at, moves, MOVES_SHOWN);
    if (total == 0) {
        if (!game_is_over(&at))
            puts("Every move leaves a position that the other player wins.");
        return;
    }
    print_sentences(concat(describe_winning_move(&at, enig_nim_winning_column(&at)).text,
                           " The cells that go are marked xx."));
    printf("\n%s (%s):\n", format_count(total, "winning move").text, move_syntax(at.game).text);
    for (size_t i = 0; i < MIN(total, MOVES_SHOWN); i++)
        printf("  %s%s%s: %s\n", in_style(STYLE_BOLD), move_to_text(at.game, moves[i]).text,
               in_style(STYLE_PLAIN), texts_of(at.game)->describe_move(moves[i]).text);
    if (total > MOVES_SHOWN)
        printf("  and %s more, which --json lists\n", format_with_commas(total - MOVES_SHOWN).text);
    value_list after = after_move(at, moves[0]);
    printf("%s leaves %s, which the other player loses.\n", total > 1 ? "The first" : "It",
           describe_changed_values(at.sorted, after.values, at.n).text);
    free(after.values);
}

static void print_explanation(position at) {
    printf("Sorted: %s\nDraw the values as columns. %s\n\n", describe_values(at.sorted, at.n).text,
           texts_of(at.game)->heaps_drawn);
    print_diagram(at, first_winning_cut(at));
    putchar('\n');
    if (at.n > 0) {
        print_table(at, first_winning_cut(at));
        putchar('\n');
    }
    printf("%s%s%s\n", in_style(position_wins(at) ? STYLE_GOOD : STYLE_BAD),
           describe_verdict(at).text, in_style(STYLE_PLAIN));
    print_winning_moves(at);
}

static void write_picture(FILE *to, const void *at) {
    write_svg(to, *(const position *)at);
}

static int run(int argc, char **argv) {
    enum { INPUT = FIRST_COMMAND_OPTION, CASE, JSON, SVG };
    static const struct option table[] = {{"input", required_argument, NULL, INPUT},
                                          {"case", required_argument, NULL, CASE},
                                          {"json", no_argument, NULL, JSON},
                                          {"svg", required_argument, NULL, SVG},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    option_reader options = {
        .command = &explain_command, .table = table, .argc = argc, .argv = argv};
    const char *input = NULL, *svg = NULL;
    uint64_t wanted = 0;
    bool json = false;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == INPUT)
            input = optarg;
        else if (code == CASE)
            wanted = option_number(&options, 1, UINT64_MAX);
        else if (code == SVG)
            svg = optarg;
        else
            json = true;
    }
    bool svg_is_output = svg && strcmp(svg, "-") == 0;
    bool piped = !input && optind == argc;
    if (piped ? is_terminal(fileno(stdin)) : input && optind < argc)
        usage_error(&explain_command, "give either some values or --input FILE");
    if (wanted > 0 && !input)
        usage_error(&explain_command, "--case goes with --input");
    if (json && svg_is_output)
        usage_error(&explain_command, "--json and --svg - cannot share standard output");
    if (svg && (input || piped))
        refuse_to_overwrite("--svg", svg, piped ? "-" : input, "the input");

    value_list list = input   ? read_case(input, MAX(wanted, 1))
                      : piped ? piped_values(&explain_command)
                              : argument_values(&options);
    position at = position_of(options.rules, list.values, list.count);
    bool saved = !svg || save_file(svg, write_picture, &at);
    if (saved && json)
        print_json(at);
    else if (saved && !svg_is_output)
        print_explanation(at);
    free(list.values);
    return saved ? EXIT_OK : EXIT_ERROR;
}

const command explain_command = {
    "explain", "show why one position is won or lost",
    "Usage: enigmatic explain [OPTION...] VALUE...\n"
    "       enigmatic explain [OPTION...] --input FILE [--case K]\n"
    "\n"
    "Draws a position, adds up its heaps, and lists the winning moves. The values may\n"
    "be written 1 2 3, or 1,2,3, or \"[1, 2, 3]\", or be piped in.\n"
    "\n"
    "  --input FILE      take the position from a contest input; - is standard input\n"
    "  --case K          which of its cases (default: 1)\n"
    "  --json            print everything as JSON instead\n"
    "  --svg FILE        also write a picture; with -, print only the picture\n",
    run};
