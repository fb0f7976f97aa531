// Which students and programs are found in a folder. No compiler is started.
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
    free(list.entries);
    arena_free(&memory);
    return 0;
}

#define WITH_CLASS(test) cmocka_unit_test_setup_teardown(test, make_class, remove_class)

static const char *in_class(const char *path) {
    return arena_printf(&memory, "%s/%s", root, path);
}

static void add(const char *path, const char *text) {
    assert_true(make_folders(folder_of(&memory, in_class(path))));
    assert_true(write_file(in_class(path), span_of(text)));
}

// The entries' paths within the class, separated by spaces. A ! marks one that is not judged.
static const char *entries(void) {
    free(list.entries);
    assert_true(list_class(&memory, root, excluded, &list));
    string_buffer text = string_buffer_new(&memory);
    for (size_t i = 0; i < list.count; i++) {
        const class_entry *entry = &list.entries[i];
        const char *path = entry->path + strlen(root) + 1;
        assert_int_equal(strcspn(path, "/"), strlen(entry->student));
        assert_memory_equal(path, entry->student, strlen(entry->student));
        string_buffer_printf(&text, "%s%s%s", i > 0 ? " " : "", entry->why_not_judged ? "!" : "",
                             path);
    }
    return text.text;
}

TEST(each_entry_of_a_flat_folder_is_a_student) {
    add("game.py", "def wins(): pass\n");
    add("anna.py", "import game\nprint(1)\n");
    add("README.txt", "");
    add("bob.kt", "");
    add(".hidden.py", "print(1)");
    assert_string_equal(entries(), "!README.txt anna.py bob.kt game.py");
}

TEST(a_python_module_that_is_imported_or_only_defines_things_is_a_helper) {
    add("a/main.py", "from game import wins\nimport sys, fast_io  # not other\nprint(wins())\n");
    add("a/game.py", "LIMIT = 5\n");
    add("a/fast_io.py", "\xef\xbb\xbfread = input\r\n");
    add("a/unused.py", "\xef\xbb\xbf# a comment\r\n\r\n@cache\r\ndef f():\r\n    print(1)\r\n");
    add("a/other.py", "import other\nprint(1)\n");
    add("a/io.py", "print(1)\n");
    add("b/run.py", "from package.rules import wins\nwins()\n");
    add("b/package/__init__.py", "VERSION = 1\n");
    add("b/package/rules.py", "N = 1\n");
    add("c/solution.py", "print(1)\n");
    add("c/check.py", "import unittest\nimport solution\nunittest.main()\n");
    assert_string_equal(entries(), "a/io.py a/main.py a/other.py b/run.py c/solution.py");
}

TEST(a_compiled_source_without_main_or_that_is_imported_is_a_helper) {
    add("c/F.cpp", "#include \"lib/tree.c\"\n#include <other.cc>\nsigned\nmain () {}\n");
    add("c/game.cpp",
        "// called by main()\n/* main() calls\n * main() again */\nint domain(int);\n");
    add("c/lib/tree.c", "int main(void) {}\n");
    add("c/other.cc", "/* old */ int main() {}\n");
    add("go/a.go", "package main\nfunc main() {}\n");
    add("go/b.go", "package main\nfunc f() {}\n");
    add("java/Game.java", "class Game { int remain; }\n");
    add("java/Main.java", "class Main { public static void main(String[] a) {} }\n");
    add("java/module-info.java", "module f {}\n");
    add("js/F.js", "const fs = require('fs'), g = require('./game');\n");
    add("js/fs.js", "print(1)\n");
    add("js/game.js", "exports.wins = 1\n");
    add("rust/game.rs", "fn main() {}\n");
    add("rust/main.rs", "mod game;\nfn main() {}\n");
    assert_string_equal(entries(),
                        "c/F.cpp c/other.cc go/a.go java/Main.java js/F.js js/fs.js rust/main.rs");
    assert_true(list.entries[0].student_has_other_c_sources);
    assert_false(list.entries[2].student_has_other_c_sources);
}

TEST(if_the_patterns_leave_no_program_every_source_is_judged) {
    add("a/F.c", "int mian() {}\n");
    add("b/x.py", "import y\nprint(1)\n");
    add("b/y.py", "import x\nprint(1)\n");
    assert_string_equal(entries(), "a/F.c b/x.py b/y.py");
}

TEST(generated_folders_are_neither_students_nor_programs) {
    add("__MACOSX/a/F.py", "print(1)");
    add("env/pyvenv.cfg", "");
    add("env/bin/activate_this.py", "print(1)");
    add("a/F.py", "print(1)");
    add("a/.idea/x.py", "print(1)");
    add("a/any-name/pyvenv.cfg", "");
    add("a/any-name/Lib/x.py", "print(1)");
    add("a/node_modules/x/index.js", "1");
    add("a/out/CMakeCache.txt", "");
    add("a/out/_deps/demo.c", "int main() {}");
    add("a/target/CACHEDIR.TAG", "");
    add("a/target/debug/x.rs", "fn main() {}");
    assert_string_equal(entries(), "a/F.py");
}

TEST(a_tool_that_wrote_into_the_project_itself_does_not_hide_it) {
    add("a/pyvenv.cfg", "");
    add("a/bin/activate_this.py", "print(1)");
    add("a/src/F.py", "print(1)");
    add("b/CMakeCache.txt", "");
    add("b/CMakeLists.txt", "");
    add("b/CMakeFiles/probe.c", "int main() {}");
    add("b/src/F.c", "int main() {}");
    add("c/node_modules/x.js", "1");
    assert_string_equal(entries(), "a/src/F.py b/src/F.c !c");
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
        add(arena_printf(&memory, "%zu/%s", i, table[i][0]), "print(1)");
        entries();
        assert_has(list.entries[i].why_not_judged, table[i][1]);
    }
    add("8/a.pdf", "");
    add("8/b.zip", "");
    add("8/c.png", "");
    assert_has(entries(), "!8/b.zip");
    assert_has(list.entries[8].why_not_judged, "among 3 files");
}

TEST(a_linked_folder_is_a_student_and_a_broken_link_or_a_loop_stops_nothing) {
    add(".store/F.py", "print(1)");
    assert_int_equal(symlink(".store", in_class("anna")), 0);
    assert_int_equal(symlink("..", in_class(".store/loop")), 0);
    assert_int_equal(symlink("nowhere", in_class("bob")), 0);
    assert_int_equal(mkfifo(in_class("pipe.py"), 0600), 0);
    assert_string_equal(entries(), "anna/F.py !bob !pipe.py");
}

TEST(the_folder_for_reports_is_not_a_student) {
    add("anna/F.py", "print(1)");
    add("out/reports/anna/F.py.txt", "");
    excluded = in_class("anna/../out");
    assert_string_equal(entries(), "anna/F.py");
    excluded = in_class("out/reports");
    assert_string_equal(entries(), "anna/F.py");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CLASS(each_entry_of_a_flat_folder_is_a_student),
        WITH_CLASS(a_python_module_that_is_imported_or_only_defines_things_is_a_helper),
        WITH_CLASS(a_compiled_source_without_main_or_that_is_imported_is_a_helper),
        WITH_CLASS(if_the_patterns_leave_no_program_every_source_is_judged),
        WITH_CLASS(generated_folders_are_neither_students_nor_programs),
        WITH_CLASS(a_tool_that_wrote_into_the_project_itself_does_not_hide_it),
        WITH_CLASS(a_student_without_a_source_is_told_what_to_do),
        WITH_CLASS(a_linked_folder_is_a_student_and_a_broken_link_or_a_loop_stops_nothing),
        WITH_CLASS(the_folder_for_reports_is_not_a_student),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
