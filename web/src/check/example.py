# Right on the puzzle's example, and wrong all the same. Can you see why?

grid = open("input.txt").read().split()
height, width = len(grid), len(grid[0])


def ways(tile, down, right):
    match tile:
        case "/":
            return [(-right, -down)]
        case "\\":
            return [(right, down)]
        case "|" if right:
            return [(-1, 0), (1, 0)]
        case "-" if down:
            return [(0, -1), (0, 1)]
    return [(down, right)]


def energized(*start):
    seen, beams = {start}, [start]
    while beams:
        row, col, down, right = beams.pop()
        row, col = row + down, col + right
        if 0 <= row < height and 0 <= col < width:
            for way in ways(grid[row][col], down, right):
                if (row, col, *way) not in seen:
                    seen.add((row, col, *way))
                    beams.append((row, col, *way))
    return len({beam[:2] for beam in seen})


entries = [(row, 0, 0, 1) for row in range(height)]
entries += [(row, width - 1, 0, -1) for row in range(height)]
entries += [(0, col, 1, 0) for col in range(width)]
entries += [(height - 1, col, -1, 0) for col in range(width)]
print("Part 1:", energized(0, 0, 0, 1))
print("Part 2:", max(energized(*entry) for entry in entries))
