// Solves Codeforces gym 105805 F, "Enigmatic Game".
//
// Sort the values and draw them as columns of cells. A move shortens exactly one row, by any
// amount, so the game is Nim with the rows as heaps. Alice wins unless the row lengths xor to 0.
// There are a[i] - a[i-1] rows of length n - i, and two rows of equal length cancel each other.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int cases = 0;
    std::cin >> cases;
    for (; cases > 0; cases--) {
        int n = 0;
        std::cin >> n;
        std::vector<int> a(n);
        for (int &value : a)
            std::cin >> value;
        std::sort(a.begin(), a.end());
        int rows = 0;
        int previous = 0;
        for (int value : a) {
            if ((value - previous) % 2 == 1)
                rows ^= n;
            previous = value;
            n--;
        }
        std::cout << (rows != 0 ? "YES\n" : "NO\n");
    }
}
