version: 1
extends: _base
name: Daily
description: A short essay from everyday life.
seo:
  angles: [one moment, a small discovery, a look back]
  title_style: Short and concrete, like the first line of a diary entry. Do not bend it to fit a keyword.
researcher:
  sources: [the author's own notes]
writer:
  tone: Warm and unhurried. Stay with concrete details, and draw no moral that the author did not draw.
  structure: opening → episode → afterthought
  code_density: none
  target_words: 400-1000
art_director:
  style: A soft illustration or a quiet photograph, with no lettering in the picture.
  scene_metaphors: [light on a kitchen table, a path after rain]
editor:
  focus: [rhythm, leaving the author's own turns of phrase alone]
  visual_patterns: [photograph, small illustration]
supervisor:
  checks: [no event or feeling was added, other people cannot be identified]
