// enigmatic gen: contest input with a chosen shape and answer.
#include "cli/options.h"
#include "input/case_reader.h"
#include "testdata/generate.h"
#include "testdata/test_input.h"

#include <inttypes.h>

typedef enum { ANSWER_YES, ANSWER_NO, ANSWER_MIXED, ANSWER_UNSET } answer_choice;

typedef struct {
    case_request request;
    uint64_t seed, cases;
    bool mixed;
} gen_job;

static const char *why_not(case_request request, case_aim aim) {
    request.aim = aim;
    return why_impossible(&request);
}

// With no --answer, the answers are mixed wherever both can be had.
static void choose_aim(gen_job *job, answer_choice answer) {
    case_request *request = &job->request;
    if (request->aim == AIM_GRUNDY) {
        if (answer != ANSWER_UNSET || request->rules.convention == ENIG_MISERE)
            usage_error(&gen_command, "--grundy goes with neither --answer nor --misere");
        if (why_impossible(request))
            die("no case of size %zu with values up to %" PRIu64 " has Grundy value %" PRIu64
                ": %s",
                request->n, request->max, request->grundy, why_impossible(request));
        return;
    }
    const char *no_yes = why_not(*request, AIM_YES), *no_no = why_not(*request, AIM_NO);
    if (answer == ANSWER_UNSET)
        answer = no_yes ? ANSWER_NO : no_no ? ANSWER_YES : ANSWER_MIXED;
    if ((no_yes && answer != ANSWER_NO) || (no_no && answer != ANSWER_YES))
        die("no case of size %zu with values up to %" PRIu64 " has the answer %s: %s", request->n,
            request->max, no_yes ? "YES" : "NO", no_yes ? no_yes : no_no);
    request->aim = answer == ANSWER_NO ? AIM_NO : AIM_YES;
    job->mixed = answer == ANSWER_MIXED;
}

static const case_shape *option_shape(const option_reader *options) {
    arena memory = {0};
    string_list names = {0};
    for (const case_shape *each = case_shapes; each->name; each++)
        string_list_append(&memory, &names, STRING_LIST(each->name));
    const case_shape *chosen = &case_shapes[option_choice(options, names.items)];
    arena_free(&memory);
    return chosen;
}

static gen_job read_options(int argc, char **argv) {
    enum { SEED = FIRST_COMMAND_OPTION, CASES, SIZE, LARGEST, SHAPE, ANSWER, GRUNDY, BUCKETS };
    static const struct option table[] = {{"seed", required_argument, NULL, SEED},
                                          {"cases", required_argument, NULL, CASES},
                                          {"size", required_argument, NULL, SIZE},
                                          {"max", required_argument, NULL, LARGEST},
                                          {"shape", required_argument, NULL, SHAPE},
                                          {"answer", required_argument, NULL, ANSWER},
                                          {"grundy", required_argument, NULL, GRUNDY},
                                          {"buckets", required_argument, NULL, BUCKETS},
                                          GAME_OPTIONS,
                                          LAST_OPTIONS};
    static const char *const answers[] = {"yes", "no", "mixed", NULL};
    option_reader options = {.command = &gen_command, .table = table, .argc = argc, .argv = argv};
    gen_job job = {.request = {.n = 10, .max = CONTEST_MAX_VALUE}, .seed = 1, .cases = 1};
    answer_choice answer = ANSWER_UNSET;
    for (int code = next_option(&options); code != 0; code = next_option(&options)) {
        if (code == SEED) {
            job.seed = option_number(&options, 0, UINT64_MAX);
        } else if (code == CASES) {
            job.cases = option_number(&options, 1, UINT64_MAX);
        } else if (code == SIZE) {
            job.request.n = (size_t)option_number(&options, 1, MAX_VALUES_PER_CASE);
        } else if (code == LARGEST) {
            job.request.max = option_number(&options, 1, UINT64_MAX);
        } else if (code == SHAPE) {
            job.request.shape = option_shape(&options);
        } else if (code == BUCKETS) {
            job.request.buckets = option_number(&options, 3, UINT32_MAX);
        } else if (code == ANSWER) {
            answer = (answer_choice)option_choice(&options, answers);
        } else {
            job.request.grundy = option_number(&options, 0, UINT64_MAX);
            job.request.aim = AIM_GRUNDY;
        }
    }
    if (optind < argc)
        usage_error(&gen_command, "gen takes only options, not \"%.200s\"", argv[optind]);
    if (!job.request.shape)
        job.request.shape = shape_named(job.request.buckets > 0 ? "sparse-hash" : "uniform");
    if (job.request.buckets > 0 && job.request.shape->default_buckets == 0)
        usage_error(&gen_command,
                    "--buckets goes with --shape gcc-hash, sparse-hash or reserved-hash");
    job.request.rules = options.rules;
    choose_aim(&job, answer);
    return job;
}

static void print_line(const uint64_t *values, size_t n) {
    enum { PIECE = 256 };
    char text[PIECE * (DECIMAL_DIGITS + 1)];
    for (size_t done = 0; done < n && !ferror(stdout); done += PIECE) {
        size_t count = MIN(n - done, PIECE);
        char *end = write_values(text, values + done, count, done + count == n);
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
}

static int run(int argc, char **argv) {
    gen_job job = read_options(argc, argv);
    rng random = {job.seed};
    value_list list = {0};
    require_memory(list_reserve(&list, job.request.n));
    print_line(&job.cases, 1);
    for (uint64_t i = 0; i < job.cases && !ferror(stdout); i++) {
        // Each pair of cases has both answers, in either order.
        if (job.mixed && (i % 2 == 1 || random_below(&random, 2) == 1))
            job.request.aim = job.request.aim == AIM_YES ? AIM_NO : AIM_YES;
        generate_case(&job.request, &random, list.values);
        print_line(&(uint64_t){job.request.n}, 1);
        print_line(list.values, job.request.n);
    }
    free(list.values);
    return EXIT_OK;
}

const command gen_command = {
    "gen", "write test input with a chosen shape and answer",
    "Usage: enigmatic gen [OPTION...]\n"
    "\n"
    "Prints a contest input. The answer is reached by construction, and wins over the\n"
    "shape where both cannot hold. The same options always give the same bytes.\n"
    "\n"
    "  --seed S          (default: 1)\n"
    "  --cases T         how many cases (default: 1)\n"
    "  --size N          how many values in each, such as 3e5 (default: 10)\n"
    "  --max V           values are 1 to V (default: 1e9)\n"
    "  --shape NAME      uniform (the default), few, equal, consecutive, sorted,\n"
    "                    reversed, skewed, limits, high-bits or low-bits; or a hack:\n"
    "                    gcc-hash, sparse-hash, reserved-hash, python-dict,\n"
    "                    python-set, quicksort-hoare, quicksort-lomuto,\n"
    "                    quicksort-front, quicksort-3way or java-sort\n"
    "  --buckets P       the table size that gcc-hash aims at (default: 42043),\n"
    "                    sparse-hash (78779) or reserved-hash (30727); alone, it\n"
    "                    means sparse-hash\n"
    "  --answer WHICH    yes, no, or mixed (the default)\n"
    "  --grundy G        give every case this Grundy value instead\n",
    run};
