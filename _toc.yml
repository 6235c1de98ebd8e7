# Remove or reorder any of these. Parts and chapters are numbered in the order listed, except
# for the pages in book/labs and book/primers.
format: jb-book
root: book/welcome
defaults:
  titlesonly: false
parts:
  - caption: Before you start
    chapters:
      - file: book/using
      - file: book/primers/python
      - file: book/primers/matrices
  - caption: Least squares
    numbered: 1
    chapters:
      - file: book/least-squares/history
      - file: book/least-squares/describing-data
      - file: book/least-squares/line
      - file: book/least-squares/correlation
      - file: book/least-squares/many-variables
      - file: book/least-squares/how-sure
      - file: book/least-squares/misleading
      - file: book/labs/least-squares
  - caption: Orthogonal regression
    numbered: 1
    chapters:
      - file: book/orthogonal/least-circles
      - file: book/orthogonal/deriving
      - file: book/orthogonal/five-arguments
      - file: book/orthogonal/which-line
      - file: book/orthogonal/two-instruments
      - file: book/orthogonal/bumblebee
      - file: book/labs/orthogonal
  - caption: Economies
    numbered: 1
    chapters:
      - file: book/economies/state-space
      - file: book/economies/shocks
      - file: book/economies/input-output
      - file: book/economies/bayesian-table
      - file: book/labs/economies
  - caption: Beyond the straight line
    numbered: 1
    chapters:
      - file: book/beyond/groups
      - file: book/beyond/too-good
      - file: book/beyond/curve
      - file: book/beyond/best-circle
      - file: book/labs/beyond
  - caption: Using the book
    chapters:
      - file: book/gallery
      - file: book/playground
      - file: book/practice
      - file: book/appendix/progress
      - file: book/appendix/notebooks
      - file: book/appendix/teaching
      - file: book/appendix/homework
      - file: book/appendix/midterm
      - file: book/appendix/final
  - caption: Appendices
    chapters:
      - file: book/appendix/computers
      - file: book/appendix/published-planes
      - file: book/appendix/table-experiments
      - file: book/appendix/reference
        sections:
          - file: book/appendix/reference/lines
          - file: book/appendix/reference/instruments
          - file: book/appendix/reference/regression
          - file: book/appendix/reference/curves
          - file: book/appendix/reference/shapes
          - file: book/appendix/reference/flats
          - file: book/appendix/reference/statistics
          - file: book/appendix/reference/statespace
          - file: book/appendix/reference/dynamics
          - file: book/appendix/reference/iotables
          - file: book/appendix/reference/datasets
          - file: book/appendix/reference/plots
          - file: book/appendix/reference/questions
          - file: book/appendix/reference/lessons
      - file: book/appendix/glossary
      - file: book/appendix/sources
      - file: book/appendix/data
      - file: book/appendix/bibliography
