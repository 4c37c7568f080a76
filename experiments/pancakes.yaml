# yaml-language-server: $schema=config.schema.json
#
# One algorithm under heuristics of falling strength, so the report compares the heuristics.
instances:
  - generate: {type: pancakes, size: 12, count: 20}
heuristics: [gap, {name: gap, skip: [1, 2]}]
algorithms: idastar
repeats: 2
