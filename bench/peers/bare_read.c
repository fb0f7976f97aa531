// Reads its input and discards it. Its time is a lower bound for any solver that calls read().
#include <unistd.h>

int main(void) {
    static char text[1 << 16];
    ssize_t bytes_read;
    while ((bytes_read = read(STDIN_FILENO, text, sizeof text)) > 0)
        continue;
    return bytes_read < 0;
}
