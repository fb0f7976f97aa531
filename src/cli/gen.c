// enigmatic gen: prints a contest input with a chosen shape and answer.
#include "cli/options.h"
#include "input/case_reader.h"
#include "testdata/generate.h"
#include "testdata/test_input.h"

#include <inttypes.h>

// The first three are in the order of `answer_names`.
typedef enum { ANSWER_YES, ANSWER_NO, ANSWER_MIXED, ANSWER_UNSET } answer_choice;

static const char *const answer_names[] = {"yes", "no", "mixed", NULL};

typedef struct {
    case_request request; // for each case
    uint64_t seed;
    uint64_t case_count;
    answer_choice answer;
} gen_settings;

// ---- Options

enum {
    OPTION_SEED = FIRST_COMMAND_OPTION,
    OPTION_CASES,
    OPTION_SIZE,
    OPTION_MAX,
    OPTION_SHAPE,
    OPTION_ANSWER,
    OPTION_GRUNDY,
    OPTION_BUCKETS
};

static const struct option option_table[] = {{"seed", required_argument, NULL, OPTION_SEED},
                                             {"cases", required_argument, NULL, OPTION_CASES},
                                             {"size", required_argument, NULL, OPTION_SIZE},
                                             {"max", required_argument, NULL, OPTION_MAX},
                                             {"shape", required_argument, NULL, OPTION_SHAPE},
                                             {"answer", required_argument, NULL, OPTION_ANSWER},
                                             {"grundy", required_argument, NULL, OPTION_GRUNDY},
                                             {"buckets", required_argument, NULL, OPTION_BUCKETS},
                                             GAME_OPTIONS,
                                             HELP_OPTION_AND_END};

static const case_shape *option_shape(const option_reader *options) {
    arena memory = {0};
    string_list names = {0};
    for (const case_shape *shape = case_shapes; shape->name; shape++)
        string_list_append(&memory, &names, STRING_LIST(shape->name));
    int index = option_choice(options, names.items);
    arena_free(&memory);
    return &case_shapes[index];
}

static gen_settings read_settings(int argc, char **argv) {
    option_reader options = {
        .command = &gen_command, .table = option_table, .argc = argc, .argv = argv};
    gen_settings settings = {.request = {.n = 10, .max = CONTEST_MAX_VALUE},
                             .seed = 1,
                             .case_count = 1,
                             .answer = ANSWER_UNSET};
    case_request *request = &settings.request;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == OPTION_SEED) {
            settings.seed = option_number(&options, 0, UINT64_MAX);
        } else if (code == OPTION_CASES) {
            settings.case_count = option_number(&options, 1, UINT64_MAX);
        } else if (code == OPTION_SIZE) {
            request->n = (size_t)option_number(&options, 1, MAX_VALUES_PER_CASE);
        } else if (code == OPTION_MAX) {
            request->max = option_number(&options, 1, UINT64_MAX);
        } else if (code == OPTION_SHAPE) {
            request->shape = option_shape(&options);
        } else if (code == OPTION_BUCKETS) {
            request->buckets = option_number(&options, 3, UINT32_MAX);
        } else if (code == OPTION_ANSWER) {
            settings.answer = (answer_choice)option_choice(&options, answer_names);
        } else {
            request->grundy = option_number(&options, 0, UINT64_MAX);
            request->goal = GOAL_GRUNDY;
        }
    }
    if (optind < argc)
        usage_error(&gen_command, "gen takes only options, not \"%.200s\"", argv[optind]);
    if (!request->shape)
        request->shape = find_shape(request->buckets > 0 ? "sparse-hash" : "uniform");
    if (request->buckets > 0 && request->shape->default_buckets == 0)
        usage_error(&gen_command,
                    "--buckets works only with --shape gcc-hash, sparse-hash or reserved-hash");
    request->rules = options.rules;
    return settings;
}

// ---- Checking that the request can be met

static void check_grundy_value(const gen_settings *settings) {
    const case_request *request = &settings->request;
    if (settings->answer != ANSWER_UNSET || request->rules.convention == ENIG_MISERE)
        usage_error(&gen_command, "--grundy cannot be combined with --answer or --misere");
    const char *reason = why_impossible(request);
    if (reason)
        die("no case of size %zu with values up to %" PRIu64 " has Grundy value %" PRIu64 ": %s",
            request->n, request->max, request->grundy, reason);
}

// Returns NULL if some case has the answer, and otherwise the reason why none has.
static const char *why_answer_is_impossible(case_request request, case_goal goal) {
    request.goal = goal;
    return why_impossible(&request);
}

static void require_possible_answer(const case_request *request, case_goal goal) {
    const char *reason = why_answer_is_impossible(*request, goal);
    if (reason)
        die("no case of size %zu with values up to %" PRIu64 " has the answer %s: %s", request->n,
            request->max, goal == GOAL_YES ? "YES" : "NO", reason);
}

// The answers are mixed, unless only one answer is possible.
static answer_choice default_answer(const case_request *request) {
    if (why_answer_is_impossible(*request, GOAL_YES))
        return ANSWER_NO;
    if (why_answer_is_impossible(*request, GOAL_NO))
        return ANSWER_YES;
    return ANSWER_MIXED;
}

static void choose_answer(gen_settings *settings) {
    case_request *request = &settings->request;
    if (settings->answer == ANSWER_UNSET)
        settings->answer = default_answer(request);
    if (settings->answer != ANSWER_NO)
        require_possible_answer(request, GOAL_YES);
    if (settings->answer != ANSWER_YES)
        require_possible_answer(request, GOAL_NO);
    request->goal = settings->answer == ANSWER_NO ? GOAL_NO : GOAL_YES;
}

// ---- Printing

static void print_line(const uint64_t *values, size_t n) {
    enum { BATCH_SIZE = 256 };
    char text[BATCH_SIZE * (MAX_DECIMAL_DIGITS + 1)];
    for (size_t start = 0; start < n && !ferror(stdout); start += BATCH_SIZE) {
        size_t count = MIN(n - start, BATCH_SIZE);
        bool ends_line = start + count == n;
        char *end = write_values(text, values + start, count, ends_line);
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
}

static void print_count(uint64_t count) {
    print_line(&count, 1);
}

static int run_gen(int argc, char **argv) {
    gen_settings settings = read_settings(argc, argv);
    case_request *request = &settings.request;
    if (request->goal == GOAL_GRUNDY)
        check_grundy_value(&settings);
    else
        choose_answer(&settings);

    rng random = {settings.seed};
    value_list list = {0};
    require_memory(list_reserve(&list, request->n));
    print_count(settings.case_count);
    for (uint64_t i = 0; i < settings.case_count && !ferror(stdout); i++) {
        // In a mixed input, each pair of cases has one YES and one NO, in random order. The goal
        // flips at random before the first case of a pair, and always flips before the second.
        bool is_second_of_pair = i % 2 == 1;
        if (settings.answer == ANSWER_MIXED && (is_second_of_pair || random_below(&random, 2) == 1))
            request->goal = request->goal == GOAL_YES ? GOAL_NO : GOAL_YES;
        generate_case(request, &random, list.values);
        print_count(request->n);
        print_line(list.values, request->n);
    }
    free(list.values);
    return EXIT_OK;
}

const command gen_command = {
    .name = "gen",
    .summary = "generate a test input with a chosen shape and answer",
    .help = "Usage: enigmatic gen [OPTION...]\n"
            "\n"
            "Prints a contest input. It draws random values of the chosen shape, and then\n"
            "adjusts them to give the chosen answer. If no array of that shape has the\n"
            "answer, it gives up the shape and keeps the answer. The same options always give\n"
            "the same bytes.\n"
            "\n"
            "  --seed S          the seed for the random values (default: 1)\n"
            "  --cases T         the number of cases (default: 1)\n"
            "  --size N          the number of values in each case, such as 3e5 (default: 10)\n"
            "  --max V           the largest value allowed; the smallest is 1 (default: 1e9)\n"
            "  --shape NAME      uniform (the default), few, equal, consecutive, sorted,\n"
            "                    reversed, skewed, limits, high-bits or low-bits; or a hack:\n"
            "                    gcc-hash, sparse-hash, reserved-hash, python-dict,\n"
            "                    python-set, quicksort-hoare, quicksort-lomuto,\n"
            "                    quicksort-front, quicksort-3way or java-sort\n"
            "  --buckets P       the size of the hash table that a hack targets (default:\n"
            "                    42043 for gcc-hash, 78779 for sparse-hash, 30727 for\n"
            "                    reserved-hash); without --shape, it selects sparse-hash\n"
            "  --answer ANSWER   yes, no, or mixed for half of each (the default)\n"
            "  --grundy G        give every case the Grundy value G; replaces --answer\n",
    .run = run_gen};
