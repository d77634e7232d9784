import assert from "node:assert/strict";
import { test } from "node:test";
import { borrowsFrom } from "../../src/profile/borrowing.ts";

const borrows = borrowsFrom([
  "At the end of the day the kettle always wins, and that's **my** story. Happy brewing!",
  "안녕하세요. 오늘도 찻잔 속의 작은 우주를 들여다봅니다. 이런 경우가 많습니다.".normalize("NFD"),
  "今日も湯気の向こうに答えがある。失敗することが多いです。",
]);

test("a phrase of the posts is found in any spelling", () => {
  for (const statement of [
    "Likes to say that the Kettle always wins.",
    "Signs off with “happy brewing”.",
    "Signs off with 'that’s my story'.",
    "찻잔속의 작은 우주를 말하며 시작한다.",
    "‘안녕하세요’로 시작한다.",
    "湯気の向こうに答えがあると結ぶ。",
    "「今日も湯気」で始める。",
  ])
    assert.ok(borrows(statement), statement);
});

test("common wording and the name of an ending are no phrase", () => {
  for (const statement of [
    "Puts the author's verdict at the end of the post, and doesn't repeat it.",
    "질문으로 시작하는 경우가 많습니다.",
    "문장을 “~습니다”로 맺는다.",
    "「です」で結び、例を先に示すことが多いです。",
  ])
    assert.ok(!borrows(statement), statement);
});
