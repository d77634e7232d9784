import { element, startPage, withCode } from "../../webview/page.ts";
import type { DiffPart, ReviewMessage, ReviewView } from "../protocol.ts";

type Send = (message: ReviewMessage) => void;

startPage<ReviewView, ReviewMessage>((view, send) => [
  header(view, send),
  ...view.failures.map((failure) => element("p", { className: "row warning" }, failure)),
  view.edits.length > 0 ? editList(view, send) : element("p", {}, view.labels.none),
  view.refused.length > 0 && refusedList(view),
]);

function header({ title, source, edits, offersModel, labels }: ReviewView, send: Send) {
  const button = (
    type: "apply" | "showDiff" | "discard" | "chooseModel",
    label: string,
    properties: Partial<HTMLButtonElement> = {},
  ) => element("button", { id: type, onclick: () => send({ type }), ...properties }, label);
  return element(
    "header",
    {},
    element("h1", {}, title),
    element("p", { id: "source", className: "muted" }, source),
    element(
      "div",
      { className: "actions" },
      edits.length > 0 &&
        button("apply", labels.apply, { className: "primary", disabled: !edits.some((edit) => edit.isAccepted) }),
      edits.length > 0 && button("showDiff", labels.diff),
      offersModel && button("chooseModel", labels.chooseModel),
      button("discard", labels.discard),
    ),
  );
}

function editList({ edits, labels }: ReviewView, send: Send) {
  const selectAll = (label: string, isAccepted: boolean) =>
    element(
      "button",
      { className: "link", onclick: () => send({ type: "accept", rows: edits.map((_, row) => row), isAccepted }) },
      label,
    );
  const rows = edits.map(({ diff, reason, place, warnings, isAccepted, isStale }, row) =>
    element(
      "li",
      { className: isStale ? "edit stale" : "edit" },
      element("input", {
        id: `edit-${row}`,
        type: "checkbox",
        checked: isAccepted,
        disabled: isStale,
        onchange: () => send({ type: "accept", rows: [row], isAccepted: !isAccepted }),
      }),
      element(
        "div",
        {},
        element("label", { htmlFor: `edit-${row}` }, diffOf(diff)),
        element(
          "p",
          { className: "muted" },
          element("button", { className: "link", onclick: () => send({ type: "jump", row }) }, place),
          " ",
          isStale ? labels.stale : reason,
        ),
        warnings.length > 0 &&
          element(
            "div",
            { className: "row warning" },
            ...warnings.map((warning) => element("p", {}, ...withCode(warning))),
          ),
      ),
    ),
  );
  const heading = element(
    "div",
    { className: "actions" },
    element("h2", {}, labels.edits),
    selectAll(labels.all, true),
    selectAll(labels.noneSelected, false),
  );
  const note =
    edits.some(({ warnings }) => warnings.length > 0) && element("p", { className: "muted" }, labels.warningNote);
  return element("section", { id: "edits" }, heading, note, element("ul", {}, ...rows));
}

function refusedList({ refused, labels }: ReviewView) {
  const rows = refused.map(({ diff, why }) =>
    element(
      "li",
      { className: "row error" },
      diffOf(diff),
      ...why.map((reason) => element("p", {}, ...withCode(reason))),
    ),
  );
  const heading = element("h2", {}, labels.refused, element("span", { className: "count" }, String(refused.length)));
  return element(
    "details",
    { id: "refused", open: true },
    element("summary", {}, heading),
    element("p", { className: "muted" }, labels.refusedNote),
    element("ul", {}, ...rows),
  );
}

function diffOf(parts: readonly DiffPart[]) {
  return element(
    "p",
    { className: "diff" },
    ...parts.map(({ kind, text }) =>
      kind === "same" ? text : element(kind === "added" ? "ins" : "del", {}, text.replace(/\r?\n/g, "↵\n")),
    ),
  );
}
