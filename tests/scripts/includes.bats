#!/usr/bin/env bats
# Tests scripts/check_includes.py on a small project with planted includes.
load ../common

FOLDERS='lib util os input view testdata tester tester/runner tester/toolchain tester/judge tester/report cli'

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    for folder in $FOLDERS lib/deep; do
        mkdir -p "src/$folder"
        touch "src/$folder/a.h"
    done
    mkdir include web
    touch include/enigmatic.h web/json.h src/tester/{tester,result}.h src/tester/runner/run.h
}

check_includes() {
    python3 "$ROOT/scripts/check_includes.py" .
}

# may_include_only FOLDER HEADER...: A file in FOLDER includes every header of the project. All but
# the listed ones must be reported. A folder's name stands for the a.h in that folder.
may_include_only() {
    local folder=$1
    shift
    (cd src && find . -name '*.h' ! -path '*/deep/*' | cut -c 3- | sort) >headers
    sed 's/.*/#include "&"/' headers >"src/$folder/all.c"
    run check_includes
    rm "src/$folder/all.c"
    sed -n 's,.* may not include src/,,p' <<<"$output" >reported
    same "$(grep -vxFf reported headers | sed 's,/a\.h$,,' | sort)" "$(printf '%s\n' "$@" | sort)"
}

# is_reported FILE LINE HEADER
is_reported() {
    printf '#include <stdio.h>\n%s\n' "$2" >"$1"
    run -1 check_includes
    rm "$1"
    has "$output" "$1:2: "
    has "$output" "may not include $3"
}

@test "each folder may include only the folders below it" {
    may_include_only lib lib
    may_include_only util lib util
    may_include_only os lib util os
    may_include_only input lib util os input
    may_include_only view lib util view
    may_include_only testdata lib util os input testdata
    may_include_only cli lib util os input testdata view cli tester/tester.h
}

@test "the parts of the tester share only run.h and result.h" {
    below=(lib util os input testdata)
    may_include_only tester/runner "${below[@]}" tester/runner tester/runner/run.h
    may_include_only tester/toolchain "${below[@]}" tester/toolchain tester/runner/run.h
    may_include_only tester/judge "${below[@]}" tester/judge tester/runner/run.h
    may_include_only tester/report "${below[@]}" tester/report tester/result.h
    may_include_only tester "${below[@]}" tester tester/{runner,toolchain,judge,report,runner/run.h,tester.h,result.h}
}

@test "a wrong include is found however it is written" {
    is_reported src/lib/b.c '#include <os/a.h>' src/os/a.h
    is_reported src/lib/b.c '#include "../os/a.h"' src/os/a.h
    is_reported src/lib/deep/b.h '#include "../../os/a.h"' src/os/a.h
    is_reported src/lib/b.c '#include "lib/../os/a.h"' src/os/a.h
    is_reported src/lib/b.c '#include <../src/os/a.h>' src/os/a.h
    is_reported src/lib/b.c '  #  include"./os/a.h" // a comment' src/os/a.h
    is_reported src/lib/b.c '#define HEADER "os/a.h"' src/os/a.h
    is_reported src/cli/b.c '#include "../../web/json.h"' web/json.h
    is_reported src/tester/judge/b.c '#include "../tester.h"' src/tester/tester.h
    is_reported include/enigmatic.h '#include "lib/a.h"' src/lib/a.h
}

@test "allowed includes pass however they are written" {
    printf '#include %s\n' '<sys/stat.h>' '<enigmatic.h>' '"enigmatic.h"' '"a.h"' '"../lib/deep/a.h"' '<util/a.h>' >src/os/b.c
    echo '// #include "cli/a.h"' >>src/os/b.c
    run -0 check_includes
    same "$output" ""
}

@test "a folder that is not in the table fails" {
    for folder in src/extra src/tester/extra src; do
        mkdir -p $folder
        touch $folder/b.c
        run -1 check_includes
        has "$output" "the folder $folder/ is not in the table"
        rm $folder/b.c
    done
}
