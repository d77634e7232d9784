import { HUGO, post } from "./sites.ts";

const published = (title, tags, category, body) =>
  post(
    body,
    `title: ${title}\ndate: 2026-01-05\nlayout: post\ncategories: [${category}]\ntags:\n${tags.map((tag) => `  - ${tag}`).join("\n")}\ndescription: "${title}"`,
  );

export const DRAFT = "content/posts/memo/index.md";

export const TEXT = `# 겨울 녹차 우리기

겨울에는 녹차를 80도에서 우려요. 구스넥 주전자로 물을 천천히 부으면 녹차가 덜 떫어요.

온도별로 우린 잔을 나란히 놓았어요.

![](IMG_0042.png)

주의: 끓는 물을 바로 부으면
찻잎이 익어서 맛이 써져요.

\`보온병 세척\`은 코드예요. 궁금하면 010-4821-7733으로 연락 주세요.
`;

/** A Korean Hugo blog that renders callouts, with a draft that is only text. */
export const TEA_BLOG = {
  ...HUGO,
  "layouts/_default/_markup/render-blockquote.html": "",
  "content/posts/kettle.md": published(
    "구스넥 주전자 후기",
    ["녹차", "도구"],
    "일상",
    "구스넥 주전자로 물을 천천히 부으면 녹차가 고르게 우러나요. 온도를 맞추기도 쉬워요.",
  ),
  "content/posts/flask.md": published(
    "보온병 세척",
    ["녹차"],
    "일상",
    '녹차를 담은 보온병은 끓는 물을 부어 씻어요. 찻잎이 남으면 떫어요. [주전자]({{< ref "kettle.md" >}})도요.',
  ),
  "content/posts/rebase.md": published("리베이스 연습", ["Git"], "개발", "브랜치를 옮기고 충돌을 풀었어요."),
  "content/posts/green-tea.md": published(
    "Green tea",
    ["Tea"],
    "일상",
    "This is the way that I brew it with the 구스넥 주전자 and all of the leaves in the pot.",
  ),
  "content/posts/hidden.md": post("겨울 녹차를 구스넥 주전자로 우려요.", "title: 구스넥 주전자 비밀\ndraft: true"),
  "content/posts/memo/IMG_0042.png": "png",
  "content/posts/memo/tea-leaves.png": "png",
  [DRAFT]: TEXT,
};

/** For `startMockModel`: a sensible answer to each of the three jobs, unless `answers` has another. */
export const answering =
  (answers = {}) =>
  (text) => {
    const input = JSON.parse(text);
    const job = "posts" in input ? "metadata" : "blogTags" in input ? "tags" : "slugs";
    const usual = {
      slugs: { slugs: ["winter-green-tea", "brewing-green-tea", "less-bitter-tea"] },
      tags: { tags: ["겨울", "녹차"], category: "일상" },
      metadata: {
        description: "겨울에 녹차를 80도에서 우려 떫은맛을 줄인 기록이에요.",
        links: [
          { post: input.posts?.find(({ title }) => title.includes("주전자"))?.number ?? 0, anchor: "구스넥 주전자" },
        ],
        alts: [{ image: 1, alt: "온도별로 우린 녹차 잔", basis: "온도별로 우린 잔" }],
        callouts: [{ paragraph: 3, type: "warning" }],
      },
    }[job];
    return typeof answers[job] === "string" ? answers[job] : JSON.stringify({ ...usual, ...answers[job] });
  };
