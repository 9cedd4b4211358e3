grid = open("input.txt").read().split()
height, width = len(grid), len(grid[0])


def energized(start):
    beams, seen, lit = [start], set(), set()
    while beams:
        row, col, down, right = beams.pop()
        if not (0 <= row < height and 0 <= col < width) or (row, col, down, right) in seen:
            continue
        seen.add((row, col, down, right))
        lit.add((row, col))
        tile = grid[row][col]
        if tile == "/":
            down, right = -right, -down
        elif tile == "\\":
            down, right = right, down
        elif tile == "|" and right or tile == "-" and down:
            down, right = right, down
            beams.append((row - down, col - right, -down, -right))
        beams.append((row + down, col + right, down, right))
    return len(lit)


entries = [beam for col in range(width) for beam in [(0, col, 1, 0), (height - 1, col, -1, 0)]]
entries += [beam for row in range(height) for beam in [(row, 0, 0, 1), (row, width - 1, 0, -1)]]
print("Part 1:", energized((0, 0, 0, 1)))
print("Part 2:", max(map(energized, entries)))
