import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sliceOf } from "../../src/base/edits.ts";
import { Post } from "../../src/post/post.ts";
import { portableReferences } from "../../src/post/references.ts";

const found = (text, file = "/a.md") =>
  portableReferences(new Post(file, text)).map(({ kind, form, span }) => `${kind} ${form} ${sliceOf(text, span)}`);

test("every portable form is found, with the span of its address", () => {
  const text = [
    "---\ncover:\n  image: 'top.png'\ntitle: about a.png\n---",
    '[![badge](b.svg "t")](/to) ![a](<my cat.png>) [x]( spaced ) ![r][id]',
    '<img alt="a" src=c.png srcset="d.png 1x, e.png 2x"> <a href="{{ "/f" | relative_url }}">f</a>',
    "[id]: ref.png\n[unused]: never.png",
  ].join("\n\n");
  assert.deepEqual(found(text), [
    "image frontmatter top.png",
    "image markdown b.svg",
    "link markdown /to",
    "image markdown my cat.png",
    "link markdown spaced",
    "image html c.png",
    "image html d.png",
    "image html e.png",
    'link html {{ "/f" | relative_url }}',
    "image markdown ref.png",
  ]);
});

test("code, comments and maths hold no references", () => {
  const text =
    "`![a](a.png)`\n\n```\n[b](b)\n```\n\n<!-- <img src='c.png'> -->\n\n$f[x](y)$\n\n<pre><img src='d.png'></pre>\n\n{% highlight md %}\n[e](e)\n{% endhighlight %}";
  assert.deepEqual(found(text), []);
});

test("MDX imports and components are found", () => {
  const text = "import cat from './cat.png';\n\n<Image src={cat} />\n\n<Figure src=\"/dog.png\" style={{ a: 1 }} />";
  assert.deepEqual(found(text, "/a.mdx"), ["image import ./cat.png", "image html /dog.png"]);
});

test("a link's span is exact whatever text comes before it", () => {
  const lead = fc.string({
    unit: fc.constantFrom("a", "한", "🎉", " ", "&amp;", "\r\n", "{{ x }}", "é".normalize("NFD")),
  });
  const property = fc.property(fc.constantFrom("", "\uFEFF", "---\r\na: 차\r\n---\r\n"), lead, (head, before) => {
    assert.deepEqual(found(`${head}x${before}x [a](target.md)`), ["link markdown target.md"]);
  });
  fc.assert(property, { seed: 20270102 });
});
