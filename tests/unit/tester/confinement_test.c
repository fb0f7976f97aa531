// Which paths a student's builds and runs may use.
#include "support.h"

#include "os/paths.h"
#include "tester/confinement.h"

#include <unistd.h>

static bool may_read(source_access access, const char *path) {
    for (size_t i = 0; i < access.readable_paths.count; i++)
        if (is_within(path, access.readable_paths.items[i]))
            return true;
    return false;
}

TEST(a_tools_folder_is_allowed_unless_it_contains_the_class_or_the_home_folder) {
    arena memory = {0};
    const char *root = make_temp_folder(&memory);
    assert_int_equal(chdir(root), 0);
    static const char *const folders[] = {"course/class/anna", "course/class/bob",
                                          "users/coach/.tool", "users/coach/notes"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        make_folders(folders[i]);
    setenv("HOME", "users/coach", 1);

    confinement rules = confinement_for_class(&memory, "course/class");
    toolchain tools = {.installed_paths = STRING_LIST("users/coach/.tool", "users", "course", "/")};
    submission tested = {SUBMISSION_SOURCE, STRING_LIST("course/class/anna/F.c"), folders[0]};
    source_access access = confine_student(&rules, &memory, tested, &tools, "build");
    assert_true(may_read(access, "course/class/anna"));
    assert_true(may_read(access, "users/coach/.tool"));
    assert_true(may_read(access, "/usr/bin"));
    assert_false(may_read(access, "course/class/bob"));
    assert_false(may_read(access, "users/coach/notes"));
    assert_false(may_read(access, "/etc/passwd"));
    remove_folder(root);
    arena_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tools_folder_is_allowed_unless_it_contains_the_class_or_the_home_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
