/** A post's text must not be able to move the cursor or repaint what was printed. */
export function forTerminal(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
