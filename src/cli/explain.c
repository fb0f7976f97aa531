// enigmatic explain: shows who wins one position, and why.
#include "cli/files.h"
#include "cli/options.h"
#include "cli/pasted_values.h"
#include "cli/render/render.h"
#include "input/case_reader.h"
#include "os/os.h"

#include <inttypes.h>

enum { MAX_MOVES_SHOWN = 3 };

typedef struct {
    const char *input_path; // NULL without --input
    uint64_t case_number;   // 0 without --case
    const char *svg_path;   // NULL without --svg
    bool prints_json;
} explain_settings;

// ---- Reading the position

static void show_read_progress(void *context, uint64_t bytes_read) {
    (void)context;
    progress_show("%s MB read", format_number(bytes_read / 1000000).text);
}

// Returns the sorted values of one case. An error in that case or an earlier one is fatal. Later
// cases are not read.
static value_list read_case(const char *path, uint64_t case_number) {
    static case_reader reader; // too large for some stacks
    bool is_ok = cases_open(&reader, fileno(open_input(path)), show_read_progress, NULL);
    if (is_ok && case_number > reader.case_count)
        die("%s: there is no case %" PRIu64 ": the input has %s", input_name(path), case_number,
            format_count(reader.case_count, "case").text);

    value_list list = {0};
    while (is_ok && reader.case_number < case_number)
        is_ok = cases_next(&reader) && cases_copy_values(&reader, &list);
    // Values left over after the last case mean that its n is wrong.
    if (is_ok && case_number == reader.case_count)
        is_ok = cases_close(&reader);
    if (!is_ok) {
        print_input_error(input_name(path), &reader.error);
        exit(EXIT_ERROR);
    }
    progress_clear();
    enig_sort(list.values, list.count);
    return list;
}

// ---- Printing the explanation

static void print_winning_moves(position pos) {
    enig_move moves[MAX_MOVES_SHOWN];
    size_t move_count = enig_nim_winning_moves(&pos, moves, MAX_MOVES_SHOWN);
    if (move_count == 0) {
        if (!game_is_over(&pos))
            puts("Every move leaves a position that the other player wins.");
        return;
    }
    short_string derivation = describe_winning_move(&pos, enig_nim_winning_column(&pos));
    print_wrapped(concat(derivation.text, " The cells to remove are marked xx."));

    printf("\n%s (%s):\n", format_count(move_count, "winning move").text,
           move_syntax(pos.game).text);
    for (size_t i = 0; i < MIN(move_count, MAX_MOVES_SHOWN); i++)
        printf("  %s%s%s: %s\n", stdout_style(STYLE_BOLD), move_to_text(pos.game, moves[i]).text,
               stdout_style(STYLE_PLAIN), texts_of(pos.game)->describe_move(moves[i]).text);
    if (move_count > MAX_MOVES_SHOWN)
        printf("  and %s more, which --json lists\n",
               format_with_commas(move_count - MAX_MOVES_SHOWN).text);

    value_list after = values_after_move(pos, moves[0]);
    printf("%s leaves %s, which the other player loses.\n",
           move_count > 1 ? "The first move" : "It",
           describe_changed_values(pos.sorted, after.values, pos.n).text);
    free(after.values);
}

static void print_explanation(position pos) {
    printf("Sorted: %s\n", describe_values(pos.sorted, pos.n).text);
    printf("Draw the values as columns. %s\n\n", texts_of(pos.game)->diagram_caption);
    print_diagram(pos, first_winning_cut(pos));
    putchar('\n');
    if (pos.n > 0) {
        print_heap_table(pos, first_winning_cut(pos));
        putchar('\n');
    }
    printf("%s%s%s\n", stdout_style(position_wins(pos) ? STYLE_GOOD : STYLE_BAD),
           describe_verdict(pos).text, stdout_style(STYLE_PLAIN));
    print_winning_moves(pos);
}

static void svg_file_writer(FILE *file, const void *pos) {
    write_svg(file, *(const position *)pos);
}

// ---- The command

static bool prints_only_svg(const explain_settings *settings) {
    return settings->svg_path && strcmp(settings->svg_path, "-") == 0;
}

enum { OPTION_INPUT = FIRST_COMMAND_OPTION, OPTION_CASE, OPTION_JSON, OPTION_SVG };

static const struct option option_table[] = {{"input", required_argument, NULL, OPTION_INPUT},
                                             {"case", required_argument, NULL, OPTION_CASE},
                                             {"json", no_argument, NULL, OPTION_JSON},
                                             {"svg", required_argument, NULL, OPTION_SVG},
                                             GAME_OPTIONS,
                                             HELP_OPTION_AND_END};

// In "--svg 3 5 5 8", the user has forgotten the file name, and 3 is the first value.
static const char *option_svg_path(const option_reader *options) {
    const char *path = option_file_name(options);
    if (looks_like_values(path))
        missing_file_name_error(options);
    return path;
}

static explain_settings read_settings(option_reader *options) {
    explain_settings settings = {0};
    for (int code = next_option(options); code != 0; code = next_option(options)) {
        if (code == OPTION_INPUT)
            settings.input_path = option_file_name(options);
        else if (code == OPTION_CASE)
            settings.case_number = option_number(options, 1, UINT64_MAX);
        else if (code == OPTION_SVG)
            settings.svg_path = option_svg_path(options);
        else
            settings.prints_json = true;
    }
    if (settings.case_number > 0 && !settings.input_path)
        usage_error(&explain_command, "--case needs --input");
    if (settings.prints_json && prints_only_svg(&settings))
        usage_error(&explain_command, "--json and --svg - cannot both write to standard output");
    return settings;
}

// Takes the values from the operands, from --input, or else from a pipe.
static value_list read_values(const explain_settings *settings, const option_reader *options) {
    bool has_operands = optind < options->argc;
    bool has_two_sources = has_operands && settings->input_path;
    bool has_no_source = !has_operands && !settings->input_path && is_terminal(fileno(stdin));
    if (has_two_sources || has_no_source)
        usage_error(&explain_command, "give either some values or --input FILE");
    if (has_operands)
        return values_from_arguments(options);

    if (settings->svg_path)
        refuse_to_overwrite("--svg", settings->svg_path,
                            settings->input_path ? settings->input_path : "-", "the input");
    if (settings->input_path)
        return read_case(settings->input_path, MAX(settings->case_number, 1));
    return values_from_stdin(&explain_command);
}

static int run_explain(int argc, char **argv) {
    option_reader options = {
        .command = &explain_command, .table = option_table, .argc = argc, .argv = argv};
    explain_settings settings = read_settings(&options);
    value_list list = read_values(&settings, &options);
    position pos = make_position(options.rules, list.values, list.count);

    int status = EXIT_OK;
    if (settings.svg_path && !save_file(settings.svg_path, svg_file_writer, &pos))
        status = EXIT_ERROR;
    else if (settings.prints_json)
        print_json(pos);
    else if (!prints_only_svg(&settings))
        print_explanation(pos);
    free(list.values);
    return status;
}

const command explain_command = {
    .name = "explain",
    .summary = "show why one position is won or lost",
    .help = "Usage: enigmatic explain [OPTION...] VALUE...\n"
            "       enigmatic explain [OPTION...] --input FILE [--case K]\n"
            "\n"
            "Draws a position, computes the xor of its Nim heaps, and lists the winning\n"
            "moves. Write the values as 1 2 3, or 1,2,3, or \"[1, 2, 3]\", or pipe them in.\n"
            "\n"
            "  --input FILE      take the position from a contest input; - is standard input\n"
            "  --case K          take case K of that input (default: 1)\n"
            "  --json            print a JSON object instead, with every winning move\n"
            "  --svg FILE        also write the picture to FILE; - prints only the picture\n",
    .run = run_explain};
