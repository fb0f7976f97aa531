// The message for each enig_status.
#include "enigmatic.h"

const char *enig_status_text(enig_status status) {
    switch (status) {
    case ENIG_OK:
        return "success";
    case ENIG_BAD_ARGUMENT:
        return "bad argument";
    case ENIG_OUT_OF_MEMORY:
        return "out of memory";
    case ENIG_OVER_BUDGET:
        return "the position is too large for exhaustive search";
    case ENIG_ENDLESS_GAME:
        return "the rules allow a game that never ends";
    case ENIG_MOVE_MALFORMED:
        return "the move's numbers are out of order or out of range";
    case ENIG_MOVE_LACKS_VALUES:
        return "the array does not contain the values that the move needs";
    case ENIG_MOVE_LOWERS_NOTHING:
        return "the move does not lower any value";
    case ENIG_MOVE_BLOCKED:
        return "the value would go below its left neighbour";
    case ENIG_MOVE_UNREADABLE:
        return "the text cannot be parsed as a move";
    case ENIG_NO_MOVE:
        return "the game is over";
    case ENIG_RULES_FAILED:
        return "the move generator failed";
    }
    return "unknown status";
}
