// Solves Codeforces gym 105805 F, "Enigmatic Game".
//
// Sort the values and draw them as columns of cells. A move shortens exactly one row, by any
// amount, so the game is Nim with the rows as heaps. Alice wins unless the row lengths xor to 0.
// There are a[i] - a[i-1] rows of length n - i, and two rows of equal length cancel each other.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.Random;

public class Solution {
    private static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    private static final Random RANDOM = new Random();

    private static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }

    // Up to Java 13, Arrays.sort is a quicksort that takes quadratic time on a specially ordered
    // input. Shuffling first prevents that hack.
    private static void shuffle(int[] a) {
        for (int i = 1; i < a.length; i++) {
            int other = RANDOM.nextInt(i + 1);
            int swapped = a[i];
            a[i] = a[other];
            a[other] = swapped;
        }
    }

    public static void main(String[] args) throws IOException {
        StringBuilder answers = new StringBuilder();
        for (int cases = nextInt(); cases > 0; cases--) {
            int n = nextInt();
            int[] a = new int[n];
            for (int i = 0; i < n; i++) {
                a[i] = nextInt();
            }
            shuffle(a);
            Arrays.sort(a);
            int rows = 0;
            for (int i = 0; i < n; i++) {
                if ((a[i] - (i > 0 ? a[i - 1] : 0)) % 2 == 1) {
                    rows ^= n - i;
                }
            }
            answers.append(rows != 0 ? "YES\n" : "NO\n");
        }
        System.out.print(answers);
    }
}
