#include <cstdio>
#include <vector>

struct Shark {
  int speed, heading, size;
};
using Pond = std::vector<std::vector<Shark>>;
const int dy[] = {0, -1, 1, 0, 0}, dx[] = {0, 0, 0, 1, -1}, turned[] = {0, 2, 1, 4, 3};

Pond moved(const Pond& pond, int rows, int columns) {
  Pond next(rows + 1, std::vector<Shark>(columns + 1));
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= columns; c++) {
      Shark shark = pond[r][c];
      int y = r, x = c, d = shark.heading;
      for (int left = shark.size ? shark.speed : 0; left > 0; left--) {
        if (y + dy[d] < 1 || y + dy[d] > rows || x + dx[d] < 1 || x + dx[d] > columns) {
          d = turned[d];
        }
        y += dy[d], x += dx[d];
      }
      shark.heading = d;
      if (shark.size > next[y][x].size) {
        next[y][x] = shark;
      }
    }
  }
  return next;
}

int main() {
  int rows, columns, count, total = 0;
  scanf("%d %d %d", &rows, &columns, &count);
  Pond pond(rows + 1, std::vector<Shark>(columns + 1));
  for (int i = 0, r, c, s, d, z; i < count; i++) {
    scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
    pond[r][c] = {s % (2 * (d <= 2 ? rows : columns) - 2), d, z};
  }
  for (int angler = 1; angler <= columns; angler++) {
    for (int r = 1; r <= rows; r++) {
      if (pond[r][angler].size) {
        total += pond[r][angler].size;
        pond[r][angler].size = 0;
        break;
      }
    }
    pond = moved(pond, rows, columns);
  }
  printf("%d\n", total);
}
