#!/usr/bin/env bats
load common

@test "a whole game, with mistakes, a hint and an undo" {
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

@test "quit and the end of the input both leave cleanly" {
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

@test "a very long line is one illegal move" {
    run -0 enigmatic play 1 < <(printf '%5000s1 1 1\n' 7)
    same "$(grep -c 'Not a legal move' <<<"$output")" 1
}
