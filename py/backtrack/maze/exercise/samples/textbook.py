def solve(maze, start, goal):
    path = []  # the cells from the mouse to here
    seen = set()  # a dead end stays marked

    def walk(row, column):
        if not is_open(maze, row, column) or (row, column) in seen:
            return False
        seen.add((row, column))
        path.append((row, column))  # choose
        if (row, column) == goal:
            return True
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            if walk(row + down, column + right):  # explore
                return True
        path.pop()  # undo
        return False

    return path if walk(start[0], start[1]) else None


def is_open(maze, row, column):
    inside = 0 <= row < len(maze) and 0 <= column < len(maze[0])
    return inside and maze[row][column] == 1  # 0 is a wall
