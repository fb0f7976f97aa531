// Exits with 0 if this machine can run the code path that its argument names. Otherwise it exits
// with 77, which CTest reports as a skipped test.
#include "lib/base/cpu.h"

#include <string.h>

int main(int argc, char **argv) {
    for (cpu_path path = CPU_PLAIN; argc == 2 && path <= enig_cpu_path(); path++)
        if (strcmp(argv[1], enig_cpu_names[path]) == 0)
            return 0;
    return 77;
}
