# yaml-language-server: $schema=config.schema.json
#
# Time against memory for the optimal algorithms, on grids, the 15-puzzle and pancakes.
name: time-memory
instances:
  - name: caves
    generate: {type: caves, size: 128, count: 10}
    pairs: 4
  - name: 15-puzzle
    generate: {type: tiles, size: 4, steps: 40, count: 30}
  - name: pancakes
    generate: {type: pancakes, size: 20, count: 30}
connectivity: 4
algorithms:
  - astar
  - fringe
  - me-idastar
  - {name: astar-idastar, nodes: 1000, label: astar-idastar}
  - idastar
  - rbfs
  - bts
  - bae
baseline: astar
limits: {expansions: 2000000}
repeats: 2
figures:
  - {kind: pareto, name: pareto, x: memory_bytes, y: time, names: {astar-idastar: A*+IDA*}}
tables:
  - {name: trade-off, rows: algorithm, columns: metric, metric: [time, memory_bytes], statistic: ratio}
