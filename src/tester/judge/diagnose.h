// Experiments that look for the cause of a failure. Each one names a mistake only if its own runs
// give evidence for that mistake, and otherwise returns an empty diagnosis. The strings of a
// diagnosis are allocated in `memory`.
#ifndef TESTER_JUDGE_DIAGNOSE_H
#define TESTER_JUDGE_DIAGNOSE_H

#include "tester/judge/judge_result.h"

// Compares the program's answers in both trials with some well-known wrong formulas. Names a
// formula if it matches every answer and no other formula does. `short_cases` is the program's
// trial on plan_short_cases().
diagnosis diagnose_wrong_formula(arena *memory, game_rules rules, const trial *failure,
                                 const trial *short_cases);

// Checks whether the answers in both trials are right, apart from extra text or from their wording.
diagnosis diagnose_wording(arena *memory, game_rules rules, const trial *failure,
                           const trial *short_cases);

// Looks for a mistake that makes even short cases fail: the wording, a wrong formula, files used
// instead of standard input and output, values sorted as text, or not reading the number of cases.
diagnosis diagnose_simple_mistake(arena *memory, const judge_target *program, const trial *failure);

// Checks whether the first case with a wrong answer passes when it is the only case in the input.
diagnosis diagnose_wrong_answer_after_other_cases(arena *memory, const judge_target *program,
                                                  const trial *failure);

// A crash does not show which case caused it, so this checks whether every case passes by itself.
diagnosis diagnose_crash_after_other_cases(const judge_target *program, const trial *failure);

typedef struct {
    diagnosis cause;
    bool needs_large_input; // if so, trying to shrink the input would only waste time
} slowness_diagnosis;

// Finds out why a run exceeded its CPU time. If the largest case of the input times out by itself,
// `failure` is replaced with the trial on that one case.
slowness_diagnosis diagnose_slowness(arena *memory, const judge_target *program, trial *failure);

#endif
