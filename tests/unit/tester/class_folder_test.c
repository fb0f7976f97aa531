// Which students and sources are found in a folder. No compiler is started.
#include "support.h"

#include "os/paths.h"
#include "tester/class_folder.h"
#include "util/string_buffer.h"

#include <sys/stat.h>
#include <unistd.h>

static arena memory;
static const char *root;
static const char *excluded;
static class_list list;

static int make_class(__attribute__((unused)) void **state) {
    root = make_temp_folder(&memory);
    excluded = NULL;
    list = (class_list){0};
    return root == NULL;
}

static int remove_class(__attribute__((unused)) void **state) {
    remove_folder(root);
    arena_free(&memory);
    return 0;
}

#define WITH_CLASS(test) cmocka_unit_test_setup_teardown(test, make_class, remove_class)

static const char *in_class(const char *path) {
    return arena_printf(&memory, "%s/%s", root, path);
}

static void add(const char *path) {
    assert_true(make_folders(folder_of(&memory, in_class(path))));
    assert_true(write_file(in_class(path), span_of("")));
}

// The paths of all the sources. A student with no source appears as ! and the untested path.
static const char *entries(void) {
    assert_true(list_class(&memory, root, excluded, &list));
    string_buffer text = string_buffer_new(&memory);
    for (const student *next = list.students; next < list.students + list.count; next++) {
        assert_string_equal(next->path, in_class(next->name));
        if (next->sources.count == 0)
            string_buffer_printf(&text, "!%s ", next->untested.path + strlen(in_class("")));
        for (size_t i = 0; i < next->sources.count; i++)
            string_buffer_printf(&text, "%s ", next->sources.items[i] + strlen(in_class("")));
    }
    return text.text;
}

TEST(each_entry_is_a_student_unless_it_is_hidden_or_from_the_system) {
    static const char *const paths[] = {"anna.py",           "README.txt",     "bob.kt",
                                        ".hidden.py",        "Thumbs.db",      "__MACOSX/a/F.py",
                                        "node_modules/F.py", "venv/pyvenv.cfg"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        add(paths[i]);
    assert_string_equal(entries(), "!README.txt anna.py !bob.kt node_modules/F.py !venv ");
}

TEST(the_subfolders_that_tools_generate_are_skipped) {
    static const char *const paths[] = {"a/F.py",
                                        "a/test_F.py",
                                        "a/.idea/x.py",
                                        "a/env/pyvenv.cfg",
                                        "a/env/Lib/x.py",
                                        "a/node_modules/x.js",
                                        "a/out/CMakeCache.txt",
                                        "a/out/_deps/demo.c",
                                        "a/target/debug/x.rs",
                                        "a/target/CACHEDIR.TAG"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        add(paths[i]);
    assert_string_equal(entries(), "a/F.py a/test_F.py ");
}

TEST(a_tool_that_wrote_into_the_project_itself_does_not_hide_it) {
    static const char *const paths[] = {"a/pyvenv.cfg",
                                        "a/bin/activate_this.py",
                                        "a/src/F.py",
                                        "b/F/CMakeCache.txt",
                                        "b/F/CMakeLists.txt",
                                        "b/F/CMakeFiles/probe.c",
                                        "b/F/F.c",
                                        "c/CMakeCache.txt",
                                        "c/F.c",
                                        "d/CACHEDIR.TAG",
                                        "d/F.rs",
                                        "e/node_modules/x.js"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        add(paths[i]);
    assert_string_equal(entries(), "a/src/F.py b/F/F.c c/F.c d/F.rs !e ");
}

TEST(a_student_without_a_source_is_told_what_to_do) {
    static const char *const table[][2] = {{"F.zip", "F.zip is an archive; unzip it"},
                                           {"F.tar.GZ", "unzip it"},
                                           {"F.py.txt", "rename it to F.py"},
                                           {"F.ipynb", "export it"},
                                           {"onlinetext.html", "copy the code"},
                                           {"F.jar", "java -jar"},
                                           {"F.h", "header"},
                                           {"solution", "rename it to end in one of .c"}};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        add(arena_printf(&memory, "%zu/%s", i, table[i][0]));
        entries();
        assert_has(list.students[i].untested.reason, table[i][1]);
    }
    add("8/a.pdf");
    add("8/b.zip");
    add("8/c.png");
    assert_has(entries(), "!8/b.zip");
    assert_int_equal(list.students[8].untested.kind, UNTESTED_POSSIBLE_SOLUTION);
    assert_int_equal(list.students[7].untested.kind, UNTESTED_OTHER);
}

TEST(a_student_may_be_a_link_but_may_not_link_to_anything_outside) {
    add(".store/F.py");
    add("carl/.hidden");
    static const char *const links[][2] = {
        {"anna", ".store"},     {"anna.py", ".store/F.py"},      {".store/loop", ".."},
        {"bob", "nowhere"},     {"carl/F.py", "../.store/F.py"}, {"carl/G.py", ".hidden"},
        {"carl/lib", "../anna"}};
    for (size_t i = 0; i < COUNT_OF(links); i++)
        assert_int_equal(symlink(links[i][1], in_class(links[i][0])), 0);
    assert_int_equal(mkfifo(in_class("pipe.py"), 0600), 0);
    assert_string_equal(entries(), "anna/F.py anna.py !bob carl/G.py !pipe.py ");
    assert_string_equal(list.students[3].untested.path, in_class("carl/F.py"));
}

TEST(a_student_may_have_50_sources_in_folders_32_deep) {
    const char *folder = "deep";
    for (int depth = 1; depth <= 32; depth++)
        folder = arena_printf(&memory, "%s/d", folder);
    add(arena_printf(&memory, "%s/F.py", folder));
    for (int i = 1; i <= 50; i++)
        add(arena_printf(&memory, "many/%d.py", i));
    assert_lacks(entries(), "!");

    add(arena_printf(&memory, "%s/d/notes.txt", folder));
    add("many/51.py");
    assert_string_equal(entries(), "!deep !many ");
    assert_has(list.students[0].untested.reason, "more than 32 deep");
    assert_has(list.students[1].untested.reason, "more than 50 sources");
}

TEST(the_folder_for_reports_is_not_a_student) {
    add("anna/F.py");
    make_folders(in_class("out"));
    make_folders(in_class("outa"));
    excluded = in_class("anna/../out");
    assert_string_equal(entries(), "anna/F.py !outa ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CLASS(each_entry_is_a_student_unless_it_is_hidden_or_from_the_system),
        WITH_CLASS(the_subfolders_that_tools_generate_are_skipped),
        WITH_CLASS(a_tool_that_wrote_into_the_project_itself_does_not_hide_it),
        WITH_CLASS(a_student_without_a_source_is_told_what_to_do),
        WITH_CLASS(a_student_may_be_a_link_but_may_not_link_to_anything_outside),
        WITH_CLASS(a_student_may_have_50_sources_in_folders_32_deep),
        WITH_CLASS(the_folder_for_reports_is_not_a_student),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
