def solve(text: str) -> int:
    rows = text.split()
    grid = {complex(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    seen, beams = set(), [(0j, 1 + 0j)]
    while beams:
        at, way = beam = beams.pop()
        if at in grid and beam not in seen:
            seen.add(beam)
            swapped = complex(way.imag, way.real)
            splits = grid[at] == ("|" if way.real else "-")
            turns = {"/": [-swapped], "\\": [swapped]}
            ways = [swapped, -swapped] if splits else turns.get(grid[at], [way])
            beams += [(at + way, way) for way in ways]
    return len({at for at, _ in seen})
