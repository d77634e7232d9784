const page = (fields, body = "Text.") => `---\n${fields}\n---\n\n${body}`;

export default {
  "seo/title-length": {
    about:
      "A title wider than the 60 letters or so that a search result shows. Korean and Japanese characters and emoji count as two. On a blog of five posts or more whose titles are often longer, only one well beyond them is reported.",
    examples: [
      {
        bad: page("title: 비 오는 날 집에서 찻잎을 고르고 물을 끓여 천천히 우려 마시는 방법에 대하여"),
        good: page("title: 비 오는 날 차를 우리는 방법"),
      },
    ],
  },
  "seo/description-length": {
    about:
      "A description, summary or excerpt wider than 160 letters or narrower than 40, counted like the title, unless that is usual on the blog.",
    examples: [
      {
        bad: page("title: Green tea\ndescription: Tea."),
        good: page("title: Green tea\ndescription: How hot the water should be, and how long to wait."),
      },
    ],
  },
  "seo/keyword-place": {
    about:
      "Runs on a post with a focus keyword: `focus_keyword`, `focus_keyphrase`, `target_keyword`, `primary_keyword`, `keyphrase` or `keyword`, also in camel case, under `seo`, or as Yoast and Rank Math name it. The title should have it, and so should the description and the opening, which are info. Letter case, spacing, plurals and particles make no difference.",
    examples: [
      {
        bad: page("title: 주말에 한 일\nfocus_keyword: 블로그 자동화", "블로그를 자동화했다."),
        good: page("title: 블로그 자동화에 쓴 주말\nfocus_keyword: 블로그 자동화", "블로그를 자동화했다."),
      },
    ],
  },
  "seo/keyword-density": {
    about:
      "The focus keyword is never used in the prose, or is used more than five times and more than four times in 100 words. Less than once in 500 words is info.",
    examples: [
      {
        bad: page("title: Green tea\nfocus_keyword: green tea", "Let the water cool first."),
        good: page("title: Green tea\nfocus_keyword: green tea", "Green teas want cooler water."),
      },
    ],
  },
};
