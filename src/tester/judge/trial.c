// Runs the program under test once, checks its output and gives a verdict.
#include "tester/judge/trial.h"

#include <strings.h>

enum {
    DEFAULT_OUTPUT_LIMIT = 1 << 20,
    OUTPUT_BYTES_PER_CASE = 8, // enough for YES, a CRLF and a few spaces
    // Sanitizers need extra time, memory and stack, and the program is not to blame for that.
    SANITIZER_TIME_FACTOR = 2,
    SANITIZER_STACK_FACTOR = 4,
    SANITIZER_EXTRA_MEGABYTES = 1024
};

run_limits default_limits(double seconds, uint64_t memory) {
    return (run_limits){.seconds = seconds,
                        .idle_seconds = 2 * seconds + 1,
                        .memory = memory,
                        .stack = CONTEST_MEGABYTES << 20,
                        .output = DEFAULT_OUTPUT_LIMIT};
}

run_options default_run_options(const judge_target *program, bool uses_sanitizers) {
    run_options options = {.limits = program->limits, .uses_sanitizers = uses_sanitizers};
    if (!uses_sanitizers)
        return options;
    double seconds = MAX(program->limits.seconds, (double)CONTEST_SECONDS);
    uint64_t extra_memory = (uint64_t)SANITIZER_EXTRA_MEGABYTES << 20;
    options.limits = default_limits(seconds * (double)SANITIZER_TIME_FACTOR,
                                    program->limits.memory + extra_memory);
    options.limits.stack *= SANITIZER_STACK_FACTOR;
    return options;
}

// ---- Checking an output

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

bool token_matches_answer(span token, bool is_yes) {
    const char *answer = is_yes ? "YES" : "NO";
    return token.length == strlen(answer) && strncasecmp(token.text, answer, token.length) == 0;
}

output_comparison compare_output(span output, const test_input *input, game_rules rules) {
    output_comparison result = {.wrong_token = span_of("")};
    for (span token = next_token(&output); token.length > 0; token = next_token(&output)) {
        size_t case_index = result.token_count;
        result.token_count++;
        if (result.first_wrong_case < case_index)
            continue; // After the first wrong token, the rest are only counted.
        if (case_index < case_count(input) &&
            token_matches_answer(token, first_player_wins(case_at(input, case_index), rules)))
            result.first_wrong_case++;
        else
            result.wrong_token = token;
    }
    return result;
}

bool all_answers_are_right(output_comparison answers, const test_input *input) {
    return answers.first_wrong_case == case_count(input) &&
           answers.token_count == case_count(input);
}

// ---- Trials

static verdict decide_verdict(const trial *self) {
    static const verdict verdict_by_status[] = {[RUN_SYSTEM_ERROR] = NOT_JUDGED,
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
        return verdict_by_status[self->run.status];
    size_t cases = case_count(&self->input);
    if (self->answers.token_count != cases)
        return self->answers.token_count < cases ? MISSING_OUTPUT : EXTRA_OUTPUT;
    return self->answers.first_wrong_case < cases ? WRONG_ANSWER : PASSED;
}

trial trial_run(const judge_target *program, test_input input, run_options options) {
    // A user's own input may have so many cases that the right answers exceed the default limit.
    options.limits.output = MAX(options.limits.output, OUTPUT_BYTES_PER_CASE * case_count(&input));
    trial result = {.input = input, .options = options};
    // The trial may outlive the cancel token's context, so it does not keep the token.
    result.options.cancel = (cancel_token){0};
    arena memory = {0};
    result.run = program->run(program->context, test_input_text(&memory, &input), &options);
    arena_free(&memory);
    result.answers = compare_output(result.run.output, &input, program->plan.rules);
    result.verdict = decide_verdict(&result);
    return result;
}

void trial_free(trial *self) {
    test_input_free(&self->input);
    arena_free(&self->run.memory);
    *self = (trial){0};
}

void trial_replace(trial *self, trial replacement) {
    trial_free(self);
    *self = replacement;
}

verdict run_for_verdict(const judge_target *program, test_input input, run_options options) {
    trial temporary = trial_run(program, input, options);
    verdict result = temporary.verdict;
    trial_free(&temporary);
    return result;
}
