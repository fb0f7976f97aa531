// Experiments on a program that has failed. Each names a mistake only if its own runs show it.
#ifndef TESTER_JUDGE_DIAGNOSE_H
#define TESTER_JUDGE_DIAGNOSE_H

#include "tester/judge/finding.h"

// A well-known wrong formula that gives every answer of both trials, if just one does.
diagnosis match_formula(arena *texts, game_rules rules, const trial *failure, const trial *medley);

// An everyday slip that spoils even short cases: a wrong formula, files in place of the standard
// streams, values sorted as text, or t left unread.
diagnosis diagnose_slip(arena *texts, const judge_target *program, const trial *failure);

// A wrong answer that comes only after other cases.
diagnosis diagnose_earlier_cases(arena *texts, const judge_target *program, const trial *failure);

// The same for a failure that does not tell which case it came in.
diagnosis diagnose_company(const judge_target *program, const trial *failure);

typedef struct {
    diagnosis cause;
    bool needs_its_size; // so that shrinking would only use up its time
} slowness;

// For a failure that ran out of CPU time. If its largest case does so alone, it becomes that.
slowness diagnose_slowness(arena *texts, const judge_target *program, trial *failure);

#endif
