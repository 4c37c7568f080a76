# yaml-language-server: $schema=config.schema.json
#
# The linear-space algorithms where they are at home, beside those that keep a table. For Korf's boards, replace the
# instances with `- tiles: korf100.txt`, and the heuristics with `pdb`.
name: linear-space
instances:
  - generate: {type: tiles, size: 4, steps: 45, count: 100}
heuristics: [manhattan, linear-conflict]
algorithms: [idastar, rbfs, me-idastar, astar, fringe]
baseline: idastar
figures:
  - {kind: ratio, name: ratio}
  - {kind: box, name: memory, metric: memory_bytes}
