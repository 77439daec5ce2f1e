"""What every reader needs: a puzzle parted from the text around it, and all of it accounted for.

table         the rows of a maze or a board, drawn or inside code
surroundings  every other line: titles, legends, settings and notes
leftover      what is left of the surroundings once a reader has taken what it understands
"""
