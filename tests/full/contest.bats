#!/usr/bin/env bats
# Tests the default problem package, and judges its right and wrong solutions against its tests.
load ../common

PACKAGE=$BATS_FILE_TMPDIR/enigmaticgame

setup_file() {
    ZIP_LEVEL=0 "$ROOT/contest/build-package" enigmatic "$BATS_FILE_TMPDIR" >"$BATS_FILE_TMPDIR/log"
}

# compile SOURCE: Compiles a submission if necessary, and sets `program` to the command that runs it.
compile() {
    program=(./program)
    case $1 in
    *.py) program=(python3 "$1") ;;
    *.java) javac -d . "$1" && program=(java -XX:+UseSerialGC -Xmx128m Solution) ;;
    *.cc) g++ -O2 -w "$1" -o program ;;
    *.c) cc -std=c11 -O2 -w "$1" -o program ;;
    esac
}

# select_tests SOURCE: Sets `tests` to the inputs that a submission must run on, normally all of them.
# A slow or memory-hungry solution would take minutes to reach the test that it is meant to fail. It
# gets only the samples, the small tests and that test.
select_tests() {
    failing_test=$(awk -v file="$(basename "$1")" '$1 == file { print $2 }' "$ROOT/contest/package/wrong-solution-limits")
    if [[ $1 == *.java ]]; then
        # Join all the tests into one, because a JVM takes longer to start than to answer.
        cat "$PACKAGE"/data/*/*.ans >all.ans
        wc -l <all.ans >all.in
        tail -qn +2 "$PACKAGE"/data/*/*.in >>all.in
        tests=(all.in)
    elif [ -z "$failing_test" ]; then
        tests=("$PACKAGE"/data/*/*.in)
    else
        tests=("$PACKAGE"/data/sample/*.in "$PACKAGE"/data/secret/*-small.in "$PACKAGE"/data/secret/*-"$failing_test".in)
    fi
}

# judge SECONDS: Runs `program` on `tests`, and prints the verdict as the package's folders spell it.
judge() {
    for input in "${tests[@]}"; do
        (ulimit -S -t "$1" -s 262144 && exec env time -q -f %M -o memory "${program[@]}") <"$input" >output 2>/dev/null &&
            status=0 || status=$?
        case $status in
        0) [ "$(cat memory)" -le 262144 ] || { echo run_time_error && return; } ;;
        152) echo time_limit_exceeded && return ;; # SIGXCPU
        *) echo run_time_error && return ;;
        esac
        cmp -s output "${input%.in}.ans" || { echo wrong_answer && return; }
    done
    echo accepted
}

# check_submissions VERDICT SECONDS: Every submission in the folder VERDICT must get that verdict.
check_submissions() {
    for file in "$PACKAGE/submissions/$1"/*; do
        echo "$file"
        compile "$file"
        select_tests "$file"
        same "$(judge "$2")" "$1"
    done
}

# Only the slow solutions get the real time limit, so that a slow machine cannot change a verdict.
@test "the right solutions pass every test" {
    same "$(cd "$PACKAGE/submissions/accepted" && LC_ALL=C && echo *)" "Solution.java solution.c solution.cc solution.py"
    cc -std=c11 -pedantic -Wall -Wextra -Werror -fsyntax-only "$ROOT/contest/solution.c"
    check_submissions accepted 30
}

@test "each wrong solution gets the verdict that its folder names" {
    check_submissions wrong_answer 30
    check_submissions run_time_error 30
    check_submissions time_limit_exceeded "$(cat "$PACKAGE/.timelimit")"
}

@test "the secret tests are the inputs of stress, and each has a description" {
    run -0 enigmatic stress --time-limit 30 -- sh -c 'cksum </dev/stdin >>sums; enigmatic /dev/stdin'
    for input in "$PACKAGE"/data/secret/*.in; do
        [ -s "${input%.in}.desc" ]
        cksum <"$input"
    done >expected
    diff expected sums
}

@test "the default build ends with one stress command, which keeps the hacks" {
    same "$(tail -n 1 "$BATS_FILE_TMPDIR/log" | sed 's/.* stress //')" "--time-limit 2 --memory-limit 256 --seed 1 submissions/"
}

@test "Python files have a shebang, and the statement reveals neither the solution nor the source contest" {
    same "$(head -qn 1 "$PACKAGE"/submissions/*/*.py | uniq)" '#!/usr/bin/env python3'
    run -1 grep -iE 'codeforces|assum|nim|xor' "$PACKAGE/problem.txt"
    run -1 grep -riE 'forces|gym|^source' "$PACKAGE"/problem.yaml "$PACKAGE"/problem_statement
}

@test "the notes follow the samples, and exhaustive search confirms what they say" {
    same "$(grep '^==' "$PACKAGE/problem.txt" | tail -n 2)" $'== Sample output 2 ==\n== Notes on the samples =='
    same "$(enigmatic --method search --print move "$PACKAGE/data/sample/1.in" | paste -sd,)" "YES 1 1 1,NO,YES 1 1 2,YES 3 5 2"
    same "$(echo 2  3 1 2 3  4 0 1 2 3 | enigmatic --method search | xargs)" "NO NO"
    # List every position that one move can reach from 3 5 5 8, using the statement's literal rules.
    python3 -c 'print(*{" ".join(map(str, sorted(x - (l <= x < r or x == r and s >> i & 1) for i, x in enumerate((3, 5, 5, 8)))))
        for r in range(1, 10) for l in range(1, r + 1) for s in range(16)} - {"3 5 5 8"}, sep="\n")' >positions
    { wc -l <positions && sed 's/^/4 /' positions; } | enigmatic --method search | paste - positions >verdicts
    same "$(grep NO verdicts)" $'NO\t2 4 4 8'
}

@test "the statement gives the move as two numbered steps, and its example move follows the rules" {
    same "$(grep -oE '^[0-9]\. [A-Za-z]+' "$PACKAGE/problem.txt" | xargs)" "1. Choose 2. Decrease"
    example=$(sed -n '/^For example, suppose/,/^$/p' "$PACKAGE/problem.txt" | tr '\n' ' ')
    [[ $example =~ \"([0-9 ]+)\".*l\ =\ ([0-9]+).*r\ =\ ([0-9]+).*one\ of\ the.*\"([0-9 ]+)\" ]]
    l=${BASH_REMATCH[2]} r=${BASH_REMATCH[3]} left_to_select=1 result=()
    for value in ${BASH_REMATCH[1]}; do
        if ((l <= value && value < r || value == r && left_to_select-- > 0)); then
            value=$((value - 1))
        fi
        result+=("$value")
    done
    same "${result[*]}" "${BASH_REMATCH[4]}"
}

@test "the checkers for DMOJ and oj compare tokens and ignore letter case" {
    printf 'YES\nNO\n' >answer
    dmoj='import checker, sys; sys.exit(not checker.check(open("output", "rb").read(), b"YES\nNO\n", case_position=0))'
    for status_and_output in '0:yes\r\nNo ' '0:YES NO' '1:NO\nYES\n' '1:YESNO' '1:YES' '1:YES NO NO'; do
        printf '%b' "${status_and_output#*:}" >output
        run "-${status_and_output%%:*}" "$BATS_FILE_TMPDIR/oj-checker" /dev/null output answer
        PYTHONPATH=$BATS_FILE_TMPDIR/dmoj/enigmaticgame run "-${status_and_output%%:*}" python3 -B -c "$dmoj"
    done
}

@test "the package's validator accepts every test, and rejects a bad one" {
    compile "$PACKAGE/input_validators/validate.c"
    for input in "$PACKAGE"/data/*/*.in; do
        run -42 ./program <"$input"
    done
    run -43 ./program <<<$'1\n1\n0'
}

@test "the zip and the folders for oj and DMOJ are laid out as judges expect" {
    unzip -q "$PACKAGE.zip"
    diff -r . "$PACKAGE"
    ls problem.yaml .timelimit problem.txt problem_statement/problem.en.tex
    run -1 grep -F "\\" problem.txt
    count=$(find data -name '*.in' | wc -l)
    same "$(find "$BATS_FILE_TMPDIR/tests" -type f | sed 's/.*\.//' | sort | uniq -c | xargs)" "$count in $count out"
    cd "$BATS_FILE_TMPDIR/dmoj/enigmaticgame"
    same "$(grep -oE '[a-z0-9-]+\.(in|out)' init.yml | sort)" "$(find . -name '*.in' -o -name '*.out' | cut -c 3- | sort)"
}
