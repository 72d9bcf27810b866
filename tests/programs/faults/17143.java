import java.io.*;
import java.util.*;

public class Main {
    static class Shark {
        int[] place = new int[2];
        int axis, step, speed, size;
    }

    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] length = {read(), read()};
        List<Shark> sharks = new ArrayList<>();
        for (int count = read(); count > 0; count--) {
            Shark shark = new Shark();
            shark.place = new int[] {read(), read()};
            shark.speed = read();
            int d = read();
            shark.axis = d <= 2 ? 0 : 1;
            shark.step = d == 2 || d == 3 ? 1 : -1;
            shark.speed %= 2 * (length[shark.axis] - 1);
            shark.size = read();
            sharks.add(shark);
        }
        int total = 0;
        for (int angler = 1; angler <= length[1]; angler++) {
            Shark caught = null;
            int nearest = 101;
            for (Shark shark : sharks) {
                if (shark.place[1] == angler && shark.place[0] < nearest) {
                    caught = shark;
                    nearest = shark.place[0];
                }
            }
            if (caught != null) total += caught.size;
            sharks.remove(caught);
            Map<Integer, Shark> cells = new HashMap<>();
            for (Shark shark : sharks) {
                int to = shark.place[shark.axis] + shark.step * shark.speed;
                while (to < 1 || to > length[shark.axis]) {
                    to = to < 1 ? 2 - to : 2 * length[shark.axis] - to;
                    shark.step = -shark.step;
                }
                shark.place[shark.axis] = to;
                cells.merge(shark.place[0] * 101 + shark.place[1], shark, (a, b) -> a.size > b.size ? a : b);
            }
            sharks = new ArrayList<>(cells.values());
        }
        System.out.println(total);
    }
}
