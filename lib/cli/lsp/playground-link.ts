import {
  ErrorCodes,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { count, printable } from '../../core';
import { encodeLink } from '../../share';
import { toAddress } from '../address';
import { discoverTarget, type Target } from '../disk/target';
import { treePath } from '../disk/walk';
import { describeUnreadable } from '../left-out';
import { explain, VERSION } from '../main';
import { selectForLink } from '../outgoing-files';
import { type Context, findSubject, type Subject } from './context';
import { findHomeNear } from './extents';
import { readLoneTarget } from './lone-file';
import { isUri } from './uris';

export const OPEN_IN_PLAYGROUND = 'alp.openInPlayground';
/** An editor's notice has little room. The log has every line. */
const MAX_NOTICE_LINES = 5;
const NO_DOCUMENT =
  'No file was given. In an .alp file, or a file in .context/, choose the source action ‘Open the project in ALP Playground’.';

/** Serves the command that opens a document's project in the playground. It also returns the link. */
export function servePlaygroundLink(context: Context): void {
  const { connection, client, logError } = context;
  const show = (message: string) =>
    connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });

  connection.onExecuteCommand(async ({ command, arguments: given }) => {
    if (command !== OPEN_IN_PLAYGROUND)
      throw new ResponseError(ErrorCodes.InvalidParams, `The only command is ${OPEN_IN_PLAYGROUND}.`);
    const uri: unknown = given?.[0];
    if (!isUri(uri)) throw new ResponseError(ErrorCodes.InvalidParams, NO_DOCUMENT);
    const subject = await findSubject(context, uri);
    if (!subject)
      throw new ResponseError(LSPErrorCodes.RequestFailed, 'This file is in no ALP or Aegis project.');
    const { link, lines } = await buildLink(context, subject).catch((error: unknown) => {
      throw new ResponseError(LSPErrorCodes.RequestFailed, explain(error));
    });

    connection.console.info(lines.join('\n'));
    const more = lines.length - MAX_NOTICE_LINES;
    const rest = more > 0 ? [`The server's log has ${count(more, 'more line')}.`] : [];
    await show([...lines.slice(0, MAX_NOTICE_LINES), ...rest].join('\n'));
    // The answer does not wait for the browser, which an editor may first ask the user about.
    const opening = client.window?.showDocument?.support
      ? connection.window.showDocument({ uri: link, external: true })
      : Promise.resolve({ success: false });
    opening.then(({ success }) => (success ? undefined : show(link))).catch(logError);
    return link;
  });
}

/** Does what `link` does for the project's folder, with unsaved text. `lines` say what went, and what stayed behind. */
async function buildLink(context: Context, subject: Subject): Promise<{ link: string; lines: string[] }> {
  const { profile, site } = context.workspace.settings;
  const target = await readTarget(context, subject);
  const active = target.root === undefined ? subject.file : treePath(target.root, subject.path);
  const settings = {
    active: Object.hasOwn(target.files, active) ? active : undefined,
    profile,
    version: VERSION,
  };
  const lines: string[] = [];
  const { tree } = await selectForLink(target, [], settings, (line) =>
    lines.push(line.replace(/--include PATH\.$/, 'alp-playground link $&')),
  );
  const holds = `The link holds the full text of ${count(Object.keys(tree.files).length, 'file')}.`;
  const all = [holds, ...lines, ...describeUnreadable(target)];
  return { link: toAddress(`${site}/`, encodeLink(tree)), lines: all.map(printable) };
}

async function readTarget({ documents }: Context, { tree, path }: Subject): Promise<Target> {
  if (tree.extent.root === undefined) return readLoneTarget(tree.extent.path, documents);
  const target = await discoverTarget(findHomeNear(path) ?? tree.extent.path, [], documents.buildOverlay());
  return { ...target, show: (name) => name };
}
