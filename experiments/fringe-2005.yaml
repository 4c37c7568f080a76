# yaml-language-server: $schema=config.schema.json
#
# The setting of the paper that introduced Fringe Search, as we reconstruct it: the Baldur's Gate II maps at their
# original size, with tiles, and with octiles whose diagonal costs 1.5. It needs `fringelab get bgmaps`.
name: fringe-2005
instances:
  - maps: ${FRINGELAB_DATA}/maps/bgmaps/*.map
    pairs: 100
connectivity: [4, 8]
diagonal: 1.5
corner_cutting: [true, false]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: astar, open: buckets, label: astar-buckets}
  - fringe
baseline: astar-heap
figures:
  - {kind: ratio, name: ratio, names: {astar-heap: A* (heap), astar-buckets: A* (buckets)}}
  - {kind: curve, name: time, names: {astar-heap: A* (heap), astar-buckets: A* (buckets)}}
