"""Boards with regions: one queen in each row, column and region, and no two touching.

Nothing here is imported until such a board may be at hand.
"""
