# yaml-language-server: $schema=config.schema.json
#
# How the size of a map decides between Fringe Search and A*.
name: map-size
instances:
  - {name: size-32, generate: {type: caves, size: 32, count: 10}, pairs: 200}
  - {name: size-128, generate: {type: caves, size: 128, count: 10}, pairs: 60}
  - {name: size-512, generate: {type: caves, size: 512, count: 10}, pairs: 15}
  - {name: size-1024, generate: {type: caves, size: 1024, count: 10}, pairs: 6}
connectivity: [4, 8]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: astar, open: buckets, label: astar-buckets}
  - fringe
  - fringe-stepped
baseline: astar-heap
figures:
  - {kind: parameter, name: ratio, x: states, relative: ratio, names: {astar-heap: A* (heap), astar-buckets: A* (buckets)}}
