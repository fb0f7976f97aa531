#include "tester/judge/trial.h"

#include <strings.h>

enum {
    OUTPUT_LIMIT = 1 << 20,
    BYTES_FOR_AN_ANSWER = 8, // with any line end and some spaces
    // Checks cost time, memory and stack. Running out of those is no fault of the program's.
    TIME_LEEWAY = 2,
    MEMORY_LEEWAY = 4
};

run_limits default_limits(double seconds, uint64_t memory) {
    return (run_limits){.seconds = seconds,
                        .idle_seconds = 2 * seconds + 1,
                        .memory = memory,
                        .stack = CONTEST_MEGABYTES << 20,
                        .output = OUTPUT_LIMIT};
}

run_options default_run_options(const judge_target *program, bool uses_sanitizers) {
    run_options options = {.limits = program->limits, .uses_sanitizers = uses_sanitizers};
    if (!uses_sanitizers)
        return options;
    double seconds = MAX(program->limits.seconds, (double)CONTEST_SECONDS);
    uint64_t more_memory = (uint64_t)MEMORY_LEEWAY * CONTEST_MEGABYTES << 20;
    options.limits =
        default_limits(seconds * (double)TIME_LEEWAY, program->limits.memory + more_memory);
    options.limits.stack *= MEMORY_LEEWAY;
    return options;
}

span next_token(span *rest) {
    size_t start = 0;
    while (start < rest->length && is_ascii_space(rest->text[start]))
        start++;
    size_t end = start;
    while (end < rest->length && !is_ascii_space(rest->text[end]))
        end++;
    span token = subspan(*rest, start, end);
    *rest = subspan(*rest, end, rest->length);
    return token;
}

bool token_says(span token, bool yes) {
    const char *answer = yes ? "YES" : "NO";
    return token.length == strlen(answer) && strncasecmp(token.text, answer, token.length) == 0;
}

comparison compare_output(span output, const test_input *input, game_rules rules) {
    comparison made = {.got = span_of("")};
    for (span token = next_token(&output); token.length > 0; token = next_token(&output)) {
        bool all_right_so_far = made.first_wrong_case == made.tokens;
        made.tokens++;
        if (!all_right_so_far)
            continue;
        if (made.first_wrong_case < case_count(input) &&
            token_says(token, first_player_wins(case_at(input, made.first_wrong_case), rules)))
            made.first_wrong_case++;
        else
            made.got = token;
    }
    return made;
}

bool is_all_right(comparison answers, const test_input *input) {
    return answers.first_wrong_case == case_count(input) && answers.tokens == case_count(input);
}

static verdict verdict_of(const trial *self) {
    static const verdict of_end[] = {[RUN_NOT_STARTED] = NOT_JUDGED,
                                     [RUN_CANCELLED] = NOT_JUDGED,
                                     [RUN_SANITIZER_DID_NOT_START] = NOT_JUDGED,
                                     [RUN_STDOUT_LIMIT] = OUTPUT_FLOOD,
                                     [RUN_STDERR_LIMIT] = OUTPUT_FLOOD,
                                     [RUN_FILE_LIMIT] = OUTPUT_FLOOD,
                                     [RUN_MEMORY_LIMIT] = MEMORY_LIMIT,
                                     [RUN_CPU_LIMIT] = TIME_OUT,
                                     [RUN_IDLE_LIMIT] = TIME_OUT,
                                     [RUN_KILLED] = CRASH,
                                     [RUN_EXITED] = CRASH};
    if (!run_succeeded(&self->run))
        return of_end[self->run.status];
    size_t cases = case_count(&self->input);
    if (self->answers.tokens != cases)
        return self->answers.tokens < cases ? MISSING_OUTPUT : EXTRA_OUTPUT;
    return self->answers.first_wrong_case < cases ? WRONG_ANSWER : PASSED;
}

trial trial_run(const judge_target *program, test_input input, run_options options) {
    options.limits.output = MAX(options.limits.output, BYTES_FOR_AN_ANSWER * case_count(&input));
    trial made = {.input = input, .options = options};
    made.options.cancel = (cancel_token){0}; // which may not last as long
    arena memory = {0};
    made.run = program->run(program->context, test_input_text(&memory, &input), &options);
    arena_free(&memory);
    made.answers = compare_output(made.run.output, &input, program->inputs.rules);
    made.verdict = verdict_of(&made);
    return made;
}

void trial_free(trial *self) {
    test_input_free(&self->input);
    arena_free(&self->run.texts);
    *self = (trial){0};
}

void trial_replace(trial *self, trial other) {
    trial_free(self);
    *self = other;
}

verdict verdict_on(const judge_target *program, test_input input, run_options options) {
    trial one = trial_run(program, input, options);
    verdict given = one.verdict;
    trial_free(&one);
    return given;
}
