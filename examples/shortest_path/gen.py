"""Prints N and M, then M one-way roads as FROM TO LENGTH. The task: the distance from 1 to N, or -1."""

from random import randint, sample

n = randint(2, 50)
m = randint(1, 200)
print(n, m)
for _ in range(m):
    print(*sample(range(1, n + 1), 2), randint(1, 100))
