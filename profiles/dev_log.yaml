version: 1
extends: _base
name: Dev Log
description: How something was built or fixed, wrong turns included.
seo:
  angles: [how it was built, how a fault was tracked down, why the design is as it is]
  title_style: Name the tool and the symptom or the result, as someone with the same problem would search for it.
researcher:
  sources: [official documentation, release notes, issue threads]
writer:
  tone: One developer talking to another. Be frank about what failed, and let the code carry the detail.
  structure: background → problem → fix → result
  code_density: high
  target_words: 1200-2500
art_director:
  scene_metaphors: [following footprints through snow, a clock with its back open, a lock in a canal]
editor:
  focus: [exact names of commands and errors, steps in the order in which they happened]
  visual_patterns: [architecture diagram, before and after, flow chart]
supervisor:
  checks: [versions are named, the result is shown and not only claimed]
