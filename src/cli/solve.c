// enigmatic solve: one line of answer for each case.
#include "base/team.h"
#include "cli/files.h"
#include "cli/options.h"
#include "game/game.h"
#include "rank/tally.h"
#include "scan/cases.h"
#include "search/search.h"
#include "text/decimal.h"
#include "text/move.h"

#include <inttypes.h>
#include <unistd.h>

typedef enum { PRINT_VERDICT, PRINT_GRUNDY, PRINT_MOVE } print_choice;

typedef struct {
    uint64_t value; // the Grundy value if that is to be printed; else 1 for a win and 0 for a loss
    size_t winning_moves;
    enig_move move;
} answer;

typedef struct {
    game_choice rules;
    print_choice print;
    const char *name;
    bool typed; // the input comes from a terminal

    // A case goes to the search if there is one, else to the tally if there is one, else to the
    // plain formula.
    enig_search *search;
    tally *tally;
    value_list values;

    // Answers gather here: a call to stdio for each would take a tenth of the time on small cases.
    size_t pending;
    char output[1 << 16];
    case_reader reader;
} solver;

enum { LONGEST_ANSWER = sizeof "YES\n" + (size_t)3 * (1 + DECIMAL_DIGITS) };

static void flush_answers(solver *self) {
    if (self->pending == 0)
        return;
    progress_clear();
    fwrite(self->output, 1, self->pending, stdout);
    self->pending = 0;
    flush_output();
}

static void print_answer(solver *self, const answer *found) {
    if (self->pending + LONGEST_ANSWER > sizeof self->output)
        flush_answers(self);
    char *out = self->output + self->pending;
    if (self->print == PRINT_GRUNDY) {
        out = write_decimal(out, found->value);
    } else {
        static const char verdicts[][4] = {"NO", "YES"};
        memcpy(out, verdicts[found->value], sizeof *verdicts);
        out += 2 + found->value;
    }
    if (found->winning_moves > 0) {
        written_move move = write_move(self->rules.game, found->move);
        for (size_t i = 0; i < move.count; i++) {
            *out++ = ' ';
            out = write_decimal(out, move.numbers[i]);
        }
    }
    *out++ = '\n';
    self->pending = (size_t)(out - self->output);
}

// A read from a stream may wait, and no answer should wait with it.
static void before_waiting(void *context, uint64_t offset) {
    solver *self = context;
    if (self->reader.from.size == 0)
        flush_answers(self);
    if (!self->typed)
        progress_show("case %" PRIu64 " of %" PRIu64 ", %" PRIu64 " MB read",
                      self->reader.case_number, self->reader.cases, offset / 1000000);
}

static void require_input(solver *self, bool good) {
    if (good)
        return;
    flush_answers(self);
    complain_of_input(self->name, &self->reader.fault);
    exit(EXIT_TROUBLE);
}

static void require_solved(solver *self, enig_status status) {
    if (status == ENIG_OK)
        return;
    flush_answers(self);
    die("%s: case %" PRIu64 ": %s", self->name, self->reader.case_number, enig_status_text(status));
}

static bool add_to_tally(void *to, unsigned member, const uint64_t *values, size_t count) {
    return enig_tally_add(to, member, values, count);
}

static enig_status by_tally(solver *self, answer *found) {
    tally_goal goal =
        self->print == PRINT_GRUNDY ? WANT_GRUNDY : winner_goal(self->rules.convention);
    const uint64_t *values = cases_borrow(&self->reader);
    bool solved;
    if (values) {
        solved = enig_tally_array(self->tally, values, (size_t)self->reader.n, goal, &found->value);
    } else {
        value_sink sink = {add_to_tally, self->tally,
                           enig_tally_begin(self->tally, self->reader.n)};
        if (sink.team == 0)
            return ENIG_OUT_OF_MEMORY;
        require_input(self, cases_pour(&self->reader, &sink));
        solved = enig_tally_finish(self->tally, goal, &found->value);
    }
    return solved ? ENIG_OK : ENIG_OUT_OF_MEMORY;
}

static position read_position(solver *self) {
    require_input(self, cases_collect(&self->reader, &self->values));
    enig_sort(self->values.values, self->values.count);
    return position_of(self->rules, self->values.values, self->values.count);
}

static enig_status by_formula(solver *self, answer *found) {
    position at = read_position(self);
    nim_sum sum = enig_nim_sum(at);
    found->value = self->print == PRINT_GRUNDY ? sum.grundy : enig_nim_wins(sum, at.convention);
    if (self->print == PRINT_MOVE)
        found->winning_moves = enig_nim_winning_moves(at, &found->move, 1);
    return ENIG_OK;
}

static enig_status by_search(solver *self, answer *found) {
    position at = read_position(self);
    before_waiting(self, self->reader.from.ahead);
    if (self->print == PRINT_GRUNDY)
        return enig_search_grundy(self->search, at.sorted, at.n, &found->value);
    bool wins = false;
    enig_status status = enig_search_wins(self->search, at.convention, at.sorted, at.n, &wins);
    found->value = wins;
    if (status != ENIG_OK || self->print != PRINT_MOVE)
        return status;
    return enig_search_winning_moves(self->search, self->rules.game, at.convention, at.sorted, at.n,
                                     &found->move, 1, &found->winning_moves);
}

static void solve_all(solver *self, int fd) {
    self->typed = isatty(fd);
    if (self->typed && isatty(STDERR_FILENO))
        complain("type the number of cases, then n and n values for each; end with Ctrl-D");
    enig_status (*solve)(solver *, answer *) = self->tally ? by_tally : by_formula;
    if (self->search)
        solve = by_search;
    require_input(self, cases_open(&self->reader, fd, before_waiting, self));
    while (self->reader.case_number < self->reader.cases) {
        answer found = {0};
        require_input(self, cases_next(&self->reader));
        require_solved(self, solve(self, &found));
        print_answer(self, &found);
    }
    require_input(self, cases_close(&self->reader));
    flush_answers(self);
    progress_clear();
}

static int run(int argc, char **argv) {
    enum { PRINT = FIRST_OWN_OPTION, METHOD, THREADS };
    static const struct option table[] = {{"print", required_argument, NULL, PRINT},
                                          {"method", required_argument, NULL, METHOD},
                                          {"threads", required_argument, NULL, THREADS},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    static const char *const prints[] = {"verdict", "grundy", "move", NULL};
    static const char *const methods[] = {"formula", "search", NULL};
    static solver self; // too large for some stacks

    option_reader options = {.of = &solve_command, .table = table, .argc = argc, .argv = argv};
    unsigned threads = enig_usable_cpus();
    bool searching = false;
    for (int code; (code = next_option(&options));) {
        if (code == PRINT)
            self.print = (print_choice)option_choice(&options, prints);
        else if (code == METHOD)
            searching = option_choice(&options, methods) == 1;
        else
            threads = (unsigned)option_number(&options, 1, 1 << 16);
    }
    self.rules = options.rules;
    if (self.print == PRINT_GRUNDY && self.rules.convention == ENIG_MISERE)
        usage_error(&solve_command,
                    "--print grundy does not go with --misere, which has no Grundy value");
    const char *path = only_file(&options);
    self.name = input_name(path);

    if (searching) {
        require_memory(enig_search_new(enig_rules(self.rules.game), NULL, &self.search) == ENIG_OK);
    } else if (self.rules.game == ENIG_GAME_ENIGMATIC && self.print != PRINT_MOVE) {
        self.tally = enig_tally_new(threads);
        require_memory(self.tally);
    }
    solve_all(&self, fileno(open_input(path)));
    return EXIT_DONE;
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
    "  --threads N       the most threads to use (default: one for each CPU)\n" GAME_HELP,
    run};
