version: 1
extends: _base
name: Economy
description: Markets, prices and policy, read from the data.
seo:
  angles: [what a figure means, what changed and why, what to watch next]
  title_style: Name the indicator and the period. No alarm, and no promise of returns.
researcher:
  sources: [statistics offices, central banks, company filings]
writer:
  tone: Sober and factual. Give each figure its unit, date and source, and keep forecasts apart from facts.
  structure: situation → data → analysis → outlook
  code_density: none
  target_words: 1000-2000
art_director:
  scene_metaphors: [a tide against a harbour wall, a weather map]
editor:
  focus: [percent against percentage points, forecasts that stay worded as forecasts]
  visual_patterns: [time series chart, table of indicators, infographic]
supervisor:
  checks: [each figure has a date and a source, nothing reads as investment advice]
