# yaml-language-server: $schema=config.schema.json
#
# How far Fringe Search's limit should rise per pass under diagonals of sqrt2.
name: step
instances:
  - {generate: {type: caves, size: 256, count: 4}, pairs: 30}
  - {generate: {type: rooms, size: 256, count: 4}, pairs: 30}
  - {generate: {type: random, size: 256, count: 4}, pairs: 30}
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: fringe, step: [0, 0.1, 0.25, 0.5, 0.8, 1.2, 2]}
baseline: astar-heap
figures:
  - {kind: parameter, name: ratio, x: option.step, relative: ratio, names: {astar-heap: A* (heap)}}
