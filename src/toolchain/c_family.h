// What the two builds of a C or C++ source share.
#ifndef TOOLCHAIN_C_FAMILY_H
#define TOOLCHAIN_C_FAMILY_H

#include "toolchain/tools.h"

typedef struct {
    const char *variable;
    const char *usual_compiler;
    const char *copy; // MinGW opens only names in the system's own alphabet
    bool has_library_checks;
} c_dialect;

// The compiler lists here the headers that the ordinary build has read.
#define HEADERS_READ "headers-read"

// `flags` come after the usual ones, and may name further sources.
bool compile_c_family(build *self, const c_dialect *dialect, const char *source,
                      const char *optimisation, argument_list flags, const char *program);

void build_with_sanitizers(build *self, const c_dialect *dialect);

#endif
