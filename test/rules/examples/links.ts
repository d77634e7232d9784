import { HUGO, JEKYLL, post } from "../../support/sites.ts";

const files = {
  ...HUGO,
  "static/Cover.PNG": "",
  "static/my cat.png": "",
  "static/Slides.pdf": "",
  "content/posts/green-tea.md": post("## Brewing\n\nHot water."),
  "content/posts/plan.md": post("Text.", "title: Plan\ndraft: true"),
};

export default {
  "link/missing": {
    about: "A link to a post or file that is not there, with the name that was probably meant. A page that the site may generate or redirect is unverified. It is a warning where the site may know better: a missing page among pages that are not posts, a wikilink to a note that does not exist yet, or a link to a source file that the engine does not turn into an address.",
    examples: [{ files, bad: '[Tea]({{< relref "gren-tea.md" >}})', good: '[Tea]({{< relref "green-tea.md" >}})' }],
  },
  "link/malformed": {
    about: "A mistyped or missing scheme, a bare space, a backslash, or a path on your own computer. An empty address is a warning, and so is `[text][label]` without a definition.",
    examples: [{ bad: "[Docs](ttps://example.com) and [code](github.com/example)", good: "[Docs](https://example.com) and [code](https://github.com/example)" }],
  },
  "link/spelling": {
    about: "An address that differs from the file in letter case or Unicode form (NFC and NFD). It works on macOS and Windows and fails on the server. For a page it is a warning, as is `/` in the place of `.html` on Hugo and Jekyll.",
    examples: [{ where: "for the file `Slides.pdf`", files, bad: "[Slides](/slides.pdf)", good: "[Slides](/Slides.pdf)" }],
  },
  "link/anchor": {
    about: "A fragment that matches no heading or id of the page. On Hugo and Jekyll it must be the exact id of a plain heading. Otherwise case and punctuation are ignored, since engines differ there. It is unverified where a template tag or component could add the id.",
    examples: [{ files, bad: "[How](/posts/green-tea/#brewin)", good: "[How](/posts/green-tea/#brewing)" }],
  },
  "link/draft": {
    about: "A link to a draft. It is a warning for a wikilink, for two drafts that link to each other, and for a post that is only waiting to be pushed.",
    examples: [{ where: "while `plan.md` is a draft", files, bad: "[Next](/posts/plan/)", good: "[Next](/posts/green-tea/)" }],
  },
  "link/base-path": {
    about: "On a Jekyll or Hugo site with a base path, an address that starts at `/` leaves the site. It is not reported where a theme, hook or plugin may add the path.",
    examples: [{ where: "with `baseurl: /blog`", files: { ...JEKYLL, "_config.yml": "baseurl: /blog", "about.md": post() }, file: "_posts/2026-01-02-a.md", bad: "[About](/about.html)", good: "[About](/blog/about.html)" }],
  },
  "link/external": {
    about: "Runs only on request: `--online`, or **Check external links** in the report. 404 and 410 are errors. Any other failure, such as 403, 429 or ten seconds of silence, is unverified. A host gets two requests at a time, and none after a 429. URLs that hold a key or a private term, or that lead into a private network, are not requested; `localhost` is, if the post names it itself.",
  },
  "image/missing": {
    about: "An image, video or sound file that the built page would not find, in the body or the frontmatter.",
    examples: [{ files, bad: "![A cover](/Cover.jpg)", good: "![A cover](/Cover.PNG)" }],
  },
  "image/malformed": {
    about: "As `link/malformed`. kramdown accepts a bare space, so Jekyll sites are not told of it. A size after the address, such as `=300x`, is reported too.",
    examples: [{ files, bad: "![A cat](/my cat.png)", good: "![A cat](/my%20cat.png)" }],
  },
  "image/spelling": {
    about: "As `link/spelling`.",
    examples: [{ where: "for the file `Cover.PNG`", files, bad: "![A cover](/cover.png)", good: "![A cover](/Cover.PNG)" }],
  },
  "image/alt": {
    about: 'An image without alt text. `<img alt="">` marks decoration and passes. For a published post it is a note.',
    examples: [{ files, bad: "![](/Cover.PNG)", good: "![A teapot in the snow](/Cover.PNG)" }],
  },
  "image/size": {
    about: "A local image of more than 1.5 MB. For a published post it is a note.",
    examples: [{ where: "for a 2 MB file", files: { ...files, "static/photo.jpg": Buffer.alloc(2e6), "static/photo-small.jpg": "" }, bad: "![Snow](/photo.jpg)", good: "![Snow](/photo-small.jpg)" }],
  },
  "image/external": { about: "As `link/external`." },
};
