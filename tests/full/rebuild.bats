#!/usr/bin/env bats
# Tests that neither a rebuild of the problem package nor `make clean` loses a file that the coach
# added or changed.
# shellcheck disable=SC2016 # the stand-in expands its own variables
load ../common
unset MAKEFLAGS

FILE_MANAGER_FILES=(.DS_Store ._problem.yaml .localized $'Icon\r' Thumbs.db thumbs.db ehthumbs_vista.db desktop.ini
    Desktop.ini Thumbs.db:encryptable solution.c:Zone.Identifier .directory)

# build_package [handouts]
build_package() {
    SEED=2 "$ROOT/contest/build-package" "$BATS_FILE_TMPDIR/enigmatic" out "$@"
}

# The real tests take 150 MB, so a stand-in for write_tests writes one small test. If the file
# during-build exists, the stand-in also runs that script.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    ln -s "$(command -v enigmatic)" enigmatic
    stand_in write_tests 'printf "1\n1\n1\n" >"$1/001-small.in"; [ ! -e during-build ] || sh during-build'
    build_package handouts
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -R "$BATS_FILE_TMPDIR/out" .
}

# Runs `make clean` in a made-up checkout, whose build/package is a copy of out.
make_clean() {
    rm -rf checkout
    mkdir -p checkout/build
    ln -s "$ROOT/Makefile" "$ROOT/contest" "$ROOT/scripts" checkout
    cp -RP out checkout/build/package
    make -s -C checkout clean
}

# names_files FILE...: The last command must have listed exactly these files.
names_files() {
    same "$(sed -n 's/^  //p' <<<"$output")" "$(printf '%s\n' "$@" | LC_ALL=C sort)"
    has "$output" "Move or delete these files"
}

# clean_is_refused FILE...: `make clean` must fail, name exactly these files, and delete nothing.
clean_is_refused() {
    run -2 make_clean
    names_files "$@"
    same "$(cd checkout/build/package && find . | sort)" "$(cd out && find . | sort)"
}

# is_refused FILE...: `make clean` and both kinds of build must fail, name exactly these files, and
# change nothing.
is_refused() {
    clean_is_refused "$@"
    before=$(tar -cf - out/* out/.written-file[s] 2>/dev/null | cksum)
    for kind in "" handouts; do
        run -2 build_package $kind
        names_files "$@"
    done
    same "$(tar -cf - out/* out/.written-file[s] 2>/dev/null | cksum)" "$before"
}

# add_file_manager_files FOLDER...: Adds them to each folder and to its subfolders.
add_file_manager_files() {
    find "$@" -type d | while read -r folder; do
        (cd "$folder" && touch "${FILE_MANAGER_FILES[@]}")
    done
}

@test "an unchanged package is rebuilt, and other files in its folder are kept" {
    echo mine >out/notes.txt
    TIME_LIMIT=1 build_package
    TIME_LIMIT=3 build_package handouts
    same "$(cat out/enigmaticgame/.timelimit out/notes.txt | xargs)" "3 mine"
}

@test "the variables that configure cd, grep and zip do not change the package" {
    # Relative paths, as the Makefile gives them. A folder of each name is also on CDPATH.
    ln -s "$ROOT/contest" .
    mkdir -p mine elsewhere/{out/tests,contest,mine}
    echo 1 1 1 >mine/1.in
    for cdpath in . "$PWD/elsewhere"; do
        CDPATH=$cdpath GREP_OPTIONS=--color=always ZIP=-j ZIPOPT=-m SEED=2 TESTS=mine \
            contest/build-package "$BATS_FILE_TMPDIR/enigmatic" out handouts
        unzip -qo out/enigmaticgame.zip -d unzipped
        diff -r unzipped out/enigmaticgame
        CDPATH=$cdpath contest/check-before-clean out
    done
}

@test "a change to any file of the package is refused" {
    mapfile -t files < <(cd out && find . -type f ! -name .written-files | cut -c 3-)
    has "${files[*]}" enigmaticgame.zip
    has "${files[*]}" editorial.pdf
    for file in "${files[@]}"; do
        echo edited >>"out/$file"
    done
    is_refused "${files[@]}"
}

@test "an edit that keeps the size and the time of a file is refused, until the file is moved" {
    statement=enigmaticgame/problem_statement/problem.en.tex
    cp -p out/$statement original
    sed 's/Alice/Carol/' original >out/$statement
    touch -r original out/$statement
    is_refused $statement
    mv out/$statement mine.tex
    build_package
    cmp original out/$statement
}

@test "an added file is refused, whatever its name, place or type" {
    files=(enigmaticgame/submissions/accepted/mine.py 'enigmaticgame/data/secret/group 1/[a]*\n.in'
        dmoj/other/.hidden tests/Тест.out new-hashes)
    for file in "${files[@]}"; do
        mkdir -p "$(dirname "out/$file")"
        touch "out/$file"
    done
    cp out/tests/sample-1.in out/tests/copy.in
    mkfifo out/tests/pipe
    ln -s nowhere out/dmoj/link
    mv out/statement.pdf .
    ln -s ../statement.pdf out/statement.pdf
    is_refused "${files[@]}" tests/copy.in tests/pipe dmoj/link statement.pdf
}

@test "a package without a record, as version 1.3.0 wrote it, is refused" {
    rm out/.written-files
    mapfile -t files < <(cd out && find . -type f | cut -c 3-)
    is_refused "${files[@]}"
    has "$output" "has no record"
}

@test "a file that is saved during the build is kept" {
    echo 'echo mine >out/tests/late.in' >during-build
    run -2 build_package
    has "$output" tests/late.in
    same "$(cat out/tests/late.in)" mine
}

@test "a file or folder that cannot be read stops the build and make clean" {
    needs util-linux
    for path in out/oj-checker out/dmoj/enigmaticgame; do
        chmod 000 $path
        SEED=2 run -2 as_a_user "$ROOT/contest/build-package" "$BATS_FILE_TMPDIR/enigmatic" out
        chmod 755 $path
        has "$output" "cannot read every file in out"
        chmod 000 $path
        run -2 as_a_user "$ROOT/contest/check-before-clean" out
        chmod 755 $path
        has "$output" "cannot read every file in out"
    done
}

@test "default tests that differ from the committed hashes are refused, and do not block the next build" {
    run -2 "$ROOT/contest/build-package" "$BATS_FILE_TMPDIR/enigmatic" out
    has "$output" "copy out/new-hashes"
    build_package
    [ ! -e out/new-hashes ]
}

@test "make clean deletes an unchanged package, even after a killed build or with invalid settings" {
    mkdir out/.staging
    touch out/.staging/hashes
    rm out/tests/sample-1.in
    SEED=x TESTS=missing make_clean
    [ ! -e checkout/build ]
}

@test "make clean also names the files beside the package, which a build would keep" {
    files=(notes.txt -n .hidden bapc/enigmaticgame/problem.yaml)
    mkdir -p out/bapc/enigmaticgame
    (cd out && touch -- "${files[@]}")
    clean_is_refused "${files[@]}"
}

@test "a record in the format of version 1.4.0 is recognised" {
    rm -r out
    mkdir -p out/tests
    echo YES >out/tests/sample-1.out
    touch out/tests/.DS_Store
    (cd out && sha256sum tests/sample-1.out >.written-files)
    make_clean
    build_package
}

@test "what a file manager adds to the package stops neither a build nor make clean" {
    add_file_manager_files out
    make_clean
    build_package
}

@test "a file whose name only resembles a file manager's is refused" {
    files=(tests/my.DS_Store tests/Thumbs.db.in tests/_a.in tests/Icons tests/._folder/a.in tests/.directory/a.in)
    mkdir out/tests/{._folder,.directory}
    (cd out && touch "${files[@]}")
    ln -s nowhere out/tests/desktop.ini
    is_refused "${files[@]}" tests/desktop.ini
}

@test "what a file manager adds to the sources, to TESTS or during the build is neither zipped nor reported" {
    expected=$(unzip -Z1 out/enigmaticgame.zip | grep -vx problem.pdf | sort)
    cp -R "$ROOT/contest" .
    ln -s "$ROOT/src" .
    mkdir mine
    echo 1 1 1 >mine/1.in
    add_file_manager_files contest mine
    echo 'touch out/.staging/enigmaticgame/data/.DS_Store' >during-build
    SEED=2 TESTS=mine run -0 contest/build-package "$BATS_FILE_TMPDIR/enigmatic" out
    lacks "$output" "not used"
    same "$(unzip -Z1 out/enigmaticgame.zip | sort)" "$expected"
    diff -r out/enigmaticgame/submissions "$BATS_FILE_TMPDIR/out/enigmaticgame/submissions"
}
