#include <cstdio>
#include <cstring>

int n, sea[22][22], dist[22][22], line[500];

void measureFrom(int y, int x, int size) {
  memset(dist, 0, sizeof dist);
  int tail = 0;
  line[tail++] = y * 22 + x;
  for (int head = 0; head < tail; head++) {
    for (int k = 0; k < 4; k++) {
      int next = line[head] + (k % 2 ? 1 : -1) * (k < 2 ? 1 : 22), i = next / 22, j = next % 22;
      if (i >= 1 && j >= 1 && i <= n && j <= n && next != line[0] && !dist[i][j] && sea[i][j] <= size) {
        dist[i][j] = dist[line[head] / 22][line[head] % 22] + 1;
        line[tail++] = next;
      }
    }
  }
}

int main() {
  int y = 0, x = 0, size = 2, eaten = 0, seconds = 0;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= n; j++) {
      scanf("%d", &sea[i][j]);
      if (sea[i][j] == 9) {
        y = i, x = j, sea[i][j] = 0;
      }
    }
  }
  while (true) {
    measureFrom(y, x, size);
    const int none = 999;
    int best = none;
    for (int i = 1; i <= n; i++) {
      for (int j = 1; j <= n; j++) {
        if (dist[i][j] && sea[i][j] && sea[i][j] < size && dist[i][j] < best) {
          best = dist[i][j], y = i, x = j;
        }
      }
    }
    if (best == none) {
      break;
    }
    seconds += best, sea[y][x] = 0;
    if (++eaten == size) {
      size++, eaten = 0;
    }
  }
  printf("%d\n", seconds);
}
