#include "game/notation.h"

#include "text/array.h"
#include "text/decimal.h"

uint64_t enig_move_field(const nim_game *game, const enig_move *move, size_t field) {
    const void *number = (const char *)move + game->fields[field].offset;
    return *(const uint64_t *)number;
}

static void set_move_field(const nim_game *game, enig_move *move, size_t field, uint64_t value) {
    void *number = (char *)move + game->fields[field].offset;
    *(uint64_t *)number = value;
}

char *enig_write_move(const nim_game *game, const enig_move *move, char out[ENIG_MOVE_TEXT_SIZE]) {
    // Every load comes first, or it would wait for the digits before it to find their place.
    bool has_third = game->field_count > 2;
    uint64_t first = enig_move_field(game, move, 0);
    uint64_t second = enig_move_field(game, move, 1);
    uint64_t third = enig_move_field(game, move, 2);
    out = write_decimal(out, first);
    *out++ = ' ';
    out = write_decimal(out, second);
    if (has_third) {
        *out++ = ' ';
        out = write_decimal(out, third);
    }
    return out;
}

bool enig_read_move(const nim_game *game, span text, enig_move *move) {
    uint64_t numbers[MOST_MOVE_FIELDS];
    if (enig_read_array(text, numbers, MOST_MOVE_FIELDS).count != game->field_count)
        return false;
    *move = (enig_move){.count = 1};
    for (size_t field = 0; field < game->field_count; field++)
        set_move_field(game, move, field, numbers[field]);
    return true;
}
