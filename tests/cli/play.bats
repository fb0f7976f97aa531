#!/usr/bin/env bats
# Tests of `enigmatic play`.
load ../common

@test "a whole game with illegal moves, a hint and an undo matches the golden file" {
    printf '%s\n' undo 'nonsense' '9 9 1' '2 1 1' '2 2 1' UNDO hint '1 1 1' '2, 2, 2' '1 1 1' help '1 1 1' |
        enigmatic play 1 2 2 | diff "$ROOT/tests/golden/play.txt" -
}

@test "the computer may begin, and wins when it can" {
    run -0 enigmatic play --first computer 1 1 </dev/null
    has "$output" "You cannot move. I win."
    run -0 enigmatic play --first computer --misere --game staircase 5 <<<"1 0"
    has "$output" "I play 5 1"
    has "$output" "I cannot move. I win."
}

@test "the rules that are shown match --misere and --game" {
    has "$(enigmatic play 1 </dev/null)" "The player who cannot move loses."
    run -0 enigmatic play --misere --game staircase 3 </dev/null
    has "$output" "The player who cannot move wins."
    has "$output" "Your move (from to):"
}

@test "undo does not take back the computer's opening move" {
    run -0 enigmatic play --first computer 3 5 5 8 <<<$'undo\n8 8 1\nundo\nundo'
    same "$(grep -c 'There is nothing to undo' <<<"$output")" 2
    same "$(grep '^Position' <<<"$output" | tail -n 1)" "Position: 2 4 4 8"
}

@test "quit and the end of the input both end the game with status 0" {
    run -0 enigmatic play 3 <<<$'quit\r'
    same "${lines[-1]}" Goodbye.
    run -0 enigmatic play </dev/null
    same "${lines[-1]}" Goodbye.
}

@test "a random start can be won" {
    for seed in 1 2 3 4 5; do
        has "$(enigmatic play --seed $seed <<<hint)" $'\nPlay '
        has "$(enigmatic play --seed $seed --first computer --misere <<<hint)" $'\nPlay '
    done
}

@test "an unknown word points to help" {
    for word in q rules '?' 'hint please' 'l r k'; do
        has "$(enigmatic play 1 <<<"$word")" "Type help"
    done
}

@test "an illegal move is explained with its own numbers" {
    run -0 enigmatic play 2 4 <<<$'9 9 1\n2 4 2\n4 4'
    has "$output" "Not a legal move: no value is equal to 9."
    has "$output" "Not a legal move: fewer than 2 values are equal to 4."
    has "$output" "Not a legal move: a move is three whole numbers."
    has "$(enigmatic play 2 4 <<<'[7, 7, 1]')" "Not a legal move: no value is equal to 7."
    has "$(enigmatic play --game staircase 2 4 <<<'3 2')" "Not a legal move: no value is equal to 3."
}

@test "the greeting and every sentence of a game fit 80 columns" {
    for rules in "" "--misere" "--game staircase" "--game staircase --misere"; do
        for values in "1 1" "3 5 5 8" "1000000000" "100000000 300000001 500000003 1000000000"; do
            for first in human computer; do
                # shellcheck disable=SC2086 # each expansion is several arguments
                enigmatic play $rules --first $first $values <<<$'hint\nq\n0 0 0\n1 1 1\nhelp' >game
                same "$(awk 'length > 80' game)" ""
            done
        done
    done
}

@test "a very long line is one illegal move" {
    run -0 enigmatic play 1 < <(printf '%5000s1 1 1\n' 7)
    same "$(grep -c 'Not a legal move' <<<"$output")" 1
}

@test "a line of over 65536 bytes is refused, even if it never ends" {
    needs GNU-utilities
    run -0 enigmatic play 1 < <(printf '%65536s\n' '1 1 1')
    has "$output" "You win."
    run -2 enigmatic play 1 < <(printf '%65537s\n' '1 1 1')
    run -2 timeout 100 enigmatic play </dev/zero
    same "${lines[-1]}" "enigmatic: <stdin>: a line is longer than 65536 bytes, so it cannot be a move"
}

@test "why explains the position, and a hint gives its reason" {
    run -0 enigmatic play 3 5 5 8 <<<$'why\nhint\n3 3 1\nwhy\nhint'
    has "$output" "The xor is not 0: the player to move wins."
    has "$output" "The xor of all the heaps is 5, and 4 xor 5 = 1, so cut a row of 4 to 1."
    has "$output" "The xor is 0: the player to move loses."
    has "$output" "The xor is 0, and every move changes it."
    lacks "$output" "Not a legal"
}

@test "the end says where the win was thrown away, and only if it was" {
    run -0 enigmatic play 1 1 <<<"1 1 1"
    has "$(xargs <<<"$output")" "at move 1, from 1 1. That move was to take 1 from 1 value equal to 1 (1 1 1)."
    has "$output" "The move that keeps the win is to take 1 from 2 values equal to 1 (1 1 2)."
    run -0 enigmatic play 2 <<<"2 2 1"
    has "$output" "it was lost from the start"
    run -0 enigmatic play 1 2 2 <<<$'2 2 1\nundo\n1 1 1\n2 2 2\n1 1 2\n1 1 1'
    lacks "$output" "thrown away"
}

# follow_the_hints ARGUMENT...: asks for a hint on every turn, plays that move, and prints the game.
follow_the_hints() {
    local is_player_turn=true
    coproc timeout 100 enigmatic play "$@"
    exec {from_game}<&"${COPROC[0]}" {to_game}>&"${COPROC[1]}"
    while IFS= read -r line <&"$from_game"; do
        echo "$line"
        case $line in
        "I play"*)
            is_player_turn=true
            ;;
        Position:*)
            # The game may have ended by now. The subshell then takes the SIGPIPE.
            if $is_player_turn; then (echo hint >&"$to_game") 2>&- || true; fi
            ;;
        "Play "*)
            is_player_turn=false
            line=${line#Play }
            echo "${line%%:*}" >&"$to_game"
            ;;
        esac
    done
}

@test "the computer does not drag out a game that it is losing" {
    needs GNU-utilities
    for rules in "" "--misere" "--game staircase"; do
        # shellcheck disable=SC2046,SC2086 # each expansion is several arguments
        follow_the_hints $rules $(enigmatic gen $rules --size 50 --max 59 --answer yes | tail -n 1) >game
        has "$(cat game)" "You win."
        [ "$(grep -c "^I play" game)" -le 59 ]
    done
}

@test "a long series of forced moves is not played out" {
    run -0 enigmatic play 0 1000000000
    has "$output" "All the remaining moves are forced: 1,000,000,000 cells go one at a time."
    has "$output" $'\nI win.'
    run -0 enigmatic play --misere --game staircase 1 1 1 1 1 1
    has "$output" $'\nYou win.'
}
