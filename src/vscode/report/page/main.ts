import { element, startPage, withCode } from "../../webview/page.ts";
import type { Place, PreviewView, ReportMessage, ReportView, RuleRow } from "../protocol.ts";

type Send = (message: ReportMessage) => void;

startPage<ReportView, ReportMessage>((view, send) => [
  header(view, send),
  view.failed.length > 0 && section("failed", view.labels.failed, view.failed.length, true, failedList(view, send)),
  view.unverified.length > 0 &&
    section("unverified", view.labels.unverified, view.unverified.length, true, unverifiedList(view, send)),
  section("passed", view.labels.passed, view.passed.length, false, ruleList(view.passed, "✓")),
  view.silenced.length > 0 &&
    section("silenced", view.labels.silenced, view.silenced.length, true, ruleList(view.silenced, "–")),
  section("score", view.labels.score, view.score, view.deductions.length > 0, scoreTable(view)),
  view.preview && section("search", view.labels.search, undefined, true, searchResult(view.preview)),
  view.preview && section("social", view.labels.social, undefined, true, socialCard(view.preview)),
  section("detected", view.labels.detected, undefined, false, detected(view, send)),
]);

function header({ title, file, verdict, summary, score, labels, actions }: ReportView, send: Send) {
  return element(
    "header",
    {},
    element("h1", {}, title),
    element("p", { className: "muted" }, file),
    element(
      "div",
      { className: `verdict ${verdict.toLowerCase()}`, role: "status" },
      element("div", {}, element("strong", { id: "verdict" }, verdict), element("p", {}, summary)),
      element(
        "p",
        { className: "score", ariaLabel: `${labels.score} ${score}/100` },
        element("strong", {}, String(score)),
        "/100",
      ),
    ),
    element(
      "div",
      { className: "actions" },
      ...actions.map(({ action, label, isPrimary }) =>
        element(
          "button",
          { id: action, className: isPrimary ? "primary" : "", onclick: () => send({ type: "action", action }) },
          label,
        ),
      ),
    ),
  );
}

function section(id: string, label: string, count: number | undefined, open: boolean, content: Node) {
  const heading = element(
    "h2",
    {},
    label,
    count !== undefined && element("span", { className: "count" }, String(count)),
  );
  return element("details", { id, open }, element("summary", { id: `${id}-heading` }, heading), content);
}

const jumpTo = (place: Place, send: Send) =>
  element("button", { className: "link", onclick: () => send({ type: "jump", place }) }, place.label);
const ruleName = (rule: string) => element("span", { className: "muted rule" }, rule);

function failedList({ id, failed, labels }: ReportView, send: Send) {
  const rows = failed.map(({ rule, severity, message, places, fixes }, row) =>
    element(
      "li",
      { className: `row ${severity}` },
      element(
        "p",
        { className: "message", onclick: () => send({ type: "jump", place: places[0]! }) },
        element("strong", { className: "severity" }, labels[severity]),
        " ",
        ...withCode(message),
      ),
      element(
        "div",
        { className: "actions" },
        ...places.map((place) => jumpTo(place, send)),
        ...fixes.map((title, fix) =>
          element("button", { onclick: () => send({ type: "fix", id, row, fix }) }, ...withCode(title)),
        ),
        ruleName(rule),
      ),
    ),
  );
  return element("ul", {}, ...rows);
}

function unverifiedList({ unverified }: ReportView, send: Send) {
  const rows = unverified.map(({ rule, message, place }) =>
    element(
      "li",
      { className: "row" },
      element("p", {}, ...withCode(message)),
      element("div", { className: "actions" }, place && jumpTo(place, send), ruleName(rule)),
    ),
  );
  return element("ul", {}, ...rows);
}

function ruleList(rules: readonly RuleRow[], mark: string) {
  return element(
    "ul",
    { className: "rules" },
    ...rules.map(({ rule, title }) =>
      element("li", {}, element("span", { className: "mark", ariaHidden: "true" }, mark), title, " ", ruleName(rule)),
    ),
  );
}

function tableRow(heading: string, ...cells: (string | Node)[]) {
  return element("tr", {}, element("th", { scope: "row" }, heading), ...cells.map((cell) => element("td", {}, cell)));
}

function scoreTable({ deductions, score, labels }: ReportView) {
  return element(
    "table",
    { className: "sum" },
    tableRow(labels.scoreStart, "", "100"),
    ...deductions.map(({ rule, label, points }) => tableRow(rule, label, `−${points}`)),
    tableRow(labels.score, "", String(score)),
  );
}

function searchResult({ title, description, address, note }: PreviewView) {
  const result = element(
    "div",
    { className: "card search" },
    element("p", { className: "muted one-line" }, address),
    element("p", { className: "title one-line" }, title),
    element("p", { className: "two-lines" }, description),
  );
  return element("div", {}, result, note !== undefined && element("p", { className: "muted" }, note));
}

function socialCard({ title, description, host, image, imageNote }: PreviewView) {
  return element(
    "div",
    { className: "card social" },
    image === undefined
      ? element("p", { className: "no-cover muted" }, imageNote)
      : element("img", { className: "cover", src: image, alt: "" }),
    element(
      "div",
      {},
      element("p", { className: "muted one-line" }, host),
      element("p", { className: "title two-lines" }, title),
      element("p", { className: "muted one-line" }, description),
    ),
  );
}

function detected({ detected: facts, labels }: ReportView, send: Send) {
  const table = element("table", {}, ...facts.map(({ key, label, value }) => tableRow(label, value, ruleName(key))));
  return element(
    "div",
    {},
    table,
    element(
      "button",
      { className: "link", onclick: () => send({ type: "action", action: "openConfig" }) },
      labels.override,
    ),
  );
}
