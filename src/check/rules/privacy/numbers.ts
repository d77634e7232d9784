import { sliceOf } from "../../../base/edits.ts";
import { t } from "../../../base/messages.ts";
import { findPersonalNumbers, type PersonalNumber } from "../../privacy/numbers.ts";
import { replace, suggestion, type Rule, type Subject } from "../../rule.ts";
import { isOwn } from "./own.ts";

const personalNumbers = ({ post }: Subject) => findPersonalNumbers(post.text);

/** Asterisks would turn into emphasis. */
const blankOut = ({ post }: Subject, found: PersonalNumber) =>
  suggestion(t("Blank out the digits"), replace(found, sliceOf(post.text, found).replace(/\d/g, "X")));

export const residentNumber: Rule = {
  id: "privacy/resident-number",
  title: () => t("No resident registration numbers"),
  severity: "error",
  check(subject, report) {
    for (const found of subject.derive(personalNumbers)) {
      if (found.kind !== "resident") continue;
      const message = found.isCertain
        ? t("This is a Korean resident registration number. Remove it.")
        : t("This may be a Korean resident registration number. If it is real, remove it.");
      report(found, message, { severity: found.isCertain ? "error" : "warning", fixes: [blankOut(subject, found)] });
    }
  },
};

export const cardNumber: Rule = {
  id: "privacy/card-number",
  title: () => t("No card numbers"),
  severity: "error",
  check(subject, report) {
    for (const found of subject.derive(personalNumbers)) {
      if (found.kind !== "card") continue;
      const message = found.isCertain
        ? t("This is a valid payment card number. Remove it, or use a test card's.")
        : t("This may be a payment card number. If it is, remove it.");
      report(found, message, { severity: found.isCertain ? "error" : "warning", fixes: [blankOut(subject, found)] });
    }
  },
};

export const phoneNumber: Rule = {
  id: "privacy/phone-number",
  title: () => t("No phone numbers"),
  severity: "warning",
  check(subject, report) {
    for (const found of subject.derive(personalNumbers)) {
      if (found.kind !== "mobile" && found.kind !== "landline") continue;
      if (isOwn(subject.site, sliceOf(subject.post.text, found))) continue;
      report(found, t("This is a phone number. Remove it unless its owner wants it public."), {
        // A landline in a post is nearly always a shop's or an office's.
        severity: found.kind === "mobile" ? "warning" : "info",
        fixes: [blankOut(subject, found)],
      });
    }
  },
};
