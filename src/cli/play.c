// enigmatic play: a game in the terminal against a perfect opponent.
#include "cli/options.h"
#include "cli/pasted_values.h"
#include "cli/render/render.h"
#include "lib/text/number_list.h"
#include "os/os.h"
#include "testdata/generate.h"
#include "view/tutor.h"

#include <ctype.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

// ---- The state of the game

enum { NUMBERS_PER_MOVE = 3 };

// The three lists of values are in ascending order.
typedef struct {
    game_rules rules;
    value_list initial_values;
    value_list current_values;
    value_list previous_values; // before the latest move
    value_list history;         // `low`, `high` and `count` of every move so far
    game_review review;
} game_state;

static position current_position(const game_state *self) {
    return make_position(self->rules, self->current_values.values, self->current_values.count);
}

static void reset_position(game_state *self) {
    const value_list *initial = &self->initial_values;
    require_memory(list_assign(&self->current_values, initial->values, initial->count));
    require_memory(list_assign(&self->previous_values, initial->values, initial->count));
    self->review = (game_review){.shows_move_notation = true};
}

// The new values overwrite the previous ones, and the two lists then swap roles.
static void apply_move(game_state *self, enig_move move) {
    position before = current_position(self);
    value_list after = self->previous_values;
    review_move(&self->review, &before, move, after.values);
    self->previous_values = self->current_values;
    self->current_values = after;
}

static void append_to_history(game_state *self, enig_move move) {
    const uint64_t numbers[NUMBERS_PER_MOVE] = {move.low, move.high, move.count};
    require_memory(list_append(&self->history, numbers, NUMBERS_PER_MOVE));
}

static void replay_history(game_state *self) {
    reset_position(self);
    for (size_t i = 0; i < self->history.count; i += NUMBERS_PER_MOVE) {
        const uint64_t *numbers = self->history.values + i;
        apply_move(self, (enig_move){numbers[0], numbers[1], numbers[2]});
    }
}

static void print_position(const game_state *self) {
    position pos = current_position(self);
    putchar('\n');
    print_diagram(pos, NO_CUT);
    printf("Position: %s\n",
           describe_changed_values(self->previous_values.values, pos.sorted, pos.n).text);
}

// ---- The commands at the prompt

static void print_help(const game_state *self) {
    puts(texts_of(self->rules.game)->notation_help);
    printf("The player who cannot move %s.\n",
           self->rules.convention == ENIG_MISERE ? "wins" : "loses");
    puts("You may also type hint, why, undo, help or quit.");
}

static void print_hint(const game_state *self) {
    position pos = current_position(self);
    enig_move move = pos.game->cut_to_move(&pos, tutor_choose_move(&pos));
    short_string notation = move_to_text(pos.game, move);
    short_string description = texts_of(pos.game)->describe_move(move);
    if (position_wins(pos))
        print_wrapped(concat("Play ", notation.text, ": ", description.text, "."));
    else
        print_wrapped(
            concat("No move wins against perfect play. To play on, try ", notation.text, "."));
    print_wrapped(tutor_explain_choice(&pos));
}

// "why" says who wins, but leaves the winning move for the player to find.
static void print_why(const game_state *self) {
    position pos = current_position(self);
    puts(texts_of(pos.game)->diagram_caption);
    print_heap_table(pos, NO_CUT);
    print_wrapped(describe_turn_outcome(pos));
}

// Takes back the computer's latest move and the player's move before it.
static void undo(game_state *self) {
    const size_t numbers_to_remove = (size_t)2 * NUMBERS_PER_MOVE;
    if (self->history.count < numbers_to_remove) {
        puts("There is nothing to undo.");
        return;
    }
    self->history.count -= numbers_to_remove;
    replay_history(self);
    print_position(self);
}

// ---- The player's turn

// A line from /dev/zero never ends, so there must be a limit. It is far above the length of any
// move, so that pasting the wrong text is only an illegal move and does not end the game.
enum { MAX_LINE_BYTES = 1 << 16 };

// Prompts for a line, and returns it trimmed and in lower case. The line is valid until the next
// call. Returns false at the end of the input.
static bool prompt_for_line(const game_state *self, span *line) {
    static char buffer[MAX_LINE_BYTES];
    printf("Your move (%s): ", move_syntax(self->rules.game).text);
    flush_output();

    size_t length = 0;
    int byte = getchar();
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length == MAX_LINE_BYTES) {
            putchar('\n');
            flush_output();
            die("<stdin>: a line is longer than %d bytes, so it cannot be a move", MAX_LINE_BYTES);
        }
        buffer[length++] = (char)tolower(byte);
    }
    if (ferror(stdin))
        die("<stdin>: cannot read: %s", strerror(errno));
    *line = enig_trim((span){buffer, length});

    // End the prompt's line, unless a terminal has echoed the player's newline.
    if (byte == EOF || !is_terminal(STDIN_FILENO))
        putchar('\n');
    return byte != EOF || length > 0;
}

static bool line_equals(span line, const char *word) {
    return line.length == strlen(word) && memcmp(line.text, word, line.length) == 0;
}

static bool has_digit(span line) {
    for (size_t i = 0; i < line.length; i++)
        if (is_digit(line.text[i]))
            return true;
    return false;
}

// A line with a digit was meant as a move. Any other line was meant as a command.
static void print_refusal(span line, short_string move_error) {
    if (has_digit(line))
        print_wrapped(concat("Not a legal move: ", move_error.text, "."));
    else
        puts("Not a move or a command. Type help to see the rules and the commands.");
}

// Prompts until the player types a legal move. Returns false if the player quits.
static bool read_player_move(game_state *self, enig_move *move) {
    span line;
    while (prompt_for_line(self, &line) && !line_equals(line, "quit")) {
        short_string error = read_legal_move(current_position(self), line, move);
        if (!*error.text)
            return true;
        if (line_equals(line, "hint"))
            print_hint(self);
        else if (line_equals(line, "why"))
            print_why(self);
        else if (line_equals(line, "undo"))
            undo(self);
        else if (line_equals(line, "help"))
            print_help(self);
        else if (line.length > 0)
            print_refusal(line, error);
    }
    return false;
}

// ---- The game

static enig_move announce_computer_move(const position *pos) {
    enig_move move = pos->game->cut_to_move(pos, tutor_choose_move(pos));
    print_wrapped(concat(stdout_style(STYLE_BOLD), "I play ", move_to_text(pos->game, move).text,
                         stdout_style(STYLE_PLAIN), ": ",
                         texts_of(pos->game)->describe_move(move).text, "."));
    return move;
}

static void print_result(const game_state *self, bool is_player_turn) {
    position pos = current_position(self);
    bool player_wins = position_wins(pos) == is_player_turn;
    print_wrapped(tutor_describe_ending(&pos, is_player_turn, self->history.count > 0));
    fputs(stdout_style(player_wins ? STYLE_GOOD : STYLE_BAD), stdout);
    if (game_is_over(&pos))
        fputs(is_player_turn ? "You cannot move. " : "I cannot move. ", stdout);
    printf("%s%s\n", player_wins ? "You win." : "I win.", stdout_style(STYLE_PLAIN));
    print_wrapped(describe_review(&self->review, player_wins));
    print_wrapped(self->review.better_move);
}

static void play_game(game_state *self, bool player_moves_first) {
    print_help(self);
    print_position(self);
    bool is_player_turn = player_moves_first;
    position pos = current_position(self);
    while (!tutor_should_end_game(&pos)) {
        enig_move move;
        if (!is_player_turn) {
            move = announce_computer_move(&pos);
        } else if (!read_player_move(self, &move)) {
            puts("Goodbye.");
            return;
        }
        append_to_history(self, move);
        apply_move(self, move);
        print_position(self);
        is_player_turn = !is_player_turn;
        pos = current_position(self);
    }
    print_result(self, is_player_turn);
}

// Returns 4 to 6 small values from which the player can win.
static value_list random_values(game_rules rules, uint64_t seed, bool player_moves_first) {
    rng random = {seed};
    case_request request = {.rules = rules,
                            .shape = find_shape("sorted"),
                            .n = 4 + (size_t)random_below(&random, 3),
                            .max = 7,
                            .goal = player_moves_first ? GOAL_YES : GOAL_NO};
    value_list list = {0};
    require_memory(list_reserve(&list, request.n));
    generate_case(&request, &random, list.values);
    list.count = request.n;
    return list;
}

enum { OPTION_FIRST = FIRST_COMMAND_OPTION, OPTION_SEED };

static const struct option option_table[] = {{"first", required_argument, NULL, OPTION_FIRST},
                                             {"seed", required_argument, NULL, OPTION_SEED},
                                             GAME_OPTIONS,
                                             HELP_OPTION_AND_END};

enum { FIRST_HUMAN, FIRST_COMPUTER };

static const char *const first_player_names[] = {
    [FIRST_HUMAN] = "human", [FIRST_COMPUTER] = "computer", NULL};

static int run_play(int argc, char **argv) {
    option_reader options = {
        .command = &play_command, .table = option_table, .argc = argc, .argv = argv};
    uint64_t seed = (uint64_t)time(NULL);
    bool player_moves_first = true;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == OPTION_FIRST)
            player_moves_first = option_choice(&options, first_player_names) == FIRST_HUMAN;
        else
            seed = option_number(&options, 0, UINT64_MAX);
    }

    game_state state = {.rules = options.rules};
    state.initial_values = optind < argc ? values_from_arguments(&options)
                                         : random_values(state.rules, seed, player_moves_first);
    reset_position(&state);
    play_game(&state, player_moves_first);
    free(state.initial_values.values);
    free(state.current_values.values);
    free(state.previous_values.values);
    free(state.history.values);
    return EXIT_OK;
}

const command play_command = {
    .name = "play",
    .summary = "play against a perfect opponent",
    .help = "Usage: enigmatic play [OPTION...] [VALUE...]\n"
            "\n"
            "Plays a game against you, starting from the given values. With no values, it\n"
            "starts from a small random position that you can win. At the prompt, type a move\n"
            "or one of the words hint, why, undo, help and quit.\n"
            "\n"
            "  --first WHO       who moves first: human (the default) or computer\n"
            "  --seed S          the seed for the random position (default: the current time)\n",
    .run = run_play};
