import { ASTRO, HUGO, JEKYLL, post } from "../../support/sites.ts";

const withProfile = (rules) => ({ ...HUGO, ".agent-blog/blog-profile.md": `---\n${rules}\n---\n` });

export default {
  "markup/unclosed-fence": {
    about:
      "A code fence that is never closed, or is closed only by the next block's fence. It is an error where it turns the rest of the post into code, or where kramdown would print the backticks.",
    examples: [{ bad: "```sh\nmake\n\nThen wait.", good: "```sh\nmake\n```\n\nThen wait." }],
  },
  "markup/heading-jump": {
    about: "A heading more than one level below the one before it. Each kind of jump is reported once in a post.",
    examples: [{ bad: "## Tea\n\n#### Green\n\nText.", good: "## Tea\n\n### Green\n\nText." }],
  },
  "markup/mdx": {
    about:
      "MDX that does not compile. On Docusaurus, HTML comments and `{#id}` after a heading are accepted, and `.md` files are checked too unless `markdown.format` says otherwise. Maths is accepted where the site has `remark-math`. Sites on MDX 1 are not checked.",
    examples: [
      { where: "an `.mdx` file", files: ASTRO, file: "src/content/blog/a.mdx", bad: "It takes <5 ms.", good: "It takes \\<5 ms." },
    ],
  },
  "markup/liquid-in-code": {
    about:
      "Jekyll and Eleventy expand `{{ }}` and `{% %}` in code too. It is an error where Jekyll's build would stop. `{% raw %}`, `render_with_liquid: false` and `templateEngineOverride: md` prevent it, and `{{ site.… }}` and `{{ page.… }}` count as intended. Hexo shields code by itself.",
    examples: [
      {
        where: "Jekyll",
        files: JEKYLL,
        file: "_posts/2026-01-05-a.md",
        bad: "```yaml\ntoken: ${{ secrets.X }}\n```",
        good: "{% raw %}\n```yaml\ntoken: ${{ secrets.X }}\n```\n{% endraw %}",
      },
    ],
  },
  "markup/shortcode-in-code": {
    about:
      "Hugo runs shortcodes in code too. It is an error if neither Hugo, the site nor its theme has the shortcode. Those that fill code in, such as `include` and `param`, count as intended.",
    examples: [{ bad: "Type `{{< youtube id >}}`.", good: "Type `{{</* youtube id */>}}`." }],
  },
  "markup/template-syntax": {
    about:
      "A Hugo shortcode, or Liquid braces outside code on Jekyll, with no end. A tag that Jekyll does not have is a warning, unless the site has plugins that may add it.",
    examples: [
      { bad: '{{< figure alt="Tea" }}', good: '{{< figure alt="Tea" >}}' },
      {
        where: "Jekyll",
        files: JEKYLL,
        file: "_posts/2026-01-05-a.md",
        bad: "The pairs are {{1,2},{3,4}}.",
        good: "The pairs are {% raw %}{{1,2},{3,4}}{% endraw %}.",
      },
    ],
  },
  "markup/template-tag": {
    about:
      "A shortcode or Liquid tag that nothing will run: on WordPress, or on an engine that has no such tags. On WordPress the site's own tags are errors.",
    examples: [
      { where: "checked for WordPress", target: "wordpress", bad: "{{< youtube id >}}", good: "[The video](https://example.com/video)" },
    ],
  },
  "markup/bold": {
    about:
      "CommonMark prints `**` as typed when it stands between punctuation and a Korean or Japanese letter. kramdown, remark before version 13, sites with a `cjk-friendly` plugin and posts for WordPress are not affected.",
    examples: [{ bad: "**캐시(cache)**를 비운다.", good: "**캐시**(cache)를 비운다." }],
  },
  "markup/tilde": {
    about:
      "Goldmark, marked and remark-gfm strike through the text between two single tildes, as in a paragraph with two ranges. Other renderers, and posts for WordPress, are not affected.",
    examples: [{ bad: "3~5일 걸리고 10~20명이 온다.", good: "3\\~5일 걸리고 10\\~20명이 온다." }],
  },
  "markup/wikilink": {
    about:
      "A wikilink or embed on a site that would print it as typed. The fix makes it a link or an image, or plain text if the note is missing or unpublished. A site counts as rendering them if it has a plugin for them, or if a fifth of its published posts, and at least five, use them.",
    examples: [
      {
        where: "`tea.md` is published",
        files: { ...HUGO, "content/posts/tea.md": post() },
        bad: "See [[tea|my notes]].",
        good: "See [my notes](/posts/tea/).",
      },
    ],
  },
  "markup/callout": {
    about:
      "A callout whose marker the site would print. A site counts as rendering them if it has a plugin or a Hugo blockquote hook, or if five published posts use them.",
    examples: [{ bad: "> [!tip] Water\n> Let it cool first.", good: "> **Water**\n>\n> Let it cool first." }],
  },
  "markup/code-line-length": {
    about: "A line of code longer than the profile's `codeLineLength`. It is an error once that key is confirmed.",
    examples: [
      {
        where: "the profile has `codeLineLength: 20`",
        files: withProfile("codeLineLength: 20"),
        bad: "```sh\nmake build && make install\n```",
        good: "```sh\nmake build\nmake install\n```",
      },
    ],
  },
  "markup/style-tag": {
    about:
      "`<style>` where the profile has `styleTags: false`, which is an error once that key is confirmed. For WordPress, `<style>` and `<script>`, which most accounts may not save.",
    examples: [
      { where: "checked for WordPress", target: "wordpress", bad: "<style>p { color: red }</style>", good: '<p class="warning">Hot.</p>' },
    ],
  },
};
