import * as vscode from "vscode";
import { t } from "../../base/messages.ts";
import type { Blogs } from "../blogs.ts";
import { POST_FILES } from "../post-files.ts";

const MIME_TYPES = ["image/*", "files", "text/uri-list"];

export function placePastedImages(blogs: Blogs): vscode.Disposable {
  // The built-in Markdown provider yields to edits of this kind.
  const kind = vscode.DocumentDropOrPasteEditKind.Empty.append("markdown", "link", "image", "attachment", "agentBlog");
  const insertionFor = async (document: vscode.TextDocument, transfer: vscode.DataTransfer) => {
    const site = blogs.siteOfPost(document.uri);
    const insertion = site && (await (await import("./image-insertion.ts")).imageInsertion(site, document, transfer));
    // Cells copied from a spreadsheet come as text and as a picture.
    return (
      insertion && {
        ...insertion,
        kind,
        title: t("Insert as Blog Image"),
        yieldTo: [vscode.DocumentDropOrPasteEditKind.Text],
      }
    );
  };
  return vscode.Disposable.from(
    vscode.languages.registerDocumentPasteEditProvider(
      POST_FILES,
      {
        async provideDocumentPasteEdits(document, _ranges, transfer) {
          const edit = await insertionFor(document, transfer);
          return edit && [edit];
        },
      },
      { providedPasteEditKinds: [kind], pasteMimeTypes: MIME_TYPES },
    ),
    vscode.languages.registerDocumentDropEditProvider(
      POST_FILES,
      { provideDocumentDropEdits: (document, _position, transfer) => insertionFor(document, transfer) },
      { providedDropEditKinds: [kind], dropMimeTypes: MIME_TYPES },
    ),
  );
}
