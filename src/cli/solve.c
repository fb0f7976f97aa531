// enigmatic solve: one line of answer for each case.
#include "cli/files.h"
#include "cli/options.h"
#include "input/case_reader.h"
#include "lib/api/solver.h"
#include "lib/base/sort.h"
#include "lib/base/threads.h"
#include "lib/game/notation.h"
#include "lib/search/search.h"
#include "lib/solver/small.h"
#include "lib/text/number_list.h"
#include "os/os.h"

#include <inttypes.h>
#include <unistd.h>

typedef enum { PRINT_VERDICT, PRINT_GRUNDY, PRINT_MOVE } print_choice;

typedef struct {
    bool wins;
    uint64_t grundy; // unless only the verdict is to be printed
    bool has_move;
    enig_move move;
} answer;

typedef struct {
    game_rules rules;
    print_choice print;
    const char *name;
    bool typed; // the input comes from a terminal

    enig_solver *solver;
    tuned_solver *tuned; // the one within that, if the game has one
    enig_search *search; // in place of both
    value_list values;   // for all but the tuned solver

    // Answers gather here: a call to stdio for each would take a tenth of the time on small cases.
    size_t pending;
    char output[1 << 16];
    case_reader reader;
} session;

_Static_assert((int)READ_AHEAD_VALUES <= (int)SPARE_VALUES,
               "the solver borrows the reader's values");

enum { LONGEST_ANSWER = sizeof "YES\n" + ENIG_MOVE_TEXT_SIZE };

static void flush_answers(session *self) {
    if (self->pending == 0)
        return;
    progress_clear();
    fwrite(self->output, 1, self->pending, stdout);
    self->pending = 0;
    flush_output();
}

static void print_answer(session *self, const answer *result) {
    if (self->pending + LONGEST_ANSWER > sizeof self->output)
        flush_answers(self);
    char *out = self->output + self->pending;
    if (self->print == PRINT_GRUNDY) {
        out = write_decimal(out, result->grundy);
        *out++ = '\n';
    } else {
        // From a table, since a branch on the verdict would be a coin toss.
        static const char verdicts[2][4] = {{'N', 'O', '\n'}, {'Y', 'E', 'S', '\n'}};
        memcpy(out, verdicts[result->wins], sizeof *verdicts);
        out += sizeof "NO" + result->wins;
    }
    if (result->has_move) {
        out[-1] = ' ';
        out = enig_write_move(self->rules.game, &result->move, out);
        *out++ = '\n';
    }
    self->pending = (size_t)(out - self->output);
}

// A read from a stream may wait, and no answer should wait with it.
static void before_waiting(void *context, uint64_t offset) {
    session *self = context;
    if (self->reader.from.is_stream)
        flush_answers(self);
    if (!self->typed)
        progress_show("case %" PRIu64 " of %" PRIu64 ", %" PRIu64 " MB read",
                      self->reader.case_number, self->reader.cases, offset / 1000000);
}

static void require_input(session *self, bool good) {
    if (good)
        return;
    flush_answers(self);
    print_input_error(self->name, &self->reader.fault);
    exit(EXIT_ERROR);
}

static void require_solved(session *self, enig_status status) {
    if (status == ENIG_OK)
        return;
    flush_answers(self);
    die("%s: case %" PRIu64 ": %s", self->name, self->reader.case_number, enig_status_text(status));
}

static bool add_alone(void *solver, unsigned thread_index, const uint64_t *values, size_t count) {
    (void)thread_index;
    return enig_tuned_add(solver, values, count);
}

static bool add_in_team(void *solver, unsigned thread_index, const uint64_t *values, size_t count) {
    return enig_tuned_add_from_thread(solver, thread_index, values, count);
}

// The values go from the reader's block to the solver with no copy in between. False when memory
// runs out, here and below.
static bool feed_tuned_solver(session *self) {
    size_t n = (size_t)self->reader.n;
    const uint64_t *values = cases_borrow_values(&self->reader);
    if (values)
        return enig_tuned_load(self->tuned, values, n);
    enig_tuned_reset(self->tuned);
    value_sink sink = {.take = add_alone, .context = self->tuned, .thread_count = 1};
    if (n > SMALL_CASE) {
        sink.take = add_in_team;
        if (!enig_tuned_add_workers(self->tuned, n, &sink.thread_count))
            return false;
    }
    require_input(self, cases_stream_values(&self->reader, &sink));
    return true;
}

static bool by_tuned_solver(session *self, answer *result) {
    if (!feed_tuned_solver(self))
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

static enig_status by_plain_formula(session *self, answer *result) {
    require_input(self, cases_copy_values(&self->reader, &self->values));
    enig_solver_reset(self->solver);
    enig_status status = enig_solver_add(self->solver, self->values.values, self->values.count);
    if (status == ENIG_OK)
        status = enig_solver_grundy(self->solver, &result->grundy);
    result->wins = result->grundy != 0;
    if (self->print == PRINT_MOVE && result->wins)
        result->has_move = enig_solver_best_move(self->solver, &result->move) == ENIG_OK;
    return status;
}

static enig_status by_search(session *self, answer *result) {
    require_input(self, cases_copy_values(&self->reader, &self->values));
    uint64_t *sorted = self->values.values;
    size_t n = self->values.count;
    enig_sort(sorted, n);
    before_waiting(self, self->reader.from.ahead);
    enig_status status = self->rules.convention == ENIG_MISERE
                             ? enig_search_misere_grundy(self->search, sorted, n, &result->grundy)
                             : enig_search_grundy(self->search, sorted, n, &result->grundy);
    result->wins = result->grundy != 0;
    if (status != ENIG_OK || self->print != PRINT_MOVE)
        return status;
    size_t moves = 0;
    status = enig_search_winning_moves(self->search, self->rules.game->id, self->rules.convention,
                                       sorted, n, &result->move, 1, &moves);
    result->has_move = moves > 0;
    return status;
}

static enig_status answer_case(session *self, answer *result) {
    if (self->tuned)
        return by_tuned_solver(self, result) ? ENIG_OK : ENIG_OUT_OF_MEMORY;
    return self->search ? by_search(self, result) : by_plain_formula(self, result);
}

static void solve_all(session *self, int fd) {
    self->typed = is_terminal(fd);
    if (self->typed && is_terminal(STDERR_FILENO))
        print_error("type the number of cases, then n and n values for each; end with %s",
                    this_os.end_of_input_keys);
    require_input(self, cases_open(&self->reader, fd, before_waiting, self));
    while (self->reader.case_number < self->reader.cases) {
        answer result = {0};
        require_input(self, cases_next(&self->reader));
        require_solved(self, answer_case(self, &result));
        print_answer(self, &result);
    }
    require_input(self, cases_close(&self->reader));
    flush_answers(self);
    progress_clear();
}

static void refuse_values(char *const *arguments) {
    const char *first = arguments[0];
    if (!first || access(first, F_OK) == 0)
        return;
    first += strspn(first, "[({");
    list_reader list = enig_list_open((span){first, strcspn(first, "])}")});
    enig_list_read_all(&list, NULL, 0);
    if (list.count > 0 && !list.problem)
        die("there is no file \"%.40s\"; for one position, give its values to \"enigmatic "
            "explain\"",
            arguments[0]);
}

static int run(int argc, char **argv) {
    enum { PRINT = FIRST_COMMAND_OPTION, METHOD, THREADS };
    static const struct option table[] = {{"print", required_argument, NULL, PRINT},
                                          {"method", required_argument, NULL, METHOD},
                                          {"threads", required_argument, NULL, THREADS},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    static const char *const prints[] = {"verdict", "grundy", "move", NULL};
    static const char *const methods[] = {"formula", "search", NULL};
    static session self; // too large for some stacks

    option_reader options = {.command = &solve_command, .table = table, .argc = argc, .argv = argv};
    unsigned threads = enig_usable_cpus();
    bool searching = false;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == PRINT)
            self.print = (print_choice)option_choice(&options, prints);
        else if (code == METHOD)
            searching = option_choice(&options, methods) == 1;
        else
            threads = (unsigned)option_number(&options, 1, 1 << 16);
    }
    self.rules = options.rules;
    refuse_values(argv + optind);
    const char *path = single_file_argument(&options);
    self.name = input_name(path);

    enig_game game = self.rules.game->id;
    if (searching)
        require_memory(enig_search_new(enig_rules(game), NULL, &self.search) == ENIG_OK);
    else
        require_memory(enig_solver_new(game, self.rules.convention, threads, &self.solver) ==
                       ENIG_OK);
    self.tuned = searching ? NULL : enig_solver_tuned(self.solver);
    solve_all(&self, fileno(open_input(path)));
    return EXIT_OK;
}

const command solve_command = {
    "solve", "say who wins each case of a contest input (the default)",
    "Usage: enigmatic [solve] [OPTION...] [FILE]\n"
    "\n"
    "Reads the number of cases, then n and n values for each, and prints a line for\n"
    "each case. With no FILE, or with -, it reads standard input.\n"
    "\n"
    "  --print WHAT      verdict: YES if the first player wins, else NO (the default)\n"
    "                    grundy: the Grundy value\n"
    "                    move: NO, or YES and a winning move\n"
    "  --method HOW      formula (the default), or search to play every game out\n"
    "  --threads N       the most threads to use (default: one for each CPU)\n",
    run};
