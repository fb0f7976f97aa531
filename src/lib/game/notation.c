#include "lib/game/notation.h"

#include "lib/text/decimal.h"
#include "lib/text/number_list.h"

uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t field) {
    const void *number = (const char *)move + game->fields[field].offset;
    return *(const uint64_t *)number;
}

static void set_move_field(const nim_game *game, enig_move *move, size_t field, uint64_t value) {
    void *number = (char *)move + game->fields[field].offset;
    *(uint64_t *)number = value;
}

char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]) {
    for (size_t field = 0; field < game->field_count; field++) {
        if (field > 0)
            *out++ = ' ';
        out = write_decimal(out, enig_move_field(game, move, field));
    }
    return out;
}

bool enig_read_move(const nim_game *game, span text, enig_move *move) {
    enig_move read = {.count = 1};
    list_reader list = enig_list_open(text);
    for (listed_number each; enig_list_next(&list, &each);) {
        bool is_a_group = each.gap == GAP_COMMA && is_padded(each) && each.digits.length == 3;
        if (list.count > game->field_count || is_a_group || each.gap == GAP_NARROW)
            return false;
        set_move_field(game, &read, list.count - 1, each.value);
    }
    if (list.problem || list.count < game->field_count)
        return false;
    *move = read;
    return true;
}
