// Writes and parses the text of a move, for any game.
#include "lib/game/notation.h"

#include "lib/text/decimal.h"
#include "lib/text/number_list.h"

uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t index) {
    const void *member = (const char *)move + game->fields[index].offset;
    return *(const uint64_t *)member;
}

static void set_move_field(const nim_game *game, enig_move *move, size_t index, uint64_t value) {
    void *member = (char *)move + game->fields[index].offset;
    *(uint64_t *)member = value;
}

char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]) {
    for (size_t i = 0; i < game->field_count; i++) {
        if (i > 0)
            *out++ = ' ';
        out = write_decimal(out, enig_move_field(game, move, i));
    }
    return out;
}

// Recognises the 000 of "1,000", which must not be read as a separate number.
static bool is_thousands_group(listed_number number) {
    if (number.gap == GAP_NARROW)
        return true;
    return number.gap == GAP_COMMA && has_leading_zero(number) && number.digits.length == 3;
}

bool enig_read_move(const nim_game *game, span text, enig_move *move) {
    enig_move result = {.count = 1};
    list_reader list = enig_list_open(text);
    listed_number number;
    while (enig_list_next(&list, &number)) {
        if (list.count > game->field_count || is_thousands_group(number))
            return false;
        set_move_field(game, &result, list.count - 1, number.value);
    }
    if (list.error || list.count < game->field_count)
        return false;
    *move = result;
    return true;
}
