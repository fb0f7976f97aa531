// Finds out whether one case of a file spoils the next.
#ifndef JUDGE_LEAKS_H
#define JUDGE_LEAKS_H

#include "judge/trial.h"

// What a few runs in `spare` have shown, or "".
phrase diagnose_leak(const trial *failed, trial *spare, const suspect *program);

#endif
