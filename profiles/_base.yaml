version: 1
description: What every built-in category shares.
seo:
  title_style: Say what the post is about in the words that a reader would search for. Promise nothing that it does not deliver.
researcher:
  sources: [primary sources, official documentation]
writer:
  tone: Plain and direct.
  structure: opening → body → close
  code_density: low
  notes: The structure and the length are guides. Leave out a part for which there is no material, and never pad.
art_director:
  style: One clear subject, with no lettering in the picture.
editor:
  focus: [one name for each thing, sentences that are easy to follow]
supervisor:
  checks: [every claim has a source or is the author's own, the title matches the body]
translator:
  keep: [code, product names, link targets]
