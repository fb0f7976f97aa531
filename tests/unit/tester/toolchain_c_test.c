// The normal build and the sanitizer build of C and C++.
#include "fake_toolchain.h"

TEST(c_is_built_in_place_with_a_judges_flags) {
    built_program program = normal_build("-F.c", NO_REPLIES);
    assert_int_equal(program.outcome, BUILT);
    assert_has(commands, "cc -O2 -DONLINE_JUDGE ");
    assert_has(commands, " -std=gnu11 -x c ./-F.c -x none -o ");
    assert_has(commands, join(program.command));
    assert_has(commands, " -Wuninitialized ");
    assert_has(join(program.environment), "ONLINE_JUDGE=1");
}

TEST(an_error_specific_to_libcxx_is_not_a_compile_error) {
    const char *library_error = "F.cc:1: error: use of undeclared identifier '__lg'";
    assert_int_equal(normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = library_error})).outcome,
                     TOOLCHAIN_ERROR);
    assert_int_equal(normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = library_error},
                                                  {{"other_library"}, .exit_status = 1}))
                         .outcome,
                     REJECTED);
    assert_int_equal(
        normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = "F.cc:1: error: 'x'\nnote: '__y'"}))
            .outcome,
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
    assert_string_equal(normal_build("F.c", REPLIES({{" F.c"}, 1, .output = log})).log.text,
                        "F.c: In function 'main':\nF.c:5:1: error: expected ';'\n    }\n");
}

TEST(the_files_that_the_compiler_read_are_recorded) {
    make_folders("build/built");
    write_file("build/built/files-read",
               span_of("C:/o: F.cc my\\ $$dir/a\\#.h \\\n /usr/ext/pb_ds/tag.hpp\n"));
    built_program program = normal_build("F.cc", NO_REPLIES);
    assert_int_equal(program.files_read.count, 3);
    assert_string_equal(program.files_read.items[1], "my $dir/a#.h");
    assert_string_equal(join(program.source_names), "F.cc F.cc a#.h ");
    assert_true(program.variant.uses_pbds);
}

TEST(the_sanitizer_build_reports_its_own_checks) {
    const reply has_both = {{"RUN"}, .output = "sanitizers library"};
    built_program program =
        sanitizer_build("F.cc", (build_variant){.standard = 1}, REPLIES(has_both));
    assert_true(program.outcome == BUILT && program.has_sanitizers && program.has_library_checks);
    assert_has(commands, "-fsanitize=address,undefined -fno-sanitize-recover=all");
    assert_has(commands, "-D_GLIBCXX_DEBUG");
    assert_has(commands, "-std=gnu++2b");

    program =
        sanitizer_build("F.cc", (build_variant){0}, REPLIES({{"RUN"}, .output = "sanitizers"}));
    assert_true(program.has_sanitizers && !program.has_library_checks);
    sanitizer_build("F.cc", (build_variant){.uses_pbds = true}, REPLIES(has_both));
    assert_lacks(commands, "-D_GLIBCXX_DEBUG");
    program = sanitizer_build("F.cc", (build_variant){0},
                              REPLIES({{"_GLIBCXX_DEBUG"}, .exit_status = 1}, has_both));
    assert_true(program.outcome == BUILT && program.has_sanitizers);
    assert_has(commands, "-D_GLIBCXX_ASSERTIONS");
}

TEST(sanitizers_are_left_out_only_if_the_toolchain_lacks_them) {
    const reply no_sanitizers = {{"-fsanitize"}, .exit_status = 1};
    built_program program = sanitizer_build("F.cc", (build_variant){0},
                                            REPLIES(no_sanitizers, {{"RUN"}, .output = "library"}));
    assert_true(program.outcome == BUILT && !program.has_sanitizers && program.has_library_checks);
    assert_int_equal(sanitizer_build("F.c", (build_variant){0}, REPLIES(no_sanitizers)).outcome,
                     NOT_BUILT);

    program =
        sanitizer_build("F.c", (build_variant){0}, REPLIES({{" F.c"}, 1, .output = "killed"}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_string_equal(program.log.text, "killed");
    program = sanitizer_build("F.cc", (build_variant){0}, REPLIES({{" F.cc"}, .seconds = 61}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "--build-time");
}

TEST(attempts_to_start_a_sanitizer_build_are_limited) {
    built_program program = sanitizer_build(
        "F.c", (build_variant){0}, REPLIES({{"RUN"}, .status = RUN_SANITIZER_DID_NOT_START}));
    assert_int_equal(program.outcome, NOT_BUILT);
    assert_int_equal(count_occurrences(commands, "RUN"), 20);
    sanitizer_build("F.cc", (build_variant){0},
                    REPLIES({{"RUN"}, .status = RUN_SANITIZER_DID_NOT_START, .seconds = 1}));
    assert_int_equal(count_occurrences(commands, "RUN"),
                     3 + 3); // with sanitizers, and then without
    assert_int_equal(count_occurrences(commands, "c++ -Og"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(c_is_built_in_place_with_a_judges_flags),
        IN_NEW_FOLDER(an_error_specific_to_libcxx_is_not_a_compile_error),
        IN_NEW_FOLDER(only_bug_warnings_about_the_users_files_are_kept),
        IN_NEW_FOLDER(the_files_that_the_compiler_read_are_recorded),
        IN_NEW_FOLDER(the_sanitizer_build_reports_its_own_checks),
        IN_NEW_FOLDER(sanitizers_are_left_out_only_if_the_toolchain_lacks_them),
        IN_NEW_FOLDER(attempts_to_start_a_sanitizer_build_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
