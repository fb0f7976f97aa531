// enigmatic play: a game against a perfect opponent.
#include "cli/options.h"
#include "cli/render/render.h"
#include "judge/generate.h"
#include "system/system.h"
#include "text/array.h"

#include <ctype.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    game_rules rules;
    value_list start, values; // ascending
    value_list history;       // the three numbers of every move so far
} match;

static position position_now(const match *self) {
    return position_of(self->rules, self->values.values, self->values.count);
}

// False if the game is over.
static bool best_move(const match *self, enig_move *move) {
    enig_status status = enig_best_move(self->rules.game->id, self->rules.convention,
                                        self->values.values, self->values.count, 1, move);
    require_memory(status != ENIG_OUT_OF_MEMORY);
    return status == ENIG_OK;
}

static void show_position(const match *self) {
    putchar('\n');
    print_diagram(position_now(self));
    printf("Position: %s\n", values_in_words(self->values.values, self->values.count).text);
}

static void show_help(const match *self) {
    printf("%s\nWho cannot move %s. You may also type hint, undo, help or quit.\n",
           self->rules.game->words.typing,
           self->rules.convention == ENIG_MISERE ? "wins" : "loses");
}

static void show_hint(const match *self) {
    enig_move move = {0};
    const nim_game *game = self->rules.game;
    best_move(self, &move);
    if (position_wins(position_now(self)))
        printf("Play %s: %s.\n", move_code(game, move).text, game->describe_move(move).text);
    else
        printf("No move wins against perfect play. To play on, try %s.\n",
               move_code(game, move).text);
}

// Plays the game again, without its last two moves.
static void undo(match *self) {
    const size_t numbers = 3;
    if (self->history.count < 2 * numbers) {
        puts("There is nothing to undo.");
        return;
    }
    self->history.count -= 2 * numbers;
    require_memory(list_assign(&self->values, self->start.values, self->start.count));
    for (const uint64_t *move = self->history.values;
         move < self->history.values + self->history.count; move += numbers)
        self->rules.game->apply(self->values.values, self->values.count,
                                (enig_move){move[0], move[1], move[2]});
    show_position(self);
}

enum { LINE_BYTES = 256 };

// The next line, in lower case. Of a line too long to mean anything, only a mark is kept.
static bool ask(const match *self, char line[LINE_BYTES], span *text) {
    printf("Your move (%s): ", move_form(self->rules.game).text);
    flush_output();
    size_t length = 0;
    int byte;
    for (; (byte = getchar()) != EOF && byte != '\n'; length++)
        line[length % LINE_BYTES] = (char)tolower(byte);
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
        phrase problem = read_legal_move(position_now(self), text, move);
        if (!*problem.text)
            return true;
        if (says(text, "hint"))
            show_hint(self);
        else if (says(text, "undo"))
            undo(self);
        else if (says(text, "help"))
            show_help(self);
        else if (text.length > 0)
            printf("Not a legal move: %s.\n", problem.text);
    }
    return false;
}

static void play(match *self, bool players_turn) {
    const nim_game *game = self->rules.game;
    show_help(self);
    show_position(self);
    for (enig_move move; best_move(self, &move); players_turn = !players_turn) {
        if (!players_turn) {
            printf("%sI play %s%s: %s.\n", in_style(STYLE_BOLD), move_code(game, move).text,
                   in_style(STYLE_PLAIN), game->describe_move(move).text);
        } else if (!players_move(self, &move)) {
            puts("Goodbye.");
            return;
        }
        require_memory(
            list_append(&self->history, (uint64_t[]){move.low, move.high, move.count}, 3));
        game->apply(self->values.values, self->values.count, move);
        show_position(self);
    }
    bool player_wins = players_turn == (self->rules.convention == ENIG_MISERE);
    printf("%s%s cannot move. %s win.%s\n", in_style(player_wins ? STYLE_GOOD : STYLE_BAD),
           players_turn ? "You" : "I", player_wins ? "You" : "I", in_style(STYLE_PLAIN));
}

// One that the player can win, whoever begins.
static value_list random_start(game_rules rules, uint64_t seed, bool player_begins) {
    rng random = {seed};
    case_request request = {.rules = rules,
                            .shape = SHAPE_SORTED,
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
    enum { FIRST = FIRST_OWN_OPTION, SEED };
    static const struct option table[] = {{"first", required_argument, NULL, FIRST},
                                          {"seed", required_argument, NULL, SEED},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    static const char *const players[] = {"human", "computer", NULL};
    option_reader options = {.of = &play_command, .table = table, .argc = argc, .argv = argv};
    uint64_t seed = (uint64_t)time(NULL);
    bool player_begins = true;
    for (int code; (code = next_option(&options));) {
        if (code == FIRST)
            player_begins = option_choice(&options, players) == 0;
        else
            seed = option_number(&options, 0, UINT64_MAX);
    }
    match self = {.rules = options.rules};
    self.start =
        optind < argc ? argument_values(&options) : random_start(self.rules, seed, player_begins);
    require_memory(list_assign(&self.values, self.start.values, self.start.count));
    play(&self, player_begins);
    free(self.start.values);
    free(self.values.values);
    free(self.history.values);
    return EXIT_DONE;
}

const command play_command = {
    "play", "play against a perfect opponent",
    "Usage: enigmatic play [OPTION...] [VALUE...]\n"
    "\n"
    "Plays a game from the given values, or from a small random position that you can\n"
    "win. At the prompt, type a move, or hint, undo, help or quit.\n"
    "\n"
    "  --first WHO       human (the default) or computer\n"
    "  --seed S          which random position (default: by the clock)\n",
    run};
