// What a build asks of its tools, and what it makes of their answers. The tools are made up.
#include "support.h"

#include "tester/toolchain/c_family.h"

#include <unistd.h>

// The first reply whose words are all in a command is given. Other commands just succeed.
typedef struct {
    const char *items[3];
    uint32_t exit_status;
    const char *says;  // a | stands for a NUL
    run_status status; // RUN_NOT_STARTED stands for RUN_EXITED
    double seconds;
} reply;

static arena memory;
static const reply *replies;
static const char *commands; // so far, a line each
static const char *folder;
static build_request request;

static const char *line_of(string_list items) {
    const char *line = "";
    for (size_t i = 0; i < items.count; i++)
        line = arena_printf(&memory, "%s%s ", line, items.items[i]);
    return line;
}

static bool fits(const reply *each, const char *line) {
    for (size_t i = 0; i < COUNT_OF(each->items) && each->items[i]; i++)
        if (!strstr(line, each->items[i]))
            return false;
    return true;
}

static run_result run_made_up_tool(void *context, const run_request *asked) {
    (void)context;
    const char *line =
        arena_printf(&memory, "%s%s", asked->options.role == RUN_AS_SUBMISSION ? "RUN " : "",
                     line_of(asked->command));
    commands = arena_printf(&memory, "%s%s\n", commands, line);
    const reply *given = replies;
    while (!fits(given, line))
        given++;
    run_result run = {.status = given->status ? given->status : RUN_EXITED,
                      .exit_status = given->exit_status,
                      .error = "signal 9",
                      .seconds = given->seconds,
                      .errors = span_of("")};
    if (run.seconds > asked->options.limits.seconds)
        run.status = RUN_CPU_LIMIT;
    char *output = arena_strndup(&run.texts, span_of(given->says ? given->says : "ok"));
    run.output = span_of(output);
    for (char *bar = strchr(output, '|'); bar; bar = strchr(bar + 1, '|'))
        *bar = '\0';
    return run;
}

static int enter_a_new_folder(__attribute__((unused)) void **state) {
    static const char *const variables[] = {"CC",   "CXX",  "PYTHON", "JAVAC",
                                            "JAVA", "NODE", "RUSTC",  "GO"};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    folder = make_temp_folder(&memory);
    return chdir(folder);
}

static int remove_the_folder(__attribute__((unused)) void **state) {
    remove_folder(folder);
    arena_free(&memory);
    return 0;
}

// It lasts until the next.
static built_program kept(built_program made) {
    static built_program last;
    arena_free(&last.memory);
    last = made;
    return made;
}

static void prepare(const char *source, const reply *table) {
    write_file(source, span_of("\xef\xbb\xbfthe text"));
    replies = table;
    commands = "";
    request = (build_request){
        language_of(source),    source, arena_printf(&memory, "%s/build", folder), 256, 60,
        .run = run_made_up_tool};
}

#define REPLIES(...) ((const reply[]){__VA_ARGS__, {.exit_status = 0}})
#define NO_REPLIES ((const reply[]){{.exit_status = 0}})

static built_program built(const char *source, const reply *table) {
    prepare(source, table);
    return kept(build_program(&request));
}

static built_program checked(const char *source, build_variant variant, const reply *table) {
    prepare(source, table);
    return kept(build_sanitized_program(&request, variant));
}

static size_t count_in(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST(a_language_is_known_by_its_ending) {
    assert_string_equal(language_of("a.b/F.c")->name, "C");
    assert_string_equal(language_of("F.C")->name, "C++");
    assert_string_equal(language_of("F.PY")->name, "Python");
    assert_null(language_of("F.c/x"));
    assert_string_equal(unsupported_language_of("F.KT"), "Kotlin");
    assert_true(is_source_code("a.hpp") && is_source_code("a.kt") && is_source_code("a.go"));
    assert_false(is_source_code("a.in"));
}

TEST(c_is_built_as_a_judge_builds_it_where_it_lies) {
    built_program made = built("-F.c", NO_REPLIES);
    assert_int_equal(made.outcome, BUILT);
    assert_has(commands, "cc -O2 -DONLINE_JUDGE ");
    assert_has(commands, " -std=gnu11 -x c ./-F.c -x none -o ");
    assert_has(commands, line_of(made.command));
    assert_has(commands, " -Wuninitialized ");
    assert_has(line_of(made.environment), "ONLINE_JUDGE=1");
}

TEST(the_users_flags_may_be_quoted_and_win_over_ours) {
    setenv("CXX",
           "nice g++ -O0 -I\"my dir\" a\\ b 'c\\d' -DN=\"x y\" -UONLINE_JUDGE -std=c++11 -lz -l q "
           "x.a -Werror",
           1);
    built_program made = built("F.cc", REPLIES({{" F.cc"}, 1, .says = "F.cc: error"}));
    assert_int_equal(made.outcome, REJECTED);
    assert_has(commands, "nice g++ -O0 -Imy dir a b c\\d -DN=\"x y\" -UONLINE_JUDGE -std=c++11 ");
    assert_has(commands, "/program -lz -l q x.a -lm");
    assert_int_equal(count_in(commands, " F.cc"), 1);
    assert_lacks(commands, "-O2");
    assert_lacks(commands, "-DONLINE_JUDGE");
    assert_lacks(commands, "-Wformat");
    assert_lacks(commands, "gnu++");

    write_file("it's a compiler", span_of(""));
    setenv("CC", "./it's a compiler", 1);
    built("F.c", NO_REPLIES);
    assert_has(commands, "./it's a compiler -O2 ");
}

TEST(each_dialect_is_tried_and_the_errors_of_the_nearest_are_shown) {
    built_program made = built("F.cc", REPLIES({{"gnu++17"}, 1, .says = "F.cc: error"}));
    assert_true(made.outcome == BUILT && made.variant.standard == 1);

    made = built("F.cc", REPLIES({{" F.cc", "gnu++17"}, 1, .says = "F.cc: error\nerror\nerror"},
                                 {{"gnu++2b"}, 1, .says = "error: no such standard"},
                                 {{" F.cc", "gnu++2a"}, 1, .says = "F.cc: error: near\nerror\n"},
                                 {{" F.cc"}, 1, .says = "F.cc: error: as near\nerror"}));
    assert_int_equal(made.outcome, REJECTED);
    assert_string_equal(made.log.text, "F.cc: error: near\nerror\n");

    made = built("F.rs", REPLIES({{"2021"}, 1, .says = "F.rs: error"}));
    assert_has(commands, "rustc --edition=2024 -O ");
    assert_has(commands, "--cfg ONLINE_JUDGE");
    assert_int_equal(made.outcome, BUILT);
}

TEST(a_tool_that_fails_for_a_reason_of_its_own_is_no_compile_error) {
    built_program made = built("F.c", REPLIES({{"cc"}, 1, .says = "no developer tools\n"}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    assert_has(made.error, "C needs \"cc\", which fails even on the simplest program");
    assert_string_equal(made.log.text, "no developer tools\n");

    made = built("F.c", REPLIES({{" F.c"}, .exit_status = 1}, {{"RUN"}, .says = "not so"}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    made = built("F.c", REPLIES({{" F.c"}, .status = RUN_KILLED}));
    assert_has(made.error, "was ended by signal 9");
    made = built("F.c", REPLIES({{" F.c"}, 1, .seconds = 25}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    assert_has(made.error, "60 s of --build-time");
    made = built("F.c", REPLIES({{" F.c"}, .status = RUN_MEMORY_LIMIT}));
    assert_int_equal(made.outcome, REJECTED);
    assert_int_equal(count_in(commands, " F.c"), 1);
}

TEST(what_another_library_refuses_is_not_the_sources_fault) {
    const char *own_name = "F.cc:1: error: use of undeclared identifier '__lg'";
    assert_int_equal(built("F.cc", REPLIES({{" F.cc"}, 1, .says = own_name})).outcome,
                     TOOLCHAIN_ERROR);
    assert_int_equal(built("F.cc", REPLIES({{" F.cc"}, 1, .says = own_name},
                                           {{"other_library"}, .exit_status = 1}))
                         .outcome,
                     REJECTED);
    assert_int_equal(
        built("F.cc", REPLIES({{" F.cc"}, 1, .says = "F.cc:1: error: 'x'\nnote: '__y'"})).outcome,
        REJECTED);
}

TEST(only_warnings_of_a_bug_in_the_users_files_are_kept) {
    const char *log = "F.c: In function 'main':\n"
                      "F.c:3:9: warning: 'g' is used uninitialized [-Wuninitialized]\n"
                      "    g ^= 1;\n"
                      "F.c:2:5: note: declared here\n"
                      "F.c:4:1: warning: ignoring return value of 'scanf' [-Wunused-result]\n"
                      "/usr/x.h:9:1: warning: in F.c [-Wmaybe-uninitialized]\n"
                      "F.c:5:1: error: expected ';'\n"
                      "    }\n";
    assert_string_equal(built("F.c", REPLIES({{"cc"}, .says = log})).warnings.text,
                        "F.c:3:9: warning: 'g' is used uninitialized [-Wuninitialized]\n");
    assert_string_equal(built("F.c", REPLIES({{" F.c"}, 1, .says = log})).log.text,
                        "F.c: In function 'main':\nF.c:5:1: error: expected ';'\n    }\n");
}

TEST(the_files_that_the_compiler_read_are_noted) {
    make_folders("build/built");
    write_file("build/built/files-read",
               span_of("C:/o: F.cc my\\ $$dir/a\\#.h \\\n /usr/ext/pb_ds/tag.hpp\n"));
    built_program made = built("F.cc", NO_REPLIES);
    assert_int_equal(made.files_read.count, 3);
    assert_string_equal(made.files_read.items[1], "my $dir/a#.h");
    assert_string_equal(line_of(made.source_names), "F.cc F.cc a#.h ");
    assert_true(made.variant.uses_pbds);
}

TEST(the_second_build_has_what_it_says_that_it_has) {
    const reply both = {{"RUN"}, .says = "sanitizers library"};
    built_program made = checked("F.cc", (build_variant){.standard = 1}, REPLIES(both));
    assert_true(made.outcome == BUILT && made.has_sanitizers && made.has_library_checks);
    assert_has(commands, "-fsanitize=address,undefined -fno-sanitize-recover=all");
    assert_has(commands, "-D_GLIBCXX_DEBUG");
    assert_has(commands, "-std=gnu++2b");

    made = checked("F.cc", (build_variant){0}, REPLIES({{"RUN"}, .says = "sanitizers"}));
    assert_true(made.has_sanitizers && !made.has_library_checks);
    checked("F.cc", (build_variant){.uses_pbds = true}, REPLIES(both));
    assert_lacks(commands, "-D_GLIBCXX_DEBUG");
    made =
        checked("F.cc", (build_variant){0}, REPLIES({{"_GLIBCXX_DEBUG"}, .exit_status = 1}, both));
    assert_true(made.outcome == BUILT && made.has_sanitizers);
    assert_has(commands, "-D_GLIBCXX_ASSERTIONS");
}

TEST(a_check_is_left_out_only_if_the_toolchain_lacks_it) {
    const reply lacks_them = {{"-fsanitize"}, .exit_status = 1};
    built_program made =
        checked("F.cc", (build_variant){0}, REPLIES(lacks_them, {{"RUN"}, .says = "library"}));
    assert_true(made.outcome == BUILT && !made.has_sanitizers && made.has_library_checks);
    assert_int_equal(checked("F.c", (build_variant){0}, REPLIES(lacks_them)).outcome, NOT_BUILT);

    made = checked("F.c", (build_variant){0}, REPLIES({{" F.c"}, 1, .says = "killed"}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    assert_string_equal(made.log.text, "killed");
    made = checked("F.cc", (build_variant){0}, REPLIES({{" F.cc"}, .seconds = 61}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    assert_has(made.error, "--build-time");
}

TEST(sanitizers_that_never_start_are_given_up_within_seconds) {
    built_program made = checked("F.c", (build_variant){0},
                                 REPLIES({{"RUN"}, .status = RUN_SANITIZER_DID_NOT_START}));
    assert_int_equal(made.outcome, NOT_BUILT);
    assert_int_equal(count_in(commands, "RUN"), 20);
    checked("F.cc", (build_variant){0},
            REPLIES({{"RUN"}, .status = RUN_SANITIZER_DID_NOT_START, .seconds = 1}));
    assert_int_equal(count_in(commands, "RUN"), 3 + 3); // with them, and then without
    assert_int_equal(count_in(commands, "c++ -Og"), 2);
}

TEST(an_interpreter_runs_as_it_says_that_it_was_started) {
    const char *start = "a banner\nstarted as|A=1|B=2||/real/tool|-O|";
    built_program made = built("F.py", REPLIES({{"check_syntax.py"}, .says = start}));
    assert_has(line_of(made.command), "/real/tool -O ");
    assert_string_equal(line_of(made.environment), "A=1 B=2 ONLINE_JUDGE=1 ");
    assert_string_equal(read_file(&memory, made.copy, 99).text, "the text");
    assert_int_equal(built("F.py", NO_REPLIES).outcome, TOOLCHAIN_ERROR);

    made = built("F.js", REPLIES({{"--check", "copy.cjs"}, .exit_status = 1},
                                 {{"print_invocation.cjs"}, .says = start}));
    assert_has(line_of(made.command), "/real/tool -O --stack-size=250000 --require ");
    assert_has(line_of(made.command), "/copy.mjs ");
    made = built("F.mjs", REPLIES({{"print_invocation.cjs"}, .says = start}));
    assert_has(line_of(made.command), "/F.mjs ");
    built("F.mjs", REPLIES({{"--check", "F.mjs"}, .exit_status = 1}));
    assert_int_equal(count_in(commands, "/F.mjs"), 1);
}

TEST(java_is_compiled_alone_first_and_its_own_tools_name_the_class) {
    const reply finds = {{"enigmatic.Finder"}, .says = "\nclasses:a.Sol\nstarted as||java|"};
    assert_has(built("F.java", NO_REPLIES).error, "\"javac\", which makes no classes");
    make_folders("build/added/enigmatic");
    built_program made = built(
        "F.java",
        REPLIES({{"/F.java"}, 1, .says = "should be declared in a file named Sol.java\n"}, finds));
    assert_has(commands, "/source/Sol.java");
    assert_has(commands, "javac -encoding UTF-8 ");
    assert_has(commands, "java -Xss64m -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ");
    assert_lacks(commands, "-sourcepath");
    assert_has(line_of(made.command), "/built a.Sol ");

    made = built("1 a.java", REPLIES({{"-sourcepath"}, .exit_status = 0},
                                     {{"/Main.java"}, .exit_status = 1}, finds));
    assert_int_equal(made.outcome, BUILT);
    made = built("F.java",
                 REPLIES({{"enigmatic.Finder"}, .says = "\nclasses:A B\nstarted as||java|"}));
    assert_has(made.error, "several classes have a main(): A B");
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    made = built("F.java", REPLIES({{"Finder.java"}, .exit_status = 1}));
    assert_int_equal(made.outcome, TOOLCHAIN_ERROR);
    assert_has(made.error, "\"javac\", which fails even on the simplest program");
}

#define IN_A_FOLDER(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, enter_a_new_folder, remove_the_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_known_by_its_ending),
        IN_A_FOLDER(c_is_built_as_a_judge_builds_it_where_it_lies),
        IN_A_FOLDER(the_users_flags_may_be_quoted_and_win_over_ours),
        IN_A_FOLDER(each_dialect_is_tried_and_the_errors_of_the_nearest_are_shown),
        IN_A_FOLDER(a_tool_that_fails_for_a_reason_of_its_own_is_no_compile_error),
        IN_A_FOLDER(what_another_library_refuses_is_not_the_sources_fault),
        IN_A_FOLDER(only_warnings_of_a_bug_in_the_users_files_are_kept),
        IN_A_FOLDER(the_files_that_the_compiler_read_are_noted),
        IN_A_FOLDER(the_second_build_has_what_it_says_that_it_has),
        IN_A_FOLDER(a_check_is_left_out_only_if_the_toolchain_lacks_it),
        IN_A_FOLDER(sanitizers_that_never_start_are_given_up_within_seconds),
        IN_A_FOLDER(an_interpreter_runs_as_it_says_that_it_was_started),
        IN_A_FOLDER(java_is_compiled_alone_first_and_its_own_tools_name_the_class)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
