import * as vscode from "vscode";
import type { TextEdit } from "../base/edits.ts";
import { t } from "../base/messages.ts";
import type { Finding } from "../check/finding.ts";
import { safeFixes } from "../check/fixes.ts";
import { UNREADABLE } from "../check/rules/list.ts";
import { silenceHere, silenceInPost } from "../check/silence.ts";
import type { Checked, Checks } from "./checks.ts";
import { diagnosticOf } from "./diagnostics.ts";
import { rangeOf, workspaceEditOf } from "./documents.ts";
import { POST_FILES } from "./post-files.ts";

const { QuickFix, SourceFixAll } = vscode.CodeActionKind;
const FIX_ALL = SourceFixAll.append("agentBlog");
const MAX_FINDINGS = 10;

export function offerCodeActions(checks: Checks): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    provideCodeActions(document, range, { only, diagnostics }) {
      const wantsFixAll = only?.contains(FIX_ALL) === true;
      // The editor asks at every cursor move; without a squiggle there, typing must not trigger a check.
      const checked = only || diagnostics.length > 0 ? checks.of(document) : undefined;
      if (!checked) return [];
      const fixAll = fixAllAction(checked, wantsFixAll ? FIX_ALL : QuickFix);
      if (wantsFixAll) return fixAll;

      const here = checked.result.findings
        .filter(({ span, rule }) => rule !== UNREADABLE.id && rangeOf(document, span).intersection(range))
        .slice(0, MAX_FINDINGS);
      const silences = here.filter((finding, index) => here.findIndex(({ rule }) => rule === finding.rule) === index);
      return [
        ...here.flatMap((finding) =>
          finding.fixes.map((fix) =>
            Object.assign(editAction(checked, finding, fix.title, fix.edits), { isPreferred: fix.isSafe }),
          ),
        ),
        ...(here.length > 0 && safeFixes(checked.result.findings).length > 1 ? fixAll : []),
        ...silences.flatMap((finding) => silenceActions(checked, finding)),
      ];
    },
  };
  return vscode.languages.registerCodeActionsProvider(POST_FILES, provider, {
    providedCodeActionKinds: [QuickFix, FIX_ALL],
  });
}

function editAction(
  { document }: Checked,
  finding: Finding,
  title: string,
  edits: readonly TextEdit[],
): vscode.CodeAction {
  return Object.assign(new vscode.CodeAction(title, QuickFix), {
    edit: workspaceEditOf(document, edits),
    diagnostics: [diagnosticOf(document, finding)],
  });
}

function fixAllAction({ document, result }: Checked, kind: vscode.CodeActionKind): vscode.CodeAction[] {
  if (safeFixes(result.findings).length === 0) return [];
  const title = t("Apply all safe fixes");
  return [
    Object.assign(new vscode.CodeAction(title, kind), {
      command: { title, command: "agentBlog.fixAll", arguments: [document.uri] },
    }),
  ];
}

function silenceActions(checked: Checked, finding: Finding): vscode.CodeAction[] {
  const { rule, span } = finding;
  const here = silenceHere(checked.entry.post, rule, span);
  const title = t("Silence {0} for this blog", rule);
  return [
    ...(here ? [editAction(checked, finding, t("Silence {0} here", rule), [here])] : []),
    editAction(checked, finding, t("Silence {0} in this post", rule), [silenceInPost(checked.entry.post, rule)]),
    Object.assign(new vscode.CodeAction(title, QuickFix), {
      command: { title, command: "agentBlog.turnRuleOff", arguments: [checked.document.uri, rule] },
    }),
  ];
}
