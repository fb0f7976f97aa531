// Folder listings, shell quoting and the address space limit.
#include "support.h"

#include "os/paths.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

TEST(list_folder_gives_the_sorted_names_of_one_level_even_through_a_link) {
    arena memory = {0};
    const char *root = make_temp_folder(&memory);
    const char *link_path = arena_printf(&memory, "%s/link", root);
    assert_true(make_folders(arena_printf(&memory, "%s/class/b/nested", root)));
    assert_int_equal(symlink("class", link_path), 0);
    string_list files = STRING_LIST("a2", "Z", ".hidden", "a10");
    for (size_t i = 0; i < files.count; i++)
        assert_true(
            write_file(arena_printf(&memory, "%s/class/%s", root, files.items[i]), span_of("")));

    string_list names;
    assert_true(list_folder(&memory, link_path, &names));
    string_list expected = STRING_LIST(".hidden", "Z", "a10", "a2", "b");
    assert_int_equal(names.count, expected.count);
    for (size_t i = 0; i < expected.count; i++)
        assert_string_equal(names.items[i], expected.items[i]);

    assert_true(list_folder(&memory, arena_printf(&memory, "%s/class/b/nested", root), &names));
    assert_int_equal(names.count, 0);
    assert_false(list_folder(&memory, arena_printf(&memory, "%s/class/Z", root), &names));
    assert_int_equal(errno, ENOTDIR);
    remove_folder(root);
    arena_free(&memory);
}

TEST(shell_quote_escapes_apostrophes_and_unprintable_bytes) {
    arena memory = {0};
    assert_string_equal(shell_quote(&memory, ""), "''");
    assert_string_equal(shell_quote(&memory, "it's $x"), "'it'\\''s $x'");
    assert_string_equal(shell_quote(&memory, "a\033%'"), "\"$(printf 'a\\033\\045\\047')\"");
    arena_free(&memory);
}

TEST(the_address_space_limit_is_the_soft_limit_or_zero) {
    const uint64_t huge_limit = UINT64_C(1) << 60; // high enough for AddressSanitizer
    struct rlimit original;
    getrlimit(RLIMIT_AS, &original);
    if (original.rlim_cur != RLIM_INFINITY)
        skip();
    assert_int_equal(address_space_limit(), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){huge_limit, original.rlim_max}), 0);
    uint64_t limit = address_space_limit();
    struct rlimit applied;
    getrlimit(RLIMIT_AS, &applied);
    setrlimit(RLIMIT_AS, &original);
    if (applied.rlim_cur == RLIM_INFINITY) // qemu-user accepts this limit, but ignores it
        skip();
    assert_int_equal(limit, huge_limit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(list_folder_gives_the_sorted_names_of_one_level_even_through_a_link),
        cmocka_unit_test(shell_quote_escapes_apostrophes_and_unprintable_bytes),
        cmocka_unit_test(the_address_space_limit_is_the_soft_limit_or_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
