import java.util.*;

public class Main {
    static final int[] DY = {0, -1, -1, -1, 0, 1, 1, 1};
    static final int[] DX = {-1, -1, 0, 1, 1, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] water = new int[n][n];
        for (int[] row : water) Arrays.setAll(row, j -> in.nextInt());
        List<int[]> clouds = new ArrayList<>();
        for (int k = 0; k < 4; k++) clouds.add(new int[] {n - 1 - k / 2, k % 2});
        boolean[][] rained = new boolean[n][n];
        for (int move = 0; move < m; move++) {
            int d = in.nextInt() - 1, s = in.nextInt();
            for (boolean[] row : rained) Arrays.fill(row, false);
            for (int[] c : clouds) {
                c[0] = Math.floorMod(c[0] + DY[d] * s, n);
                c[1] = Math.floorMod(c[1] + DX[d] * s, n);
                water[c[0]][c[1]]++;
                rained[c[0]][c[1]] = true;
            }
            for (int[] c : clouds) {
                for (int k = 1; k < 8; k += 2) {
                    int y = c[0] + DY[k], x = c[1] + DX[k];
                    if (y >= 0 && x >= 0 && y < n && x < n && water[y][x] > 0) water[c[0]][c[1]]++;
                }
            }
            clouds.clear();
            for (int y = 0; y < n; y++) {
                for (int x = 0; x < n; x++) {
                    if (!rained[y][x] && water[y][x] >= 2) {
                        water[y][x] -= 2;
                        clouds.add(new int[] {y, x});
                    }
                }
            }
        }
        int total = 0;
        for (int[] row : water) total += Arrays.stream(row).sum();
        System.out.println(total);
    }
}
