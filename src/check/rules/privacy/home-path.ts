import { t } from "../../../base/messages.ts";
import { replace, suggestion, type Rule } from "../../rule.ts";
import { isOwn } from "./own.ts";

/** Matches at `Users` or `home`, where they start a path and are no part of a URL. */
const HOME =
  /(?<=(?:(?<![\w./~}\])>-])(?:\/mnt\/[a-z]|\/[a-z])?|file:\/\/)\/|\b[A-Za-z]:(?:\\\\?|\/))(?:Users|home)(?:\\\\?|\/)([\w\u1100-\u11ff\u3040-\u9fff\uac00-\ud7a3][\w.\u1100-\u11ff\u3040-\u9fff\uac00-\ud7a3-]{1,40})(?=([\\/])|[\s`"']|$)/y;
const NOBODY =
  /^(?:.*(?:user|name|account|example|sample|사용자|유저|계정|이름|ユーザ).*|(?:my|your|some|test)[\w.-]*|me|you|usr|gopher|rust|parallels|foo|bar|hoge|x+|john|jane|alice|bob|admin(?:istrator)?|owner|guest|public|shared|default|runner(?:admin)?|ubuntu|centos|debian|pi|vagrant|docker|node|app|apps|git|www|web|dev|developer|deploy|build|jenkins|travis|circleci|linuxbrew|jovyan|vscode|codespace|hadoop|oracle|postgres|mysql|gradle|data|project|work|workspace|index(?:\.\w+)?)\d*$/i;

export const homePath: Rule = {
  id: "privacy/home-path",
  title: () => t("No paths with an account's name"),
  severity: "warning",
  check({ site, post: { text } }, report) {
    for (const folder of ["Users", "/home/"]) {
      for (let at = text.indexOf(folder); at >= 0; at = text.indexOf(folder, at + 1)) {
        HOME.lastIndex = folder === "Users" ? at : at + 1;
        const [, name, separator] = HOME.exec(text) ?? [];
        // `/home/about` alone is more often a route than a folder.
        if (name === undefined || (!separator && folder === "/home/")) continue;
        if (NOBODY.test(name.normalize("NFC")) || isOwn(site, name)) continue;
        const span = { start: HOME.lastIndex - name.length, end: HOME.lastIndex };
        report(span, t("This path shows an account's name. Use `~` or a neutral name."), {
          fixes: [suggestion(t("Change to {0}", "user"), replace(span, "user"))],
        });
      }
    }
  },
};
