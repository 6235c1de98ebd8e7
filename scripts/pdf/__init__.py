"""Print the built site as a book. docs/print.md explains how.

python -m scripts.pdf    writes _build/least-squares-least-circles.pdf
"""
