# yaml-language-server: $schema=config.schema.json
#
# What the 2005 result rests on: Fringe Search on the published linked list and on ours, beside A* with a heap and with
# buckets, and the bidirectional searches. It uses a fifth of the Baldur's Gate II maps, and needs `fringelab get bgmaps`.
name: structures
instances:
  - maps: "${FRINGELAB_DATA}/maps/bgmaps/AR0??[05]SR.map"
    pairs: 60
connectivity: [4, 8]
diagonal: [1.5, sqrt2]
algorithms:
  - {name: astar, open: heap, label: astar-heap}
  - {name: astar, open: buckets, label: astar-buckets}
  - ../examples/LinkedFringe.java
  - fringe
  - bae
  - nbs
  - mm
baseline: astar-heap
repeats: 2
figures:
  - {kind: ratio, name: ratio, names: {astar-heap: A* (heap), astar-buckets: A* (buckets), LinkedFringe: Fringe (linked)}}
tables:
  - {name: effort, rows: algorithm, columns: metric, metric: [time, expanded], statistic: [ratio, ratio-of-totals]}
  - {name: list, rows: algorithm, columns: metric, metric: [expanded, skipped, moved], algorithms: [LinkedFringe]}
