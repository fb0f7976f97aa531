package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases, n int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		fmt.Fscan(in, &n)
		a := make([]int, n+1)
		for i := 1; i <= n; i++ {
			fmt.Fscan(in, &a[i])
		}
		sort.Ints(a)
		rows := 0
		for i := 1; i <= n; i++ {
			rows ^= (a[i] - a[i-1]) % 2 * (n + 1 - i)
		}
		fmt.Println(map[bool]string{true: "YES", false: "NO"}[rows != 0])
	}
}
