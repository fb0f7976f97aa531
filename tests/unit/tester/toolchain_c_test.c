// The normal build and the sanitizer build of C and C++.
#include "fake_toolchain.h"

TEST(c_is_built_in_place_with_a_judges_flags) {
    built_program program = normal_build("-F.c", NO_REPLIES);
    assert_int_equal(outcome_of(program), BUILT);
    assert_has(commands, "cc -O2 -DONLINE_JUDGE ");
    assert_has(commands, " -std=gnu11 -x c ./-F.c -x none -o ");
    assert_has(commands, join(program.command));
    assert_has(commands, " -Wuninitialized ");
    assert_has(join(program.environment), "ONLINE_JUDGE=1");
}

TEST(an_error_specific_to_libcxx_is_not_a_compile_error) {
    const char *library_error = "F.cc:1: error: use of undeclared identifier '__lg'";
    assert_int_equal(
        outcome_of(normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = library_error}))),
        TOOLCHAIN_ERROR);
    assert_int_equal(
        outcome_of(normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = library_error},
                                                {{"-dM"}, .output = "#define __GLIBCXX__ 1"}))),
        REJECTED);
    assert_int_equal(
        outcome_of(normal_build(
            "F.cc", REPLIES({{" F.cc"}, 1, .output = "F.cc:1: error: 'x'\nnote: '__y'"}))),
        REJECTED);
}

TEST(only_bug_warnings_about_the_users_files_are_kept) {
    const char *log = "F.c: In function 'main':\n"
                      "F.c:3:9: warning: 'g' is used uninitialized [-Wuninitialized]\n"
                      "    g ^= 1;\n"
                      "F.c:2:5: note: declared here\n"
                      "F.c:4:1: warning: ignoring return value of 'scanf' [-Wunused-result]\n"
                      "/usr/x.h:9:1: warning: in F.c [-Wmaybe-uninitialized]\n"
                      "F.c:5:1: error: expected ';'\n"
                      "    }\n";
    assert_string_equal(normal_build("F.c", REPLIES({{"cc"}, .output = log})).warnings.text,
                        "F.c:3:9: warning: 'g' is used uninitialized [-Wuninitialized]\n");
    assert_string_equal(normal_build("F.c", REPLIES({{" F.c"}, 1, .output = log})).status.log.text,
                        "F.c: In function 'main':\nF.c:5:1: error: expected ';'\n    }\n");
}

TEST(the_files_that_the_compiler_read_are_recorded) {
    make_folders("build/built");
    write_file("build/built/files-read",
               span_of("C:/o: F.cc my\\ $$dir/a\\#.h \\\n /library/tag.hpp\n"));
    built_program program = normal_build("F.cc", NO_REPLIES);
    assert_int_equal(program.files_read.count, 3);
    assert_string_equal(join(program.files_read), "F.cc my $dir/a#.h /library/tag.hpp ");
    assert_has(join(program.source_names), " a#.h tag.hpp ");
    assert_has(commands, " -MMD "); // -MD would also list hundreds of system headers
}

TEST(the_sanitizer_build_reports_its_own_checks) {
    const reply has_both = {{"RUN"}, .output = "sanitizers library"};
    built_program program = sanitizer_build("F.cc", 1, REPLIES(has_both));
    assert_true(outcome_of(program) == BUILT && program.has_sanitizers &&
                program.has_library_checks);
    assert_has(commands, "-fsanitize=address,undefined -fno-sanitize-recover=all");
    assert_has(commands, "-D_GLIBCXX_DEBUG");
    assert_has(commands, "-std=gnu++2b");

    program = sanitizer_build("F.cc", 0, REPLIES({{"RUN"}, .output = "sanitizers"}));
    assert_true(program.has_sanitizers && !program.has_library_checks);
    program = sanitizer_build("F.cc", 0, REPLIES({{"_GLIBCXX_DEBUG"}, .exit_status = 1}, has_both));
    assert_true(outcome_of(program) == BUILT && program.has_sanitizers);
    assert_has(commands, "-D_GLIBCXX_ASSERTIONS");
}

TEST(sanitizers_are_left_out_only_if_the_toolchain_lacks_them) {
    const reply no_sanitizers = {{"-fsanitize"}, .exit_status = 1};
    built_program program =
        sanitizer_build("F.cc", 0, REPLIES(no_sanitizers, {{"RUN"}, .output = "library"}));
    assert_true(outcome_of(program) == BUILT && !program.has_sanitizers &&
                program.has_library_checks);
    assert_null(program.why_no_sanitizers);
    assert_int_equal(outcome_of(sanitizer_build("F.c", 0, REPLIES(no_sanitizers))), REJECTED);

    program = sanitizer_build("F.c", 0, REPLIES({{" F.c"}, 1, .output = "killed"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_string_equal(program.status.log.text, "killed");
    program = sanitizer_build("F.cc", 0, REPLIES({{" F.cc"}, .seconds = 61}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_has(program.status.toolchain_error, "--build-time");
}

TEST(sanitizers_that_never_start_are_left_out) {
    const reply never_starts = {{"RUN"}, .status = RUN_SANITIZER_DID_NOT_START};
    built_program program = sanitizer_build("F.c", 0, REPLIES(never_starts));
    assert_int_equal(outcome_of(program), REJECTED);
    assert_has(program.why_no_sanitizers, "do not start");
    sanitizer_build("F.cc", 0, REPLIES(never_starts));
    assert_int_equal(count_occurrences(commands, "c++ -Og"),
                     2); // with sanitizers, and then without

    program = sanitizer_build("F.c", 0,
                              REPLIES({{"RUN"}, 127, .output = "libasan.so: Permission denied"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
}

TEST(a_sanitizer_build_that_lacks_a_resource_is_a_toolchain_error) {
    const reply disk_is_full = {{"-fsanitize"}, 1, .output = "ld: No space left on device\n"};
    built_program program =
        sanitizer_build("F.cc", 0, REPLIES(disk_is_full, {{"RUN"}, .output = "library"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_has(program.status.log.text, "No space left on device");
    program =
        sanitizer_build("F.c", 0, REPLIES({{"-fsanitize"}, 1, .output = "cc1: out of memory"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);

    program =
        sanitizer_build("F.c", 0, REPLIES({{"RUN"}, .error = "Resource temporarily unavailable"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    program = sanitizer_build("F.c", 0, REPLIES({{"-fsanitize"}, .status = RUN_KILLED}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
}

TEST(a_flag_that_turns_sanitizers_off_is_named) {
    setenv("CC", "cc -fno-sanitize=all", 1);
    assert_has(sanitizer_build("F.c", 0, NO_REPLIES).why_no_sanitizers, "-fno-sanitize in CC");
}

// The standards that are tried if each of them fails with this log.
static const char *modes_tried_after(const char *log) {
    return normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = log})).modes_tried;
}

TEST(only_the_standards_that_might_fix_the_first_error_are_tried) {
    const char *semicolon = "F.cc:3:9: error: expected ';' before 'x'\n";
    assert_string_equal(modes_tried_after(semicolon), "C++17");
    assert_string_equal(modes_tried_after("F.cc:3:9: error: 'x' was not declared\n"),
                        "C++17, C++23");
    assert_int_equal(count_occurrences(commands, " F.cc"), 2);
    assert_string_equal(modes_tried_after("F.cc:3:9: error: reference to 'byte' is ambiguous\n"),
                        "C++17, C++23");
    assert_string_equal(
        modes_tried_after("In file included from F.cc:2:\n/usr/any:3:9: error: expected ';'\n"),
        "C++17, C++23");
    create_file("F.cc", "struct A { void f() requires true; };");
    assert_string_equal(modes_tried_after(semicolon), "C++17, C++23");
}

TEST(a_source_for_cxx20_alone_is_built) {
    built_program program = normal_build(
        "F.cc", REPLIES({{"gnu++17"}, 1, .output = "F.cc:3:9: error: 'span' was not declared\n"},
                        {{"gnu++2b"}, 1, .output = "F.cc:5:1: error: 'print' is ambiguous\n"}));
    assert_int_equal(outcome_of(program), BUILT);
    assert_string_equal(language_of("F.cc")->modes[program.mode].name, "C++20");
}

TEST(errors_that_an_untried_standard_might_fix_are_not_shown) {
    const char *typo = "F.cc: In function 'f':\n"
                       "F.cc:3:9: error: expected ';' before 'x'\n"
                       "    3 | int a x\n"
                       "      |      ^\n";
    const char *log = arena_printf(&memory, "%s%s", typo,
                                   "F.cc: In function 'g':\n"
                                   "F.cc:5:1: error: 'ranges' has not been declared\n"
                                   "    5 | ranges::sort(a);\n");
    assert_string_equal(
        normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = log})).status.log.text, typo);
}

TEST(the_allocator_header_is_included_first_only_after_gcc_fails_in_it) {
    const reply accepts_with_header = {{"-include bits/allocator.h"}, .exit_status = 0};
    const char *mismatch = "error: inlining failed: target specific option mismatch\n";
    const char *in_allocator = arena_printf(&memory, "/usr/bits/allocator.h:184:7: %s", mismatch);
    built_program program =
        normal_build("F.cc", REPLIES(accepts_with_header, {{" F.cc"}, 1, .output = in_allocator}));
    assert_true(outcome_of(program) == BUILT && program.mode == 0);
    assert_int_equal(count_occurrences(commands, " F.cc"), 2);

    const char *in_intrinsic = arena_printf(&memory, "/usr/avx2intrin.h:119:1: %s", mismatch);
    program =
        normal_build("F.cc", REPLIES(accepts_with_header, {{" F.cc"}, 1, .output = in_intrinsic},
                                     {{"-dM"}, .output = "#define __x86_64__ 1"}));
    assert_int_equal(outcome_of(program), REJECTED);
}

// Makes the sanitizer build of a source with this text, which preprocesses to `preprocessed`.
static void build_preprocessed(const char *text, const char *preprocessed) {
    create_file("F.cc", text);
    sanitizer_build(
        "F.cc", 0,
        REPLIES({{" -E "}, .output = preprocessed, .creates_file = "build/built/preprocessed"}));
}

TEST(the_sanitizer_build_drops_optimize_pragmas_and_keeps_the_lines) {
    create_file("fast.h", "");
    build_preprocessed("#include \"fast.h\"\n",
                       "a\n # pragma  GCC optimize 3\n#pragma GCC target(\"avx\")\n");
    assert_has(commands, "-x c++-cpp-output ");
    assert_lacks(commands, "-fwrapv");
    assert_string_equal(read_file(&memory, "build/source/preprocessed", 99).text,
                        "a\n                         \n#pragma GCC target(\"avx\")\n");
    build_preprocessed("_Pragma(\"GCC optimize\")", "#pragma GCC optimize(\"O2,wrapv\")\n");
    assert_has(commands, " -fwrapv ");

    build_preprocessed("#include \"fast.h\"\n", "int optimize;\n");
    assert_lacks(commands, "cpp-output");
    build_preprocessed("#include <vector> // \"optimize\"\n", "");
    assert_lacks(commands, " -E ");
    setenv("CXX", "g++ -Ilibrary", 1);
    build_preprocessed("#include <fast.h>\n", "#pragma GCC optimize 3\n");
    assert_has(commands, "cpp-output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(c_is_built_in_place_with_a_judges_flags),
        IN_NEW_FOLDER(an_error_specific_to_libcxx_is_not_a_compile_error),
        IN_NEW_FOLDER(only_bug_warnings_about_the_users_files_are_kept),
        IN_NEW_FOLDER(the_files_that_the_compiler_read_are_recorded),
        IN_NEW_FOLDER(the_sanitizer_build_reports_its_own_checks),
        IN_NEW_FOLDER(sanitizers_are_left_out_only_if_the_toolchain_lacks_them),
        IN_NEW_FOLDER(sanitizers_that_never_start_are_left_out),
        IN_NEW_FOLDER(a_sanitizer_build_that_lacks_a_resource_is_a_toolchain_error),
        IN_NEW_FOLDER(a_flag_that_turns_sanitizers_off_is_named),
        IN_NEW_FOLDER(only_the_standards_that_might_fix_the_first_error_are_tried),
        IN_NEW_FOLDER(a_source_for_cxx20_alone_is_built),
        IN_NEW_FOLDER(errors_that_an_untried_standard_might_fix_are_not_shown),
        IN_NEW_FOLDER(the_allocator_header_is_included_first_only_after_gcc_fails_in_it),
        IN_NEW_FOLDER(the_sanitizer_build_drops_optimize_pragmas_and_keeps_the_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
