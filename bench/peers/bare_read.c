// The floor: reads the file and does nothing with it.
#include <fcntl.h>
#include <unistd.h>

int main(int argc, char **argv) {
    static char buffer[1 << 16];
    int input = argc > 1 ? open(argv[1], O_RDONLY) : 0;
    ssize_t got;
    do
        got = read(input, buffer, sizeof buffer);
    while (got > 0);
    return got < 0 ? 2 : 0;
}
