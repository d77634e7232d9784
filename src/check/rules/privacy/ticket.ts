import { t } from "../../../base/messages.ts";
import type { Post } from "../../../post/post.ts";
import type { Rule } from "../../rule.ts";
import { profileRules, severityFor } from "../profile-rules.ts";

const HINT = /[A-Z][A-Z\d]-\d/g;
/** Matches at the hyphen. */
const KEY = /(?<=(?<![A-Za-z\d])([A-Z][A-Z\d]{1,9}))-\d{1,6}(?![A-Za-z\d]|[.-]\d)/y;
/** Standards, algorithms, advisories, public proposals and trackers, and the keys of examples. */
const NOT_A_TICKET =
  /^(?:UTF|UCS|SHA\d?|MD|AES|RSA|DES|CRC|ECDSA|HMAC|ISO|IEC|IEEE|JIS|KS|EUC|CP|ECMA|ES|RFC|BCP|FIPS|NIST|SP|PKCS|CVE|CWE|CVSS|GHSA|RUSTSEC|JVNDB|USN|DSA|ISBN|ISSN|JSR|JEP|JDK|PEP|[A-Z]IP|ERC|ADR|ORA|TS|SE|GPT|BERT|COVID|SARS|CIFAR|BLEU|ROUGE|TOP|RIPEMD|AVX|DDR\d|RTX|GTX|GPL|LGPL|AGPL|BSD|MPL|UTC|GMT|HTTP|TLS|KAFKA|SPARK|HADOOP|HDFS|HIVE|FLINK|HHH|SPR|KT|IDEA|LOG4J2|ABC|XXX|XYZ|FOO|PROJ|PROJECT|JIRA|ISSUE|TICKET|TASK|KEY|TEST)$/;
const TICKET_WORD =
  /jira|ticket|issue|\b(?:fixe[sd]|closes|resolves|tracked|sprint|hotfix)\b|지라|티켓|이슈|스프린트|일감|チケット|課題/i;
const PRIVATE_TRACKER =
  /(?<!unicode-org|clojure|hibernate|datomic|liquibase|ecosystem)\.atlassian\.net\/|linear\.app\/[\w-]+\/issue|\/\/jira\.(?!mongodb|atlassian)[\w.-]+\.(?:com|net|co\.\w\w|internal|corp|local)\//;

export const ticket: Rule = {
  id: "privacy/ticket",
  title: () => t("No keys of internal tickets"),
  severity: "warning",
  check(subject, report) {
    const { post } = subject;
    const { text, body } = post;
    const rules = profileRules(subject, report);
    const listed = rules?.ticketPrefixes.map((prefix) => prefix.replace(/-$/, "").toUpperCase());
    HINT.lastIndex = 0;
    for (let hint; (hint = HINT.exec(text));) {
      const hyphen = (KEY.lastIndex = hint.index + 2);
      const prefix = KEY.exec(text)?.[1];
      if (prefix === undefined) continue;
      const span = { start: hyphen - prefix.length, end: KEY.lastIndex };
      if (listed?.includes(prefix)) {
        report(span, t("Your profile lists this as the key of an internal ticket. Remove it."), {
          severity: severityFor(rules, "ticketPrefixes"),
        });
        continue;
      }
      if (NOT_A_TICKET.test(prefix)) continue;
      const before = text
        .slice(Math.max(0, span.start - 60), span.start)
        .split("\n")
        .at(-1)!;
      const after = text.slice(span.end, span.end + 20).split("\n", 1)[0]!;
      // Models, parts and standards have the same shape, so only a draft is warned without a sign of a ticket.
      const isTicket =
        (before.endsWith("/") && PRIVATE_TRACKER.test(before.split(/\s/).at(-1)!)) ||
        (!/[\w/=#.@^-]$/.test(before) &&
          (TICKET_WORD.test(`${before.slice(-30)} ${after}`.normalize("NFC")) ||
            (subject.isUnpublished && prefix.length > 2 && span.end - hyphen > 3 && !body.code.has(span.start))) &&
          !post.derive(publiclyLinked).has(prefix));
      if (isTicket)
        report(span, t("This looks like the key of an internal ticket. Remove it unless readers can open it."));
    }
  },
};

/** The prefixes of the keys that the post links to a page which anyone can open. */
function publiclyLinked({ text }: Post): Set<string> {
  const links = text.match(/\[[^[\]\n]{0,200}\](?:\(|: ?)https?:\/\/\S{1,300}|https?:\/\/\S{1,300}/g) ?? [];
  return new Set(
    links
      .filter((link) => !PRIVATE_TRACKER.test(link))
      .flatMap((link) => link.toUpperCase().match(/\b[A-Z][A-Z\d]{1,9}(?=-?\d)/g) ?? []),
  );
}
