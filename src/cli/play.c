// enigmatic play: a game against a perfect opponent.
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

enum { NUMBERS_IN_A_MOVE = 3 };

typedef struct {
    game_rules rules;
    value_list start;    // ascending, as are the next two
    value_list values;   // now
    value_list previous; // before the last move
    value_list history;  // the numbers of every move so far
    game_review review;
} match;

static position position_now(const match *self) {
    return position_of(self->rules, self->values.values, self->values.count);
}

static void go_to_start(match *self) {
    require_memory(list_assign(&self->values, self->start.values, self->start.count));
    require_memory(list_assign(&self->previous, self->start.values, self->start.count));
    self->review = (game_review){.shows_codes = true};
}

static void make_move(match *self, enig_move move) {
    position before = position_now(self);
    value_list after = self->previous;
    review_move(&self->review, &before, move, after.values);
    self->previous = self->values;
    self->values = after;
}

static void show_position(const match *self) {
    putchar('\n');
    print_diagram(position_now(self), NO_CUT);
    printf("Position: %s\n",
           describe_changed_values(self->previous.values, self->values.values, self->values.count)
               .text);
}

static void show_help(const match *self) {
    printf("%s\nWho cannot move %s. You may also type hint, why, undo, help or quit.\n",
           texts_of(self->rules.game)->typing,
           self->rules.convention == ENIG_MISERE ? "wins" : "loses");
}

static void show_hint(const match *self) {
    position at = position_now(self);
    enig_move move = at.game->move_of(&at, tutor_choose(&at));
    if (position_wins(at))
        printf("Play %s: %s.\n", move_to_text(at.game, move).text,
               texts_of(at.game)->describe_move(move).text);
    else
        printf("No move wins against perfect play. To play on, try %s.\n",
               move_to_text(at.game, move).text);
    print_sentences(tutor_reason(&at));
}

// It stops short of the move, which is for a hint to give.
static void show_why(const match *self) {
    position at = position_now(self);
    puts(texts_of(at.game)->heaps_drawn);
    print_table(at, NO_CUT);
    print_sentences(describe_reason(at));
}

// Plays the game again, without its last two moves.
static void undo(match *self) {
    const size_t undone = (size_t)2 * NUMBERS_IN_A_MOVE;
    if (self->history.count < undone) {
        puts("There is nothing to undo.");
        return;
    }
    self->history.count -= undone;
    go_to_start(self);
    for (size_t i = 0; i < self->history.count; i += NUMBERS_IN_A_MOVE) {
        const uint64_t *numbers = self->history.values + i;
        make_move(self, (enig_move){numbers[0], numbers[1], numbers[2]});
    }
    show_position(self);
}

enum { LINE_BYTES = 256 };

// The next line, in lower case. Of a line too long to mean anything, only a mark is kept.
static bool ask(const match *self, char line[LINE_BYTES], span *text) {
    printf("Your move (%s): ", move_syntax(self->rules.game).text);
    flush_output();
    size_t length = 0;
    int byte = getchar();
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        line[length % LINE_BYTES] = (char)tolower(byte);
        length++;
    }
    if (ferror(stdin))
        die("cannot read: %s", strerror(errno));
    *text = length > LINE_BYTES ? (span){"?", 1} : enig_trimmed((span){line, length});
    if (byte == EOF || !is_terminal(STDIN_FILENO))
        putchar('\n'); // no terminal has echoed one
    return byte != EOF || length > 0;
}

static bool says(span text, const char *word) {
    return text.length == strlen(word) && memcmp(text.text, word, text.length) == 0;
}

// False if the player has left.
static bool players_move(match *self, enig_move *move) {
    char line[LINE_BYTES];
    for (span text; ask(self, line, &text) && !says(text, "quit");) {
        short_string problem = read_legal_move(position_now(self), text, move);
        if (!*problem.text)
            return true;
        if (says(text, "hint"))
            show_hint(self);
        else if (says(text, "why"))
            show_why(self);
        else if (says(text, "undo"))
            undo(self);
        else if (says(text, "help"))
            show_help(self);
        else if (text.length > 0)
            printf("Not a legal move: %s.\n", problem.text);
    }
    return false;
}

static void show_end(const match *self, bool players_turn) {
    position at = position_now(self);
    bool player_wins = position_wins(at) == players_turn;
    print_sentences(tutor_ending(&at, players_turn, self->history.count > 0));
    const char *no_move = players_turn ? "You cannot move. " : "I cannot move. ";
    printf("%s%s%s win.%s\n", in_style(player_wins ? STYLE_GOOD : STYLE_BAD),
           game_is_over(&at) ? no_move : "", player_wins ? "You" : "I", in_style(STYLE_PLAIN));
    print_sentences(describe_review(&self->review, player_wins));
    print_sentences(self->review.remedy);
}

static enig_move computers_move(const position *at) {
    enig_move move = at->game->move_of(at, tutor_choose(at));
    printf("%sI play %s%s: %s.\n", in_style(STYLE_BOLD), move_to_text(at->game, move).text,
           in_style(STYLE_PLAIN), texts_of(at->game)->describe_move(move).text);
    return move;
}

static void play(match *self, bool players_turn) {
    show_help(self);
    show_position(self);
    for (position at = position_now(self); !tutor_has_ended(&at); at = position_now(self)) {
        enig_move move;
        if (!players_turn) {
            move = computers_move(&at);
        } else if (!players_move(self, &move)) {
            puts("Goodbye.");
            return;
        }
        const uint64_t numbers[NUMBERS_IN_A_MOVE] = {move.low, move.high, move.count};
        require_memory(list_append(&self->history, numbers, NUMBERS_IN_A_MOVE));
        make_move(self, move);
        show_position(self);
        players_turn = !players_turn;
    }
    show_end(self, players_turn);
}

// One that the player can win, whoever begins.
static value_list random_start(game_rules rules, uint64_t seed, bool player_begins) {
    rng random = {seed};
    case_request request = {.rules = rules,
                            .shape = shape_named("sorted"),
                            .n = 4 + (size_t)random_below(&random, 3),
                            .max = 7,
                            .aim = player_begins ? AIM_YES : AIM_NO};
    value_list list = {0};
    require_memory(list_reserve(&list, request.n));
    generate_case(&request, &random, list.values);
    list.count = request.n;
    return list;
}

static int run(int argc, char **argv) {
    enum { FIRST = FIRST_COMMAND_OPTION, SEED };
    static const struct option table[] = {{"first", required_argument, NULL, FIRST},
                                          {"seed", required_argument, NULL, SEED},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    static const char *const players[] = {"human", "computer", NULL};
    option_reader options = {.command = &play_command, .table = table, .argc = argc, .argv = argv};
    uint64_t seed = (uint64_t)time(NULL);
    bool player_begins = true;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == FIRST)
            player_begins = option_choice(&options, players) == 0;
        else
            seed = option_number(&options, 0, UINT64_MAX);
    }
    match self = {.rules = options.rules};
    self.start =
        optind < argc ? argument_values(&options) : random_start(self.rules, seed, player_begins);
    go_to_start(&self);
    play(&self, player_begins);
    free(self.start.values);
    free(self.values.values);
    free(self.previous.values);
    free(self.history.values);
    return EXIT_OK;
}

const command play_command = {
    "play", "play against a perfect opponent",
    "Usage: enigmatic play [OPTION...] [VALUE...]\n"
    "\n"
    "Plays a game from the given values, or from a small random position that you can\n"
    "win. At the prompt, type a move, or hint, why, undo, help or quit.\n"
    "\n"
    "  --first WHO       human (the default) or computer\n"
    "  --seed S          which random position (default: by the clock)\n",
    run};
