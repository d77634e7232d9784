import { t } from "../../../base/messages.ts";
import { SpanSet } from "../../../post/span-set.ts";
import { findPrivateTerms } from "../../privacy/private-spans.ts";
import { spanOfMatch, type Rule } from "../../rule.ts";
import { profileRules, severityFor } from "../profile-rules.ts";

const HINT = /[./](?:inte|intr|corp|loca|lan\W|\/10\.|\/172)/g;
/** Matches at a hint, and gives what stands before the host, and the host in two parts. */
const HOST = /(?<=(\/\/|@)?(?<![\w.-])([A-Za-z\d.-]{1,100}))((?:\.[A-Za-z\d-]{1,63}){1,6})(?![\w(])/y;
const PRIVATE_ADDRESS = /(?<=https?:\/\/)(?:10\.\d{1,3}|172\.(?:1[6-9]|2\d|3[01]))\.\d{1,3}\.\d{1,3}/y;
const INTERNAL =
  /\.(?:internal|intranet|intra|corp|local|lan)$|\.(?:internal|intranet|intra|corp)\.[a-z\d-]+\.(?:com|net|org|io|co\.\w\w)$/;
/** Names that are the same on every network, made-up ones, and packages such as `jdk.internal`. */
const NOT_PRIVATE =
  /(?:docker|containers|minikube|google|ec2|compute|cluster|svc|lima|orb)\.(?:internal|local)$|example|(?:^|[.-])(?:my|your|foo|test|sample|domain|company|host(?:name)?\b|raspberry)|^(?:com|org|net|io|java|javax|jdk|sun|kotlinx?|android|this|self|env)\./;

export const internalHost: Rule = {
  id: "privacy/internal-host",
  title: () => t("No internal hosts"),
  severity: "warning",
  check(subject, report) {
    const { text, body } = subject.post;
    const rules = profileRules(subject, report);
    const domains = rules?.internalDomains.map((domain) => domain.replace(/^(?:https?:\/\/)?\*?\.?|\/$/g, "")) ?? [];
    const listed = new SpanSet(findPrivateTerms(text, domains));
    for (const span of listed.spans) {
      report(span, t("Your profile lists this domain as internal. Remove the address or use example.com."), {
        severity: severityFor(rules, "internalDomains"),
      });
    }

    HINT.lastIndex = 0;
    for (let hint; (hint = HINT.exec(text));) {
      let span;
      if (hint[0].startsWith("//")) {
        PRIVATE_ADDRESS.lastIndex = hint.index + 2;
        const match = PRIVATE_ADDRESS.exec(text);
        // In code, such an address is the stuff of every networking tutorial.
        if (match && !body.code.has(match.index)) span = spanOfMatch(match);
      } else {
        HOST.lastIndex = hint.index;
        const [, lead, first = "", rest = ""] = HOST.exec(text) ?? [];
        const host = (first + rest).toLowerCase();
        if (!INTERNAL.test(host)) continue;
        HINT.lastIndex = HOST.lastIndex;
        // Without `//` or `@`, `config.local` and `options.internal` are files and properties.
        const isHost =
          lead !== undefined || (!host.endsWith(".local") && /^[a-z\d].*[.\d-]/.test(host.replace(/\.\w+$/, "")));
        if (isHost && !NOT_PRIVATE.test(host)) span = { start: hint.index - first.length, end: HOST.lastIndex };
      }
      if (span && !listed.overlaps(span))
        report(span, t("This looks like a host on an internal network. Remove the address or use example.com."));
    }
  },
};
