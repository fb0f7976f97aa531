#include "judge/trial.h"

#include "system/system.h"
#include "toolchain/sanitizers.h"

#include <string.h>
#include <strings.h>

trial *trial_new(size_t cases, size_t values) {
    trial *self = allocate_apart(sizeof *self);
    if (!self || !batch_open(&self->input, cases, values))
        return NULL;
    const size_t bytes_for_an_answer = 8; // with any line end and some spaces
    self->run = child_result_new(MAX(OUTPUT_LIMIT, bytes_for_an_answer * cases));
    return self->run ? self : NULL;
}

void trial_take_cases(trial *self, const batch *from, size_t first, size_t end) {
    self->input.cases = 0;
    batch_add_cases(&self->input, from, first, end);
}

span trial_next_token(const trial *self, size_t *at) {
    span text = {self->run->output, self->run->output_length};
    while (*at < text.length && is_ascii_space(text.text[*at]))
        ++*at;
    size_t start = *at;
    while (*at < text.length && !is_ascii_space(text.text[*at]))
        ++*at;
    return (span){text.text + start, *at - start};
}

bool token_says(span token, bool yes) {
    const char *answer = yes ? "YES" : "NO";
    return token.length == strlen(answer) && strncasecmp(token.text, answer, token.length) == 0;
}

// By the tuned solver, since sorting each large input would take as long as a fast program does.
static bool is_won(const batch *input, size_t index, game_rules rules) {
    bool wins;
    const uint64_t *values = input->values + input->start[index];
    if (enig_wins(rules.game->id, rules.convention, values, batch_size(input, index), 1, &wins) !=
        ENIG_OK)
        return position_wins(batch_position(input, index, rules));
    return wins;
}

static void compare_output(trial *self, game_rules rules) {
    self->tokens = 0;
    self->culprit = 0;
    self->got = (span){"", 0};
    size_t at = 0;
    for (span token = trial_next_token(self, &at); token.length > 0;
         token = trial_next_token(self, &at)) {
        bool all_right_so_far = self->culprit == self->tokens;
        self->tokens++;
        if (!all_right_so_far)
            continue;
        if (self->culprit < self->input.cases &&
            token_says(token, is_won(&self->input, self->culprit, rules)))
            self->culprit++;
        else
            self->got = token;
    }
}

static verdict verdict_on(const trial *self, const suspect *program) {
    static const verdict of_end[] = {
        [CHILD_INTERRUPTED] = NOT_JUDGED, [CHILD_FALSE_START] = NOT_JUDGED,
        [CHILD_FLOODED] = FLOOD,          [CHILD_OUT_OF_MEMORY] = MEMORY_LIMIT,
        [CHILD_OUT_OF_TIME] = TIME_OUT,   [CHILD_ASLEEP] = TIME_OUT,
        [CHILD_KILLED] = CRASH,           [CHILD_EXITED] = CRASH};
    if (!child_succeeded(self->run)) {
        bool starved = program->out_of_memory && strstr(self->run->errors, program->out_of_memory);
        return starved && self->run->end == CHILD_EXITED ? MEMORY_LIMIT : of_end[self->run->end];
    }
    if (self->tokens != self->input.cases)
        return self->tokens < self->input.cases ? MISSING_OUTPUT : EXTRA_OUTPUT;
    return self->culprit < self->input.cases ? WRONG_ANSWER : PASSED;
}

static int run_until_it_starts(trial *self, const suspect *program) {
    int error = 0;
    for (int tries = 0; tries < MOST_FALSE_STARTS; tries++) {
        error = child_run(&program->request, self->run);
        if (error || self->run->end != CHILD_FALSE_START)
            break;
    }
    return error;
}

verdict trial_run(trial *self, const suspect *program) {
    self->text = batch_text(&self->input);
    self->write_error = write_file(program->request.input, self->text);
    self->start_error = self->write_error ? 0 : run_until_it_starts(self, program);
    self->verdict = NOT_JUDGED;
    if (!self->write_error && !self->start_error) {
        compare_output(self, program->rules);
        self->verdict = verdict_on(self, program);
    }
    return self->verdict;
}
