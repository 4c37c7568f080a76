name: format-1
baseline: astar
seed: 1
instances:
- generate: {type: rooms, size: 24, count: 2}
  pairs: 2
- generate: {type: tiles, size: 3, count: 2}
- domain: Ring.java
  options:
    size: [60, 90]
  pairs: 2
connectivity: [4, 8]
diagonal: sqrt2
corner_cutting: false
terrain: {}
heuristics: default
algorithms: [astar, fringe]
limits: {seconds: 30}
repeats: 2
counts_only: false
slurm: {tasks: 16}
