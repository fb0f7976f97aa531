// A container's limits, read from an imitation of the cgroup files in a temporary folder.
#include "support.h"

#include "os/cgroup.h"
#include "os/paths.h"

#include <unistd.h>

static arena memory;
static const char *root;

static int create_root(void **state) {
    (void)state;
    root = make_temp_folder(&memory);
    return root ? 0 : -1;
}

static int remove_root(void **state) {
    (void)state;
    remove_folder(root);
    arena_free(&memory);
    return 0;
}

static void set_file(const char *relative_path, const char *text) {
    const char *path = arena_printf(&memory, "%s/%s", root, relative_path);
    assert_true(make_folders(folder_of(&memory, path)));
    unlink(path);
    assert_true(write_file(path, span_of(text)));
}

// The machine has 16 CPUs and 64,000,000,000 bytes.
static void assert_available(unsigned cpus, uint64_t bytes) {
    const machine_resources machine = {.cpus = 16, .memory = 64000000000};
    machine_resources available =
        apply_cgroup_limits(machine, arena_printf(&memory, "%s/membership", root),
                            arena_printf(&memory, "%s/mount", root));
    assert_int_equal(available.cpus, cpus);
    assert_int_equal(available.memory, bytes);
}

TEST(the_tightest_limit_among_the_ancestors_applies) {
    set_file("membership", "10:memory:/other\n0::/a/b/c\n");
    set_file("mount/other/cpu.max", "100000 100000\n");
    set_file("mount/a/b/c/cpu.max", "800000 100000\n");
    set_file("mount/a/b/c/memory.max", "9000000000\n");
    assert_available(8, 9000000000);
    set_file("mount/a/cpu.max", "150000 50000\n");
    set_file("mount/a/memory.max", "20000000000\n");
    assert_available(3, 9000000000);
    set_file("mount/memory.max", "5000000000\n");
    assert_available(3, 5000000000);
}

TEST(a_fraction_of_a_cpu_is_rounded_up) {
    set_file("membership", "0::/\n");
    set_file("mount/cpu.max", "1000 100000\n");
    assert_available(1, 64000000000);
    set_file("mount/cpu.max", "250000 100000\n");
    assert_available(3, 64000000000);
}

TEST(missing_unlimited_malformed_and_generous_limits_change_nothing) {
    assert_available(16, 64000000000);
    set_file("membership", "0::/a/b\n");
    set_file("mount/a/b/cpu.max", "max 100000\n");
    set_file("mount/a/b/memory.max", "max\n");
    set_file("mount/a/cpu.max", "100000\n");
    set_file("mount/a/memory.max", "");
    set_file("mount/cpu.max", "3200000 100000\n");
    set_file("mount/memory.max", "128000000000\n");
    assert_available(16, 64000000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_tightest_limit_among_the_ancestors_applies, create_root,
                                        remove_root),
        cmocka_unit_test_setup_teardown(a_fraction_of_a_cpu_is_rounded_up, create_root,
                                        remove_root),
        cmocka_unit_test_setup_teardown(
            missing_unlimited_malformed_and_generous_limits_change_nothing, create_root,
            remove_root)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
