# yaml-language-server: $schema=config.schema.json
#
# How the heuristic decides between Fringe Search and A*, on a fifth of the Baldur's Gate II maps.
# It needs `fringelab get bgmaps`.
name: heuristics
instances:
  - maps: "${FRINGELAB_DATA}/maps/bgmaps/AR0??[05]SR.map"
    pairs: 60
diagonal: 1.5
heuristics: [landmarks, octile, euclidean, chebyshev, zero]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: astar, open: buckets, label: astar-buckets}
  - fringe
  - fringe-stepped
baseline: astar-heap
figures:
  - {kind: ratio, name: ratio, y: heuristic, names: {astar-heap: A* (heap), astar-buckets: A* (buckets)}}
