"""Optional: lets inputs shrink that the generator did not print."""

import sys

(n, m), *roads = [tuple(map(int, line.split())) for line in sys.stdin]
assert 2 <= n <= 50 and 1 <= m <= 200 and len(roads) == m, "bad N or M"
for start, end, length in roads:
    assert 1 <= start <= n and 1 <= end <= n and start != end and 1 <= length <= 100, "bad road"
