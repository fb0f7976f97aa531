#!/usr/bin/env bats
# Tests that each kind of usage error gets a message that names it, and that messages escape the user's text.
load ../common

@test "values without a command point to explain" {
    refuses 'enigmatic explain' 3 5 5 8
    refuses 'enigmatic explain' '[3,' '5]'
    echo 1 1 1 >./3
    same "$(enigmatic 3)" YES
}

@test "explain takes piped values, but does not take counts for values" {
    for text in '1 2 3' '[1, 2, 3]' $'3\n1\n2'; do
        same "$(enigmatic explain <<<"$text")" "$(enigmatic explain 1 2 3)"
    done
    for text in $'3\n1 2 3' $'1\n3\n1 2 3' $'1\n1\n5' $'3\n1,2,3' $'3\r\n[1,2,3]'; do
        run -2 enigmatic explain <<<"$text"
        has "$output" "--input -"
    done
}

@test "an ambiguous text is refused with an example of each reading" {
    for name in explain play; do
        refuses 'the commas may group thousands. Write the ones that you mean, as in "1500 2500" or "1 500 2 500"' $name 1,500 2,500
        refuses 'as in "125500" or "1 25 500"' $name 1,25,500
        refuses '(but 18446744073709551616 is too large: values go up to 18446744073709551615). Write the ones that you mean, as in "18 446 744 73 709 551 616"' \
            $name 18,446,744,073,709,551,616
    done
    run -2 enigmatic explain <<<$'3,00\n5,00'
    has "$output" '"3 5" or "3 0 5 0"'
    refuses 'unmatched bracket' explain '[1 2'
}

@test "explain refuses a pipe at its first error, without waiting for its end" {
    for stream in 'yes 1 | tr -d "\n"' 'yes ,' 'yes x' 'echo "[1, 2]"; yes 3' 'cat /dev/zero' 'seq 99999; yes -- -1'; do
        run -2 bash -c "($stream) 2>&- | enigmatic explain"
    done
    same "$(printf '[1,\xc2\xa0 2, 3],' | while IFS= LC_ALL=C read -r -n 1 byte; do printf %s "$byte"; sleep 0.02; done | enigmatic explain)" \
        "$(enigmatic explain 1 2 3)"
}

@test "a Unicode dash in place of two hyphens is reported by every command" {
    for name in solve explain play gen validate stress; do
        refuses '"–json" starts with a dash' $name –json 1 2
    done
    refuses '"–time-limit" starts with a dash' stress python3 F.py –time-limit 1
    refuses '"−1" has a minus sign' explain −1
}

@test "an error message gives the specific reason" {
    refuses 'at most 1000000' stress --time-limit 1e7 -- true
    refuses '"--s" is ambiguous: it could be --seed or --shrink-time or --save' stress --s 1 -- true
    refuses '"--m" is ambiguous' stress --m -- true
    refuses '--json takes no value' explain --json=yes 1
    refuses 'values up to 2 make two rows' gen --size 4 --max 2 --grundy 3
    refuses '"1<U+202F>2" contains a narrow no-break space' explain $'1\xe2\x80\xaf'2
    refuses 'special space' explain $'1\xe3\x80\x802'
}

@test "control characters from an argument or a tested program are escaped" {
    text=$'a\x9b\xc2\x9b\xe2\x80\xaeя'
    refuses 'a\x9b\xc2\x9b\xe2\x80\xaeя' solve "$text"
    run -1 enigmatic stress -- sh -c "echo $text; echo $text >&2; exit 1"
    same "$(grep -c -F 'a\x9b\xc2\x9b\xe2\x80\xaeя' <<<"$output")" 2
    run -1 env LC_ALL=C grep -a -e $'\x9b' -e $'\xe2\x80\xae' <<<"$output"
}
