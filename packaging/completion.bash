# Bash completion for enigmatic. Where this function suggests nothing, bash suggests file names.
_enigmatic() {
    local current=$2 previous=$3 words='' rules='--game --misere --help' i
    COMPREPLY=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        [[ ${COMP_WORDS[i]} == -- ]] && return # what follows is the command under test
    done
    case $previous in
    --game) words='enigmatic staircase' ;;
    --print) words='verdict grundy move' ;;
    --method) words='formula search' ;;
    --first) words='human computer' ;;
    --answer) words='yes no mixed' ;;
    --shape)
        words='uniform few equal consecutive sorted reversed skewed limits high-bits low-bits gcc-hash'
        words+=' python-dict python-set quicksort-hoare quicksort-lomuto quicksort-front quicksort-3way'
        words+=' sparse-hash reserved-hash java-sort'
        ;;
    *)
        if [[ $current == -* ]]; then
            case ${COMP_WORDS[1]} in
            explain) words="--input --case --json --svg $rules" ;;
            play) words="--first --seed $rules" ;;
            gen) words="--seed --cases --size --max --shape --buckets --answer --grundy $rules" ;;
            validate) words='--help' ;;
            stress) words="--seed --time-limit --memory-limit --input --max-size --max --shrink-time --build-time --save --allow-read --jobs --no-hacks --json --csv --verbose $rules" ;;
            *) words="--print --method --threads $rules" ;;
            esac
            ((COMP_CWORD == 1)) && words+=' --version'
        elif ((COMP_CWORD == 1)); then
            words='solve explain play gen validate stress'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _enigmatic enigmatic
