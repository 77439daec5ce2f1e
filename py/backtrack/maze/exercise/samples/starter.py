def solve(maze, start, goal):
    path = []  # the cells from the mouse to here

    def walk(row, column):
        # Return True if the goal can be reached from this cell.
        # Choose the cell, explore its four neighbours, and undo the choice.
        return False

    return path if walk(start[0], start[1]) else None


def is_open(maze, row, column):
    inside = 0 <= row < len(maze) and 0 <= column < len(maze[0])
    return inside and maze[row][column] == 1  # 0 is a wall
