// enigmatic solve: prints one line of answer for each case of a contest input.
//
// A case is solved in one of three ways: by the tuned solver (the fast one in lib/solver), by the
// reference formula if the game has no tuned solver, or by exhaustive search if the user asks for
// it.
#include "cli/files.h"
#include "cli/options.h"
#include "cli/pasted_values.h"
#include "input/case_reader.h"
#include "lib/api/solver.h"
#include "lib/base/sort.h"
#include "lib/base/threads.h"
#include "lib/game/notation.h"
#include "lib/search/search.h"
#include "lib/solver/small.h"
#include "os/os.h"

#include <inttypes.h>
#include <unistd.h>

typedef enum { PRINT_VERDICT, PRINT_GRUNDY, PRINT_MOVE } print_choice;

typedef struct {
    bool wins;
    uint64_t grundy; // may be left unset with PRINT_VERDICT
    bool has_move;
    enig_move move;
} answer;

typedef struct {
    game_rules rules;
    print_choice print;
    const char *file_name; // for messages
    bool input_is_terminal;

    enig_solver *solver; // NULL with --method search
    tuned_solver *tuned; // a part of `solver`, or NULL if the game has no tuned solver
    enig_search *search; // NULL with --method formula
    value_list values;   // a copy of the current case; used only if `tuned` is NULL

    // Answers are buffered here, because a stdio call for each one would take a tenth of the time
    // on small cases.
    size_t output_length;
    char output[1 << 16];

    case_reader reader;
} solve_state;

_Static_assert((int)READ_AHEAD_VALUES <= (int)VALUE_PADDING,
               "the solver reads past the end of the values that it borrows from the reader");

// ---- Output and errors

enum { MAX_ANSWER_BYTES = sizeof "YES\n" + ENIG_MOVE_TEXT_SIZE };

static void flush_answers(solve_state *self) {
    if (self->output_length == 0)
        return;
    progress_clear();
    fwrite(self->output, 1, self->output_length, stdout);
    self->output_length = 0;
    flush_output();
}

static void print_answer(solve_state *self, const answer *result) {
    if (self->output_length + MAX_ANSWER_BYTES > sizeof self->output)
        flush_answers(self);
    char *end = self->output + self->output_length;
    if (self->print == PRINT_GRUNDY) {
        end = write_decimal(end, result->grundy);
        *end++ = '\n';
    } else {
        // A table avoids a branch on the verdict, which the CPU could not predict.
        static const char verdicts[2][4] = {{'N', 'O', '\n'}, {'Y', 'E', 'S', '\n'}};
        memcpy(end, verdicts[result->wins], sizeof *verdicts);
        end += strlen("NO\n") + result->wins;
    }
    if (result->has_move) {
        end[-1] = ' '; // replaces the newline
        end = enig_write_move(self->rules.game, &result->move, end);
        *end++ = '\n';
    }
    self->output_length = (size_t)(end - self->output);
}

// Called before anything that may take long: each read of the input, and each search. The writer of
// a pipe may be waiting for the earlier answers, so they are flushed first.
static void before_blocking(void *context, uint64_t bytes_read) {
    solve_state *self = context;
    if (self->reader.blocks.is_stream)
        flush_answers(self);
    if (!self->input_is_terminal)
        progress_show("case %" PRIu64 " of %" PRIu64 ", %" PRIu64 " MB read",
                      self->reader.case_number, self->reader.case_count, bytes_read / 1000000);
}

// If a read failed, prints the earlier answers and the reader's error, and exits.
static void check_read(solve_state *self, bool succeeded) {
    if (succeeded)
        return;
    flush_answers(self);
    print_input_error(self->file_name, &self->reader.error);
    exit(EXIT_ERROR);
}

// If a case was not solved, prints the earlier answers and the reason, and exits.
static void check_status(solve_state *self, enig_status status) {
    if (status == ENIG_OK)
        return;
    flush_answers(self);
    die("%s: case %" PRIu64 ": %s", self->file_name, self->reader.case_number,
        enig_status_text(status));
}

// ---- Solving one case

static bool add_single_threaded(void *solver, unsigned thread_index, const uint64_t *values,
                                size_t count) {
    (void)thread_index;
    return enig_tuned_add(solver, values, count);
}

static bool add_multi_threaded(void *solver, unsigned thread_index, const uint64_t *values,
                               size_t count) {
    return enig_tuned_add_from_thread(solver, thread_index, values, count);
}

// Passes the values from the reader's buffer to the solver without copying them. Returns false if
// memory runs out.
static bool load_tuned_solver(solve_state *self) {
    size_t n = (size_t)self->reader.n;
    const uint64_t *values = cases_borrow_values(&self->reader);
    if (values)
        return enig_tuned_load(self->tuned, values, n);

    enig_tuned_reset(self->tuned);
    value_sink sink = {.consume = add_single_threaded, .context = self->tuned, .thread_count = 1};
    if (n > MAX_SMALL_CASE) {
        sink.consume = add_multi_threaded;
        if (!enig_tuned_add_workers(self->tuned, n, &sink.thread_count))
            return false;
    }
    check_read(self, cases_stream_values(&self->reader, &sink));
    return true;
}

// Returns false if memory runs out.
static bool solve_by_tuned_solver(solve_state *self, answer *result) {
    if (!load_tuned_solver(self))
        return false;
    if (self->print == PRINT_VERDICT)
        return enig_tuned_wins(self->tuned, &result->wins);
    if (!enig_tuned_grundy(self->tuned, &result->grundy))
        return false;
    result->wins = result->grundy != 0;
    if (self->print == PRINT_MOVE && result->wins)
        return enig_tuned_best_move(self->tuned, &result->move, &result->has_move);
    return true;
}

static enig_status solve_by_plain_formula(solve_state *self, answer *result) {
    check_read(self, cases_copy_values(&self->reader, &self->values));
    enig_solver_reset(self->solver);
    enig_status status = enig_solver_add(self->solver, self->values.values, self->values.count);
    if (status == ENIG_OK)
        status = enig_solver_grundy(self->solver, &result->grundy);
    result->wins = result->grundy != 0;
    if (self->print == PRINT_MOVE && result->wins)
        result->has_move = enig_solver_best_move(self->solver, &result->move) == ENIG_OK;
    return status;
}

static enig_status solve_by_search(solve_state *self, answer *result) {
    check_read(self, cases_copy_values(&self->reader, &self->values));
    uint64_t *sorted = self->values.values;
    size_t n = self->values.count;
    enig_sort(sorted, n);
    before_blocking(self, self->reader.blocks.next_block_offset);

    enig_status status = self->rules.convention == ENIG_MISERE
                             ? enig_search_misere_grundy(self->search, sorted, n, &result->grundy)
                             : enig_search_grundy(self->search, sorted, n, &result->grundy);
    result->wins = result->grundy != 0;
    if (status != ENIG_OK || self->print != PRINT_MOVE)
        return status;

    size_t move_count = 0;
    status = enig_search_winning_moves(self->search, self->rules.game->id, self->rules.convention,
                                       sorted, n, &result->move, 1, &move_count);
    result->has_move = move_count > 0;
    return status;
}

static enig_status solve_case(solve_state *self, answer *result) {
    if (self->tuned)
        return solve_by_tuned_solver(self, result) ? ENIG_OK : ENIG_OUT_OF_MEMORY;
    return self->search ? solve_by_search(self, result) : solve_by_plain_formula(self, result);
}

static void solve_all_cases(solve_state *self, int fd) {
    self->input_is_terminal = is_terminal(fd);
    if (self->input_is_terminal && is_terminal(STDERR_FILENO))
        print_error("type the number of cases, then n and the n values of each case; end with %s",
                    this_os.end_of_input_keys);
    check_read(self, cases_open(&self->reader, fd, before_blocking, self));
    while (self->reader.case_number < self->reader.case_count) {
        answer result = {0};
        check_read(self, cases_next(&self->reader));
        check_status(self, solve_case(self, &result));
        print_answer(self, &result);
    }
    check_read(self, cases_close(&self->reader));
    flush_answers(self);
    progress_clear();
}

// ---- The command

// Someone who types "enigmatic 3 5 5 8" wants the explain command, and not a file called 3.
static void reject_values_as_file_name(const char *operand) {
    if (looks_like_values(operand) && access(operand, F_OK) != 0)
        die("there is no file \"%.40s\". To solve one position, give its values to \"enigmatic "
            "explain\"",
            operand);
}

enum { OPTION_PRINT = FIRST_COMMAND_OPTION, OPTION_METHOD, OPTION_THREADS };

static const struct option option_table[] = {{"print", required_argument, NULL, OPTION_PRINT},
                                             {"method", required_argument, NULL, OPTION_METHOD},
                                             {"threads", required_argument, NULL, OPTION_THREADS},
                                             GAME_OPTIONS,
                                             HELP_OPTION_AND_END};

static const char *const print_names[] = {
    [PRINT_VERDICT] = "verdict", [PRINT_GRUNDY] = "grundy", [PRINT_MOVE] = "move", NULL};

enum { METHOD_FORMULA, METHOD_SEARCH };

static const char *const method_names[] = {
    [METHOD_FORMULA] = "formula", [METHOD_SEARCH] = "search", NULL};

static int run_solve(int argc, char **argv) {
    static solve_state state; // too large for some stacks

    option_reader options = {
        .command = &solve_command, .table = option_table, .argc = argc, .argv = argv};
    unsigned max_threads = enig_usable_cpus();
    int method = METHOD_FORMULA;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == OPTION_PRINT)
            state.print = (print_choice)option_choice(&options, print_names);
        else if (code == OPTION_METHOD)
            method = option_choice(&options, method_names);
        else
            max_threads = (unsigned)option_number(&options, 1, 1 << 16);
    }
    state.rules = options.rules;
    if (optind < argc)
        reject_values_as_file_name(argv[optind]);
    const char *path = single_file_argument(&options);
    state.file_name = input_name(path);

    enig_game game = state.rules.game->id;
    if (method == METHOD_SEARCH) {
        enig_status status = enig_search_new(enig_rules(game), NULL, &state.search);
        require_memory(status == ENIG_OK);
    } else {
        enig_status status =
            enig_solver_new(game, state.rules.convention, max_threads, &state.solver);
        require_memory(status == ENIG_OK);
        state.tuned = enig_solver_tuned(state.solver);
    }
    solve_all_cases(&state, fileno(open_input(path)));
    return EXIT_OK;
}

const command solve_command = {
    .name = "solve",
    .summary = "say who wins each case of a contest input (the default command)",
    .help = "Usage: enigmatic [solve] [OPTION...] [FILE]\n"
            "\n"
            "Reads a contest input and prints one line for each case. The input is the number\n"
            "of cases, followed by n and the n values of each case. With no FILE, or with -,\n"
            "it reads standard input.\n"
            "\n"
            "  --print WHAT      verdict: YES if the first player wins, else NO (the default)\n"
            "                    grundy: the Grundy value\n"
            "                    move: NO, or YES and a winning move\n"
            "  --method METHOD   formula: use the Nim formula (the default)\n"
            "                    search: try every move; only for small positions\n"
            "  --threads N       use at most N threads (default: one for each CPU)\n",
    .run = run_solve};
