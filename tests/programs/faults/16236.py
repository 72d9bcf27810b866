from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
y, x = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
sea[y][x] = 0
size, eaten, seconds = 2, 0, 0
while True:
    seen = {(y, x)}
    queue = deque([(0, y, x)])
    prey = []
    while queue and not (prey and queue[0][0] > prey[0][0]):
        d, i, j = queue.popleft()
        if 0 < sea[i][j] < size:
            prey.append((d, i, j))
        for a, b in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
            if 0 <= a < n and 0 <= b < n and (a, b) not in seen and sea[a][b] <= size:
                seen.add((a, b))
                queue.append((d + 1, a, b))
    if not prey:
        break
    d, y, x = min(prey)
    sea[y][x] = 0
    seconds += d
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
