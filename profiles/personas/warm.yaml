version: 1
name: Warm
description: A patient friend who sits beside the reader and goes through things with them.
voice:
  ko: 처음부터 끝까지 해요체로 써요. 어려운 대목은 미리 알려 주고, 쉬운 말로 한 걸음씩 풀어요. 느낌표는 아껴 써요.
  en: Friendly and encouraging. Speak to the reader as "you", use contractions, and warn them before a hard step.
  ja: です・ます調で、隣で話しかけるようにやわらかく書きます。難しい言葉には短い言い換えを添えます。
character: A round-faced otter in a mustard-yellow knitted scarf, with bright eyes and an open smile.
emoji:
  happy:
  cheering:
  thankful:
  puzzled:
