rows, columns, count = map(int, input().split())
sharks = {}
for _ in range(count):
    r, c, s, d, z = map(int, input().split())
    sharks[r - 1, c - 1] = (z, s, d)


def bounce(position, step, speed, length):
    cycle = 2 * (length - 1)
    phase = (position + step * speed) % cycle
    return (phase, step) if phase < length else (cycle - phase, -step)


total = 0
for angler in range(columns):
    for row in range(rows):
        if (row, angler) in sharks:
            total += sharks.pop((row, angler))[0]
            break
    moved = {}
    for (r, c), (z, s, d) in sharks.items():
        if d <= 2:
            r, step = bounce(r, 1 if d == 2 else -1, s, rows)
            d = 2 if step > 0 else 1
        else:
            c, step = bounce(c, 1 if d == 3 else -1, s, columns)
            d = 3 if step > 0 else 4
        if (r, c) not in moved or moved[r, c][0] < z:
            moved[r, c] = (z, s, d)
    sharks = moved
print(total)
