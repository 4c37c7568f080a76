# yaml-language-server: $schema=config.schema.json
#
# When moves do not cost 1, nearly every f is distinct. Does Fringe Search's step cure what IDA*-CR and BTS cure?
name: tile-costs
instances:
  - name: 15-puzzle
    generate: {type: tiles, size: 4, steps: 26, count: 24}
tile_costs: [unit, heavy, inverse, near-unit]
algorithms: [astar, idastar, rbfs, fringe, idastar-cr, bts, fringe-stepped]
baseline: astar
limits: {expansions: 3000000}
repeats: 2
figures:
  - {kind: ratio, name: ratio, y: tile_costs}
tables:
  - {name: effort, rows: algorithm, columns: tile_costs, metric: [time, expanded], statistic: ratio}
  - {name: passes, rows: algorithm, columns: tile_costs, metric: iterations, statistic: median}
