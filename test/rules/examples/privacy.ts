import { photosAt } from "../../support/photos.ts";
import { HUGO } from "../../support/sites.ts";

const withProfile = (rules) => ({ ...HUGO, ".agent-blog/blog-profile.md": `---\n${rules}\n---\n` });

export default {
  "privacy/secret": {
    about:
      "Keys and tokens, in code, comments and frontmatter too, by secretlint's recommended rules and the formats of the services that Agent Blog uses. A key in a service's own format is an error; a JWT, a password in a URL or a random value after `token =` is a warning. Placeholders are not findings, and a message never repeats the value.",
    examples: [
      { bad: "`postgres://shop:n0t-a-Real-0ne@db.shop.invalid/orders`", good: "`postgres://shop:<password>@db.shop.invalid/orders`" },
    ],
  },
  "privacy/resident-number": {
    about:
      "A Korean resident or foreigner registration number that starts with a real date. It is an error if its check digit is right, or if it is labelled and from October 2020 or later, when check digits ended. Otherwise it is a warning. Runs such as `1234567` are examples.",
    examples: [{ bad: "주민등록번호 000229-3091820", good: "주민등록번호 000229-3XXXXXX" }],
  },
  "privacy/card-number": {
    about:
      "A number with a card issuer's prefix that passes the Luhn check. It is an error with hyphens or after a word such as `card`, and a warning in groups of four without either. The test cards of payment services are not findings.",
    examples: [{ bad: "Card: 9400-0012-0034-0052", good: "Card: 4242-4242-4242-4242" }],
  },
  "privacy/phone-number": {
    about:
      "A Korean or Japanese mobile number is a warning, and a Korean landline is a note. Made-up numbers, and those in the site's settings or about page, are not findings.",
    examples: [{ bad: "010-0192-0837로 연락 주세요.", good: "010-1234-5678 형식으로 입력해요." }],
  },
  "privacy/email": {
    about:
      "A person's e-mail address. Left alone are examples, role addresses such as `support@` and `noreply@`, the target of a `mailto:` link, a byline in the frontmatter, and addresses at the site's domain, in its settings or on its about page.",
    examples: [{ bad: "Ask colleague@employer.zz for access.", good: "Ask user@example.com for access." }],
  },
  "privacy/home-path": {
    about:
      "A macOS, Linux or Windows home folder that shows an account's name. Neutral names such as `user` and `runner`, and names in the site's settings, are not findings.",
    examples: [{ bad: "Open `/Users/e20417/notes`.", good: "Open `~/notes`." }],
  },
  "privacy/internal-host": {
    about:
      "A host under `.internal`, `.corp`, `.intranet`, `.lan` or `.local`, or a URL outside code in `10.0.0.0/8` or `172.16.0.0/12`. Names that every network has, such as `host.docker.internal`, are not findings. A domain in the profile's `internalDomains` always is, and is an error once that key is confirmed.",
    examples: [{ bad: "See https://wiki.shop.internal/oncall.", good: "See the on-call page of our wiki." }],
  },
  "privacy/ticket": {
    about:
      "A key such as `PAY-1042` next to a word such as `ticket`, or in a link to a private tracker. In an unpublished post, any key of that shape outside code counts. Standards, advisories and keys linked to a public page are not findings. A prefix in the profile's `ticketPrefixes` always is, and is an error once that key is confirmed.",
    examples: [{ bad: "The ticket was PAY-1042.", good: "The issue was CVE-2021-44228." }],
  },
  "privacy/private-term": {
    about:
      "A term from `privateTerms` in the profile's frontmatter, anywhere in the file or in its path, in any letter case. Its words may be joined as in a slug, and a path is also searched for a Korean term's romanized spelling.",
    examples: [
      {
        where: "the profile has `privateTerms: [Bluebird]`",
        files: withProfile("privateTerms: [Bluebird]"),
        bad: "Bluebird는 봄에 나와요.",
        good: "새 제품은 봄에 나와요.",
      },
    ],
  },
  "privacy/obsidian-comment": {
    about:
      "Text between two `%%`, which Obsidian hides and other tools publish. It is an error where the site is written in Obsidian, or where the marks have lines of their own. On Quartz it is a warning: the page leaves it out, but the repository has it. Marks in code are not findings.",
    examples: [{ bad: "Text.\n\n%%\nAsk before quoting this.\n%%", good: "Start the cell with `%%time`." }],
  },
  "privacy/photo-location": {
    about:
      "A JPEG, PNG, WebP, HEIC, AVIF or TIFF file that the post uses holds a GPS position. It is an error, or a warning if the photo is already on the deploy branch.",
    examples: [
      {
        where: "`balcony.jpg` has a position, and `balcony-clean.jpg` has none",
        files: { ...HUGO, "static/balcony.jpg": photosAt(37).jpg, "static/balcony-clean.jpg": photosAt(0).jpg },
        bad: "![The view](/balcony.jpg)",
        good: "![The view](/balcony-clean.jpg)",
      },
    ],
  },
};
