"""An ordinary generator for 17143 Fishing King, over the full ranges."""

import random
import sys

random.seed(int(sys.argv[1]))
rows = random.randint(2, 100)
columns = random.randint(2, 100)
count = random.randint(0, rows * columns)
cells = random.sample([(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)], count)
sizes = random.sample(range(1, 10001), count)
print(rows, columns, count)
for (row, column), size in zip(cells, sizes):
    print(row, column, random.randint(0, 1000), random.randint(1, 4), size)
