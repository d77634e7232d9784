import { t } from "../../../base/messages.ts";
import { splitSiteUrl } from "../../../site/links/address.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { isOwn } from "./own.ts";

/** Matches at the `@`. It leaves out a URL's login, `@user@server`, `user@host:path` and a `mailto:` link. */
const ADDRESS =
  /(?<=(?<![\w.+@/\\%$-]|mailto:|[?&]\w{1,20}=|:\/\/[^\s/]{1,60})(\w[\w.+-]{0,63}))@((?:[A-Za-z\d-]{1,63}\.){1,5}[A-Za-z]{2,12})(?![\w(@/-]|\.\w|:\S)/y;
const MAIL_DOMAIN =
  /\.(?:com|net|org|edu|gov|io|co|dev|app|ai|me|info|biz|xyz|tech|cloud|email|team|(?!js|ts|md|py|rs|sh|go|rb|kt|gz|so|id|cc)[a-z]{2})$/;
const EXAMPLE_DOMAIN =
  /example|sample|(?:^|\.)(?:test|foo|bar|baz|domain|company|e?mail|host|server|site|abc|xyz|x{2,}|a{2,}|[a-z]|(?:my|your|some)-?\w*)\.(?:co\.)?\w+$|noreply|test\.\w+$|^lists?\.|groups\.|gserviceaccount|openssh|libssh|amazonaws/;
const EXAMPLE_NAME =
  /^(?:(?:my|your|some|test|sample|example|dummy|fake)[\w.-]*|user(?:name)?|name|e?mail|id|me|you|foo|bar|baz|hoge|fuga|abcd?|asdf|(\w)\1*|alice|bob|john|jane|(?:john|jane)[._]?doe|(?:hong[._]?)?gildong|hong|first[._]?last)\d*$/;
/** An organisation's address for the public, or a machine's login. */
const ROLE =
  /no-?reply|^(?:git|root|admin|ubuntu|ec2-user|info|contact|support|help|hello|security|abuse|press|sales|jobs|recruit|careers|privacy|legal|feedback|team|community|[\w-]+-(?:team|dev|users|announce|discuss)|actions?|bot|\w*master)$/;

export const email: Rule = {
  id: "privacy/email",
  title: () => t("No personal e-mail addresses"),
  severity: "warning",
  check({ site, post }, report) {
    const { text, body } = post;
    for (let at = text.indexOf("@"); at >= 0; at = text.indexOf("@", at + 1)) {
      if (text.charCodeAt(at - 1) < 48) continue;
      ADDRESS.lastIndex = at;
      const match = ADDRESS.exec(text);
      if (!match) continue;
      const [name, domain] = [match[1]!.toLowerCase(), match[2]!.toLowerCase()];
      if (!MAIL_DOMAIN.test(domain) || EXAMPLE_DOMAIN.test(domain) || EXAMPLE_NAME.test(name) || ROLE.test(name))
        continue;
      const span = { start: at - name.length, end: ADDRESS.lastIndex };
      const isByline =
        at < body.start &&
        post.frontmatter.fields.some(
          (field) => field.span.start <= at && at < field.span.end && /author|mail|contact/i.test(field.path.join()),
        );
      const isSitesDomain = `.${splitSiteUrl(site.layout.siteUrl).host}`.endsWith(`.${domain}`);
      const isCredit = /(?:Copyright|©|Maintainer:).*$/.test(text.slice(Math.max(0, span.start - 60), span.start));
      if (isByline || isCredit || isSitesDomain || isOwn(site, `${name}@${domain}`)) continue;
      report(span, t("This is someone's e-mail address. Remove it unless its owner wants it public."), {
        fixes: [suggestion(t("Replace it with an example address"), replace(span, "user@example.com"))],
      });
    }
  },
};
