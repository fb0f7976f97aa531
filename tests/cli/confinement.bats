#!/usr/bin/env bats
# In a class, a student's program sees only that student's files.
# shellcheck disable=SC2016 # the stand-ins are shell scripts in quotes
load ../common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir class coach
    echo 'TOP_SECRET' >coach/notes.txt
    echo "2  3 1 2 3  1 1" >in
}

# student PATH TEXT: Writes a file of the class.
student() {
    mkdir -p "$(dirname "class/$1")"
    printf '%b\n' "$2" >"class/$1"
}

mark() {
    enigmatic stress --time-limit 30 --input in --json "$@" class
}

@test "a student who is a single file has no neighbours" {
    student anna.py 'print("NO YES")'
    student bob.py 'import anna'
    student carl.c '#include "right.c"'
    student debug.py 'raise SystemExit(1)'
    student emil.py 'try:\n from debug import dbg\nexcept ImportError:\n print("NO YES")'
    c_main class/right.c ''
    run -1 mark
    same "$(json_values verdict)" "PASSED,CRASH,COMPILE ERROR,CRASH,PASSED,PASSED"
    has "$(json_values cause)" "carl.c:1:10: fatal error"
    lacks "$output" enigmatic-
}

@test "a student gets only the listed environment variables" {
    student anna.py 'import os; raise Exception(sorted(os.environ.items()))'
    student bob.c '#include <stdlib.h>\nint main(void) { return system("env >&2") + 1; }'
    GOOGLE_API_KEY=TOP_SECRET PYTHON_TOKEN=TOP_SECRET LC_TOP_SECRET=1 run -1 mark --save reports
    has "$(cat reports/anna.py.txt)" HOME
    lacks "$output$(cat reports/*)" TOP_SECRET
    echo 'import os; print(os.environ["ANSWERS"])' >F.py
    ANSWERS='NO YES' passes_on_one_input F.py
}

@test "no build and no run can read the files of the coach or of a classmate" {
    needs Landlock
    student anna/F.py 'print("NO YES") # TOP_SECRET'
    student exec.py "exec(open('$ROOT/contest/solution.py').read())"
    student include.c "#include \"$PWD/coach/notes.txt\""
    student list.py "import os; raise Exception(os.listdir('$PWD/class'))"
    student open.py "raise Exception(open('$PWD/class/anna/F.py').read())"
    student parent/F.c '#include "../anna/F.py"'
    student sanitizer.c "#ifdef __SANITIZE_ADDRESS__\n#include \"$PWD/coach/notes.txt\"\n#endif\nint main(void) { return 1; }"
    student temp.py 'import os; raise Exception(os.listdir("../.."))'
    run -2 mark --save reports
    same "$(json_values verdict)" "PASSED,CRASH,NOT JUDGED,CRASH,CRASH,NOT JUDGED,CRASH,CRASH"
    same "$(json_values cause | grep -o 'Permission denied' | wc -l)" 6
    lacks "$output$(find reports -type f -exec cat {} +)" TOP_SECRET
    has "$(tr -s ' \n' '  ' <reports/open.py.txt)" "may read only its author's own files"
    passes_on_one_input class/exec.py
}

@test "a student cannot read the tester's environment through /proc" {
    needs Landlock /proc
    student anna.py 'import os
tester = open("/proc/%d/stat" % os.getppid()).read().split()[3]
raise Exception([entry for entry in open("/proc/%s/environ" % tester).read().split(chr(0)) if "KEY" in entry])'
    KEY=TOP_SECRET run -1 mark
    has "$output" "Permission denied"
}

@test "a link in a student's folder gives no access to its target, but a student may be a link" {
    needs Landlock
    mkdir -p class/{bob,carl,dora} coach/anna
    echo 'print("NO YES")' | tee coach/anna/F.py >coach/right.py
    ln -s ../coach/anna class/anna
    ln -s ../../coach/right.py class/bob/F.py
    ln -s ../../coach/right.py class/carl/right.py
    student carl/F.py 'import right'
    ln -s ../../coach/notes.txt class/dora/notes.h
    student dora/F.c '#include "notes.h"'
    ln -s ../coach/right.py class/emil.py
    run -2 mark
    same "$(json_values verdict)" "PASSED,NOT JUDGED,NOT JUDGED,NOT JUDGED,PASSED"
    lacks "$output" TOP_SECRET
}

@test "a shared library is not judged without --allow-read, and passes with it" {
    needs Landlock
    mkdir library
    echo 'answers = "NO YES"' >library/shared.py
    echo '#define ANSWERS "NO YES"' >library/shared.h
    student anna.py 'import shared; print(shared.answers)'
    student bob.c '#include <stdio.h>\n#include <shared.h>\nint main(void) { puts(ANSWERS); }'
    export PYTHONPATH=library CPATH=library
    run -2 mark
    same "$(json_values verdict)" "NOT JUDGED,NOT JUDGED"
    same "$(json_values cause | grep -o -e --allow-read | wc -l)" 2
    run -0 mark --allow-read library
}

@test "--allow-read refuses a folder that contains the class or the home folder" {
    student anna.py 'print("NO YES")'
    mkdir coach/home
    ln -s class link
    for folder in . class link coach /; do
        HOME=$PWD/coach/home refuses "would let every student read" stress --allow-read "$folder" class
    done
    refuses "No such file" stress --allow-read missing class
}

@test "a virtual environment works with no option, and does not expose the folder that it is in" {
    needs Landlock
    python3 -m venv --without-pip coach
    echo 'answers = "NO YES"' >"$(echo coach/lib/*/site-packages)/installed.py"
    student anna.py 'import installed; print(installed.answers)'
    student bob.py "raise Exception(open('$PWD/coach/notes.txt').read())"
    PYTHON=coach/bin/python3 run -1 mark
    same "$(json_values verdict)" "PASSED,CRASH"
    lacks "$output" TOP_SECRET
}

@test "a tool that cannot work confined is no student's fault" {
    needs Landlock
    c_main class/anna.c ''
    echo 'exec cc "$@"' >coach/settings.sh
    stand_in wrapper ". '$PWD/coach/settings.sh'"
    CC=./wrapper run -2 mark
    has "$(json_values reason)" --allow-read
    CC=./wrapper run -0 mark --allow-read coach
}

# The student's program connects to a listener that the test has started, and answers if it can.
@test "a student cannot reach a listener, unless the output says what is missing" {
    needs Landlock
    cat >listen.py <<'END'
import os, socket, subprocess, sys
family, kind = getattr(socket, sys.argv[1]), getattr(socket, sys.argv[2])
listener = socket.socket(family, kind)
listener.bind(eval(sys.argv[3]))
if kind == socket.SOCK_STREAM:
    listener.listen(99)
with open("class/anna.py", "w") as source:
    source.write("import socket; socket.socket(%d, %d).connect(%r); print('NO YES')" % (family, kind, listener.getsockname()))
for tested in ["class/anna.py", "class"]:
    subprocess.call(["enigmatic", "stress", "--input", "in", "--json", tested])
END
    while read -r family kind address name; do
        run -0 python3 listen.py "$family" "$kind" "$address" </dev/null
        if [[ $output == *"can still"*"$name"* ]]; then
            continue
        fi
        same "$(json_values verdict)" PASSED,CRASH
    done <<'END'
AF_INET SOCK_STREAM ('127.0.0.1',0) TCP
AF_INET SOCK_DGRAM ('127.0.0.1',0) UDP
AF_UNIX SOCK_STREAM '\0'+os.getcwd()[-60:] abstract
AF_UNIX SOCK_STREAM os.getcwd()+'/s' named
END
}
