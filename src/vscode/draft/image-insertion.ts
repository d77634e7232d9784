import path from "node:path";
import * as vscode from "vscode";
import { IMAGE_EXTENSION } from "../../post/references.ts";
import { ImageHome } from "../../site/image-home.ts";
import type { Site } from "../../site/site.ts";

interface Image {
  readonly name: string;
  readonly uri?: vscode.Uri;
  contents(): Promise<Uint8Array | vscode.DataTransferFile>;
}

/** The links and the files for the images in a paste or a drop, as one edit, so that one undo takes both back. */
export async function imageInsertion(site: Site, document: vscode.TextDocument, transfer: vscode.DataTransfer) {
  const images = await imagesIn(transfer);
  if (images.length === 0) return undefined;
  const home = new ImageHome(site, site.current(document.uri.fsPath));
  const insertText = new vscode.SnippetString();
  const additionalEdit = new vscode.WorkspaceEdit();
  for (const image of images) {
    const own = image.uri?.scheme === "file" ? site.files.relative(image.uri.fsPath) : undefined;
    const file = own !== undefined && home.holds(own) ? own : home.pathFor(image.name);
    if (file !== own)
      additionalEdit.createFile(vscode.Uri.file(site.files.absolute(file)), { contents: await image.contents() });
    const { before, alt, after } = home.linkTo(file);
    insertText
      .appendText((image === images[0] ? "" : "\n\n") + before)
      .appendPlaceholder(alt)
      .appendText(after);
  }
  return { insertText, additionalEdit };
}

async function imagesIn(transfer: vscode.DataTransfer): Promise<Image[]> {
  const files = [...transfer].flatMap(([, item]) => item.asFile() ?? []);
  const listed = files.length > 0 ? "" : ((await transfer.get("text/uri-list")?.asString()) ?? "");
  const uris = listed
    .split(/\r?\n/)
    .filter((line) => /^(?:file|vscode-remote):/.test(line))
    .map((line) => vscode.Uri.parse(line));
  const all: Image[] = [
    ...files.map((file) => ({ name: file.name, uri: file.uri, contents: async () => file })),
    ...uris.map((uri) => ({
      name: path.posix.basename(uri.path),
      uri: local(uri),
      contents: async () => vscode.workspace.fs.readFile(local(uri)),
    })),
  ];
  return all.filter(({ name }) => IMAGE_EXTENSION.test(name));
}

/** In a remote window the Explorer names the files of this very machine by their remote address. */
const local = (uri: vscode.Uri) => (uri.scheme === "vscode-remote" ? uri.with({ scheme: "file", authority: "" }) : uri);
