// The version of the library that is linked, which may differ from the header's.
#include "enigmatic.h"

const char *enig_version(void) {
    return ENIG_VERSION;
}
