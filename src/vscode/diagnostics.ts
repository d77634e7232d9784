import * as vscode from "vscode";
import type { Finding } from "../check/finding.ts";
import { ConfigError } from "../site/config.ts";
import type { Blogs } from "./blogs.ts";
import type { Checks } from "./checks.ts";
import { rangeOf } from "./documents.ts";

const SOURCE = "Agent Blog";
const SEVERITIES = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export function showDiagnostics(blogs: Blogs, checks: Checks): vscode.Disposable {
  const ofPosts = vscode.languages.createDiagnosticCollection("agent-blog");
  const ofConfig = vscode.languages.createDiagnosticCollection("agent-blog-config");
  return vscode.Disposable.from(
    ofPosts,
    ofConfig,
    checks.onDidCheck((document) => {
      ofPosts.set(
        document.uri,
        checks.of(document)?.result.findings.map((finding) => diagnosticOf(document, finding)),
      );
    }),
    blogs.onDidChange(() => {
      ofConfig.clear();
      for (const error of blogs.errors.filter((candidate) => candidate instanceof ConfigError)) {
        const line = new vscode.Range(error.line - 1, 0, error.line, 0);
        ofConfig.set(vscode.Uri.file(error.file), [
          Object.assign(new vscode.Diagnostic(line, error.problem), { source: SOURCE }),
        ]);
      }
    }),
  );
}

export function diagnosticOf(
  document: vscode.TextDocument,
  { span, message, severity, rule }: Finding,
): vscode.Diagnostic {
  return Object.assign(new vscode.Diagnostic(rangeOf(document, span), message, SEVERITIES[severity]), {
    source: SOURCE,
    code: rule,
  });
}
