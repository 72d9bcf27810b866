n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
DY = [0, 0, -1, -1, -1, 0, 1, 1, 1]
DX = [0, -1, -1, 0, 1, 1, 1, 0, -1]
clouds = [(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)]
for _ in range(m):
    d, s = map(int, input().split())
    rained = {((y + DY[d] * s) % n, (x + DX[d] * s) % n) for y, x in clouds}
    for y, x in rained:
        water[y][x] += 1
    for y, x in rained:
        for a, b in ((y - 1, x - 1), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1)):
            if 0 <= a < n and 0 <= b < n and water[a][b]:
                water[y][x] += 1
    clouds = [(y, x) for y in range(n) for x in range(n) if water[y][x] >= 2 and (y, x) not in rained]
    for y, x in clouds:
        water[y][x] -= 2
print(sum(map(sum, water)))
