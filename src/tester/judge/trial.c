#include "tester/judge/trial.h"

#include <strings.h>

enum {
    OUTPUT_LIMIT = 1 << 20,
    BYTES_FOR_AN_ANSWER = 8, // with any line end and some spaces
    // Checks cost time, memory and stack. Running out of those is no fault of the program's.
    TIME_LEEWAY = 2,
    MEMORY_LEEWAY = 4
};

run_limits usual_limits(double seconds, uint64_t memory) {
    return (run_limits){.seconds = seconds,
                        .idle_seconds = 2 * seconds + 1,
                        .memory = memory,
                        .stack = CONTEST_MEGABYTES << 20,
                        .output = OUTPUT_LIMIT};
}

run_order usual_order(const suspect *program, bool is_checked) {
    run_order order = {.limits = program->limits, .is_checked = is_checked};
    if (!is_checked)
        return order;
    double seconds = MAX(program->limits.seconds, (double)CONTEST_SECONDS);
    uint64_t more_memory = (uint64_t)MEMORY_LEEWAY * CONTEST_MEGABYTES << 20;
    order.limits =
        usual_limits(seconds * (double)TIME_LEEWAY, program->limits.memory + more_memory);
    order.limits.stack *= MEMORY_LEEWAY;
    return order;
}

span take_token(span *rest) {
    size_t start = 0;
    while (start < rest->length && is_ascii_space(rest->text[start]))
        start++;
    size_t end = start;
    while (end < rest->length && !is_ascii_space(rest->text[end]))
        end++;
    span token = between(*rest, start, end);
    *rest = between(*rest, end, rest->length);
    return token;
}

bool token_says(span token, bool yes) {
    const char *answer = yes ? "YES" : "NO";
    return token.length == strlen(answer) && strncasecmp(token.text, answer, token.length) == 0;
}

comparison compare_output(span output, const batch *input, game_rules rules) {
    comparison made = {.got = span_of("")};
    for (span token = take_token(&output); token.length > 0; token = take_token(&output)) {
        bool all_right_so_far = made.culprit == made.tokens;
        made.tokens++;
        if (!all_right_so_far)
            continue;
        if (made.culprit < batch_cases(input) &&
            token_says(token, case_is_won(batch_at(input, made.culprit), rules)))
            made.culprit++;
        else
            made.got = token;
    }
    return made;
}

bool is_all_right(comparison answers, const batch *input) {
    return answers.culprit == batch_cases(input) && answers.tokens == batch_cases(input);
}

static verdict verdict_of(const trial *self) {
    static const verdict of_end[] = {[RUN_NOT_STARTED] = NOT_JUDGED,
                                     [RUN_ABANDONED] = NOT_JUDGED,
                                     [RUN_FALSE_START] = NOT_JUDGED,
                                     [RUN_FLOODED_OUTPUT] = OUTPUT_FLOOD,
                                     [RUN_FLOODED_ERRORS] = OUTPUT_FLOOD,
                                     [RUN_FLOODED_FILES] = OUTPUT_FLOOD,
                                     [RUN_OUT_OF_MEMORY] = MEMORY_LIMIT,
                                     [RUN_OUT_OF_TIME] = TIME_OUT,
                                     [RUN_ASLEEP] = TIME_OUT,
                                     [RUN_KILLED] = CRASH,
                                     [RUN_EXITED] = CRASH};
    if (!run_succeeded(&self->run))
        return of_end[self->run.end];
    size_t cases = batch_cases(&self->input);
    if (self->answers.tokens != cases)
        return self->answers.tokens < cases ? MISSING_OUTPUT : EXTRA_OUTPUT;
    return self->answers.culprit < cases ? WRONG_ANSWER : PASSED;
}

trial trial_run(const suspect *program, batch input, run_order order) {
    order.limits.output = MAX(order.limits.output, BYTES_FOR_AN_ANSWER * batch_cases(&input));
    trial made = {.input = input, .order = order};
    made.order.recalled = (recall){0}; // which may not last as long
    arena memory = {0};
    made.run = program->run(program->context, batch_text(&memory, &input), &order);
    arena_free(&memory);
    made.answers = compare_output(made.run.output, &input, program->inputs.rules);
    made.verdict = verdict_of(&made);
    return made;
}

void trial_free(trial *self) {
    batch_free(&self->input);
    arena_free(&self->run.texts);
    *self = (trial){0};
}

void trial_replace(trial *self, trial other) {
    trial_free(self);
    *self = other;
}

verdict verdict_on(const suspect *program, batch input, run_order order) {
    trial one = trial_run(program, input, order);
    verdict given = one.verdict;
    trial_free(&one);
    return given;
}
