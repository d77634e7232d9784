// Runs inside a webview.

declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

type Child = Node | string | false | undefined;

/** Strings become text nodes, so nothing from a post is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/** A message's `backticked` parts as code. */
export function withCode(message: string): Child[] {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", {}, part) : part));
}

/** Draws each view that arrives. Keyboard focus stays on the element with the same id, or else at the same place. */
export function startPage<View, Message>(render: (view: View, send: (message: Message) => void) => Child[]): void {
  const editor = acquireVsCodeApi();
  const main = document.querySelector("main")!;
  const controls = () => [...main.querySelectorAll<HTMLElement>("button, input, summary")];
  window.addEventListener("message", ({ data }: MessageEvent<View | undefined>) => {
    if (!data) return;
    const focused = document.hasFocus() ? controls().find((control) => control === document.activeElement) : undefined;
    const position = controls().indexOf(focused!);
    const wasOpen = new Map([...main.querySelectorAll("details")].map((details) => [details.id, details.open]));
    main.replaceChildren(element("div", {}, ...render(data, (message) => editor.postMessage(message))));
    for (const details of main.querySelectorAll("details")) details.open = wasOpen.get(details.id) ?? details.open;
    if (focused)
      (document.getElementById(focused.id) ?? controls()[position] ?? controls().at(-1))?.focus({
        preventScroll: true,
      });
  });
  editor.postMessage("loaded");
}
