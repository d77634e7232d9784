export default {
  "voice/speech-level": {
    about:
      "A Korean or Japanese sentence outside the post's speech level: 해요체, 합니다체 or plain; です・ます or だ・である. The level is the profile's `speechLevel`, or else the one that three quarters of the post's sentences keep; a post that mixes more freely has none. Quotations, headings, lists, tables, captions, asides, code and greetings are exempt, and ~죠, ~는데요, ~세요 and polite questions fit both polite levels. Without a profile, so are a polite preface to a plain post and a mix that is usual on the blog. An error only if `speechLevel` is confirmed in the profile.",
    examples: [
      {
        bad: "비가 왔어요. 우산이 없었어요. 그냥 걸었어요. 옷이 다 젖었습니다.",
        good: "비가 왔어요. 우산이 없었어요. 그냥 걸었어요. 옷이 다 젖었어요.",
      },
      {
        bad: "雨が降った。傘を忘れた。駅まで走った。服がぬれました。",
        good: "雨が降った。傘を忘れた。駅まで走った。「ぬれました」と伝えた。",
      },
    ],
  },
};
