import { env, Uri, window } from 'vscode';
import type { ShowDocumentResult } from 'vscode-languageclient';

/** Opens a link to the playground. It can also be copied, since a system may refuse so long an address. */
export async function openLink(link: string): Promise<ShowDocumentResult> {
  const uri = Uri.parse(link);
  // code-server sends a local address through its proxy, and drops the fragment, which holds the files.
  const isWhole = (await env.asExternalUri(uri)).fragment === uri.fragment;
  const isOpen = isWhole && (await env.openExternal(uri));
  const message = isOpen
    ? 'The link went to your browser.'
    : 'The link was not opened. Copy it, and paste it into a browser.';
  void window
    .showInformationMessage(message, 'Copy Link')
    .then((chosen) => chosen && env.clipboard.writeText(link));
  // Told of a failure, the server would print the whole link.
  return { success: true };
}
