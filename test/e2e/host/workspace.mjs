/** The blog that the extension-host suite runs in. */
export const HOST_SUITE_FILES = {
  "hugo.toml": 'baseURL = "https://blog.example.com/"\n',
  "README.md": "TODO: this is not a post\n",
  "static/cover.png": "png",
  "content/posts/crlf.md": "\uFEFF---\r\ntitle: 차\r\ndraft: true\r\n---\r\n🎉 한글 TODO\r\n",
  "content/posts/fixable.md": "---\ntitle: Rust: a diary\ndraft: true\n---\n\n![A cover](/Cover.png)\n",
  "content/posts/notes.md": "---\ntitle: Notes\ndraft: true\n---\n\nTODO: one\n\nTODO: two\n",
  "content/posts/ready.md": "---\ntitle: Ready\ndraft: true\n---\n\nAll is well.\n",
  "content/posts/linking.md": "---\ntitle: Linking\n---\n\nSee [the log](/logs/one/).\n",
  "content/logs/_index.md": "---\ntitle: Logs\n---\n",
  "content/logs/one.md": "---\ntitle: One\n---\n\nA first day.\n",
  "content/posts/deep.mdx": `---\ntitle: Deep\ndraft: true\n---\n\n{${"!".repeat(200_000)}a}\n`,
};
