"""What the pictures of every game are made from.

A picture is first laid out as a `Scene` of plain shapes, which tests can measure, and then painted.
"""
