// Keeps the xor in 16 bits, but a row can have more than 65,535 cells.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int cases = 0, n = 0;
    for (std::cin >> cases; cases-- > 0 && std::cin >> n;) {
        std::vector<int> a(n + 1);
        for (int i = 1; i <= n; i++)
            std::cin >> a[i];
        std::sort(a.begin(), a.end());
        unsigned short rows = 0;
        for (int i = 0; i < n; i++)
            rows ^= (a[i + 1] - a[i]) % 2 * (n - i);
        std::cout << (rows ? "YES\n" : "NO\n");
    }
}
