// Sorts with a quicksort that has three-way partitioning and a median-of-three pivot. A specially
// ordered input still makes it take quadratic time.
#include <stdio.h>

static int a[300001];

static void swap(int i, int j) {
    int swapped = a[i];
    a[i] = a[j];
    a[j] = swapped;
}

static int median(int x, int y, int z) {
    return (x < y) == (y < z) ? y : (y < x) == (x < z) ? x : z;
}

static void sort(int low, int high) {
    while (low < high) {
        int pivot = median(a[low], a[(low + high) / 2], a[high]);
        int first_equal = low;
        int last_equal = high;
        for (int i = low; i <= last_equal;)
            if (a[i] < pivot)
                swap(first_equal++, i++);
            else if (a[i] > pivot)
                swap(i, last_equal--);
            else
                i++;
        sort(last_equal + 1, high);
        high = first_equal - 1;
    }
}

int main(void) {
    int t = 0, n = 0;
    for (scanf("%d", &t); t > 0 && scanf("%d", &n) == 1; t--) {
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]);
        sort(1, n);
        int rows = 0;
        for (int i = 1; i <= n; i++)
            rows ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(rows ? "YES" : "NO");
    }
}
