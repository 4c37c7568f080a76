# yaml-language-server: $schema=config.schema.json
#
# Five algorithms against A* with a heap, each where it wins and where it fails. Nothing needs downloading.
# Fringe Search beats the heap on maps. It is level with A*'s buckets where f takes few values, and behind under sqrt2.
# IDA* and RBFS keep no table: they reach the limit on maps, where many paths lead to one cell, and suit the puzzle.
name: quickstart
instances:
  - generate: {type: caves, size: 256, count: 10}
    pairs: 6
  - name: 15-puzzle
    generate: {type: tiles, size: 4, steps: 36, count: 24}
connectivity: [4, 8]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - astar
  - fringe
  - me-idastar
  - idastar
  - rbfs
baseline: astar-heap
limits: {expansions: 200000}
repeats: 2
