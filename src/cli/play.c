// enigmatic play: a game against a perfect opponent.
#include "cli/options.h"
#include "cli/render/render.h"
#include "judge/generate.h"
#include "text/move.h"

#include <ctype.h>
#include <errno.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    game_choice rules;
    value_list values;  // ascending
    value_list history; // the position before each of the player's moves, end to end
} match;

static position position_now(const match *self) {
    return position_of(self->rules, self->values.values, self->values.count);
}

static void show_position(const match *self) {
    putchar('\n');
    print_diagram(position_now(self), self->rules.game);
    fputs("Position: ", stdout);
    print_values(self->values.values, self->values.count);
    putchar('\n');
}

static void show_help(const match *self) {
    if (self->rules.game == ENIG_GAME_STAIRCASE)
        puts("A move is \"from to\": lower one value, but not below its left neighbour, or 0.");
    else
        puts("A move is \"l r k\": take 1 from every value from l to r-1, and from k of the\n"
             "values equal to r. So \"2 2 1\" turns one 2 into a 1.");
    printf("Who cannot move %s. You may also type hint, undo, help or quit.\n",
           self->rules.convention == ENIG_MISERE ? "wins" : "loses");
}

static void show_hint(const match *self) {
    enig_move move;
    enig_game game = self->rules.game;
    if (enig_nim_winning_moves(position_now(self), &move, 1) == 0) {
        enig_nim_best_move(position_now(self), &move);
        printf("No move wins against perfect play. To play on, try %s.\n",
               move_code(game, move).text);
    } else {
        printf("Play %s: %s.\n", move_code(game, move).text, move_in_words(game, move).text);
    }
}

static void undo(match *self) {
    if (self->history.count == 0) {
        puts("There is nothing to undo.");
        return;
    }
    self->history.count -= self->values.count;
    memcpy(self->values.values, self->history.values + self->history.count,
           self->values.count * sizeof *self->values.values);
    show_position(self);
}

enum { LINE_BYTES = 256 };

// The next line, in lower case. Of a line too long to mean anything, only a mark is kept.
static bool ask(const match *self, char line[LINE_BYTES], span *text) {
    printf("Your move (%s): ", move_form(self->rules.game));
    flush_output();
    size_t length = 0;
    int byte;
    for (; (byte = getchar()) != EOF && byte != '\n'; length++)
        line[length % LINE_BYTES] = (char)tolower(byte);
    if (ferror(stdin))
        die("cannot read: %s", strerror(errno));
    *text = length > LINE_BYTES ? (span){"?", 1} : trimmed((span){line, length});
    if (byte == EOF || !isatty(STDIN_FILENO))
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
        const char *problem = read_move(text, self->rules.game, position_now(self), move);
        if (!problem) {
            require_memory(list_append(&self->history, self->values.values, self->values.count));
            return true;
        }
        if (says(text, "hint"))
            show_hint(self);
        else if (says(text, "undo"))
            undo(self);
        else if (says(text, "help"))
            show_help(self);
        else if (text.length > 0)
            printf("Not a legal move: %s.\n", problem);
    }
    return false;
}

static void play(match *self, bool players_turn) {
    enig_game game = self->rules.game;
    show_help(self);
    show_position(self);
    for (enig_move move; enig_nim_best_move(position_now(self), &move);
         players_turn = !players_turn) {
        if (!players_turn) {
            printf("%sI play %s%s: %s.\n", in_style(STYLE_BOLD), move_code(game, move).text,
                   in_style(STYLE_PLAIN), move_in_words(game, move).text);
        } else if (!players_move(self, &move)) {
            puts("Goodbye.");
            return;
        }
        enig_nim_game(game)->apply(self->values.values, self->values.count, move);
        show_position(self);
    }
    bool player_wins = players_turn == (self->rules.convention == ENIG_MISERE);
    printf("%s%s cannot move. %s win.%s\n", in_style(player_wins ? STYLE_GOOD : STYLE_BAD),
           players_turn ? "You" : "I", player_wins ? "You" : "I", in_style(STYLE_PLAIN));
}

// One that the player can win, whoever begins.
static value_list random_start(game_choice rules, uint64_t seed, bool player_begins) {
    dice luck = {seed};
    case_request request = {.rules = rules,
                            .shape = SHAPE_SORTED,
                            .n = 4 + (size_t)roll_below(&luck, 3),
                            .max = 7,
                            .aim = player_begins ? AIM_YES : AIM_NO};
    value_list list = {0};
    require_memory(list_reserve(&list, request.n));
    generate_case(&request, &luck, list.values);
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
    self.values =
        optind < argc ? argument_values(&options) : random_start(self.rules, seed, player_begins);
    play(&self, player_begins);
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
    "  --seed S          which random position (default: by the clock)\n" GAME_HELP,
    run};
