version: 1
extends: _base
name: Tech
description: A technology explained, or compared with its rivals.
seo:
  angles: [comparison, how it works, when to choose it]
  title_style: Name the things compared and the question that the post settles.
researcher:
  sources: [specifications, official documentation, benchmarks that state their method]
writer:
  tone: Analytical and even-handed. Judge every option by the same criteria, and say where each falls short.
  structure: overview → comparison → analysis → conclusion
  code_density: medium
  target_words: 1200-2500
art_director:
  scene_metaphors: [a pair of scales, a machine in cross-section, a fork in a trail]
editor:
  focus: [one name for each concept, parallel wording in comparisons]
  visual_patterns: [comparison table, benchmark chart]
supervisor:
  checks: [each measurement names its conditions, the conclusion follows from the comparison]
