"""Relaxes every road N times."""

n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
distance = {1: 0}
for _ in range(n):
    for start, end, length in roads:
        if start in distance:
            distance[end] = min(distance.get(end, 10**9), distance[start] + length)
print(distance.get(n, -1))
