const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MIXED = `${LETTERS}0123456789`;

/** A repeatable stream of numbers from 0 up to 1. */
export function seededRandom(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Made-up keys in real formats. They are put together here so that no scanner takes this file for a leak. */
export function fakeKeys(random = seededRandom(7)) {
  const run = (length, alphabet = MIXED) =>
    Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join("");
  const digits = (length) => run(length, "123456789");
  return {
    anthropic: `sk-ant-api03-${run(93)}AA`,
    openai: `sk-proj-${run(74)}T3BlbkFJ${run(74)}`,
    github: `ghp_${run(36)}`,
    aws: `AKIA${run(16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567")}`,
    google: `AIza${run(35)}`,
    xai: `xai-${run(80)}`,
    telegram: `${digits(10)}:AA${run(33)}`,
    slack: `xoxb-${digits(12)}-${digits(13)}-${run(24)}`,
    npm: `npm_${run(36)}`,
    stripe: `sk_live_${run(24)}`,
    huggingface: `hf_${run(34, LETTERS)}`,
  };
}
