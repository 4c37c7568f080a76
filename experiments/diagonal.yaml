# yaml-language-server: $schema=config.schema.json
#
# How the cost of a diagonal step decides between Fringe Search and A*, on a fifth of the Baldur's Gate II maps.
# It needs `fringelab get bgmaps`.
name: diagonal
instances:
  - maps: "${FRINGELAB_DATA}/maps/bgmaps/AR0??[05]SR.map"
    pairs: 60
diagonal: [1, 1.4, sqrt2, 1.5, 2]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: astar, open: buckets, label: astar-buckets}
  - fringe
  - fringe-stepped
baseline: astar-heap
figures:
  - {kind: ratio, name: ratio, y: diagonal, names: {astar-heap: A* (heap), astar-buckets: A* (buckets)}}
