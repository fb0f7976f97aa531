// When ordinary and exclusive runs may start.
#include "support.h"

#include "tester/runner/job_slots.h"

enum { ORDINARY = false, EXCLUSIVE = true };

static bool starts_at_once(job_slots *slots, bool exclusive) {
    job_slots_start_waiting(slots, exclusive);
    return job_slots_try_acquire(slots, exclusive);
}

TEST(ordinary_runs_take_one_slot_each) {
    job_slots slots = {.total = 3};
    for (int i = 0; i < 3; i++)
        assert_true(starts_at_once(&slots, ORDINARY));
    assert_false(starts_at_once(&slots, ORDINARY));
    job_slots_release(&slots, ORDINARY);
    assert_true(job_slots_try_acquire(&slots, ORDINARY));
    assert_false(starts_at_once(&slots, ORDINARY));
}

TEST(an_exclusive_run_is_not_overtaken_and_then_runs_alone) {
    job_slots slots = {.total = 3};
    assert_true(starts_at_once(&slots, ORDINARY));
    assert_false(starts_at_once(&slots, EXCLUSIVE));
    assert_false(starts_at_once(&slots, ORDINARY));

    job_slots_release(&slots, ORDINARY);
    assert_false(job_slots_try_acquire(&slots, ORDINARY));
    assert_true(job_slots_try_acquire(&slots, EXCLUSIVE));
    assert_false(job_slots_try_acquire(&slots, ORDINARY));

    job_slots_release(&slots, EXCLUSIVE);
    for (int i = 0; i < 3; i++)
        assert_true(starts_at_once(&slots, ORDINARY));
}

TEST(exclusive_runs_take_turns) {
    job_slots slots = {.total = 3};
    assert_true(starts_at_once(&slots, EXCLUSIVE));
    assert_false(starts_at_once(&slots, EXCLUSIVE));
    job_slots_release(&slots, EXCLUSIVE);
    assert_true(job_slots_try_acquire(&slots, EXCLUSIVE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_runs_take_one_slot_each),
        cmocka_unit_test(an_exclusive_run_is_not_overtaken_and_then_runs_alone),
        cmocka_unit_test(exclusive_runs_take_turns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
