import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { plainMessage } from '../../core';
import { type FixChoice, languageService } from '../../language-service';
import { findAutomaticFix } from '../../language-service/fixes';
import { aboutDocument, type Context, findSubject, type Subject } from './context';
import { canReach, FILE_OPERATIONS, toWorkspaceEdit } from './edits';
import { OPEN_IN_PLAYGROUND } from './playground-link';
import { fromLspRange } from './positions';
import { toLspDiagnostic } from './reports';

/** What an action needs to work out its edit. Without a choice, it fixes all that is safe to fix in the file. */
interface FixData {
  uri: string;
  choice?: FixChoice;
}

export function serveCodeActions(context: Context): void {
  const { connection, client, documents } = context;
  const { resourceOperations = [] } = client.workspace?.workspaceEdit ?? {};
  // Editors ask at each move of the cursor, and an edit may cost an analysis, so it waits until it is chosen. That needs
  // a client that can apply whatever the edit turns out to be.
  const resolvesLater =
    client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit') &&
    FILE_OPERATIONS.every((kind) => resourceOperations.includes(kind));

  function buildEdit({ tree, snapshot, file }: Subject, { choice }: FixData): WorkspaceEdit {
    const fix = choice
      ? languageService.resolveQuickFix(snapshot, choice)
      : languageService.fixAll(snapshot, file);
    if (!fix)
      throw new ResponseError(
        LSPErrorCodes.ContentModified,
        'The problem has changed since the fix was offered.',
      );
    return toWorkspaceEdit(context, tree, fix.edits);
  }

  function offer(subject: Subject, action: CodeAction, data: FixData): CodeAction[] {
    if (resolvesLater) return [{ ...action, data }];
    try {
      return [{ ...action, edit: buildEdit(subject, data) }];
    } catch {
      // The fix would do harm, or the client cannot apply it.
      return [];
    }
  }

  function listQuickFixes(
    subject: Subject,
    { textDocument: { uri }, range }: CodeActionParams,
  ): CodeAction[] {
    const { tree, snapshot, file, path } = subject;
    const problems = languageService.doValidation(snapshot, file);
    return languageService
      .getQuickFixes(snapshot, file, fromLspRange(documents, path, range))
      .flatMap((choice) => {
        const problem = problems.find(
          ({ code, line, column }) =>
            code === choice.code && line === choice.line && column === choice.column,
        );
        const fix = problem?.fixes?.find(({ title }) => title === choice.title);
        if (fix?.edits.some((edit) => !canReach(context, tree, edit))) return [];
        const action = {
          title: plainMessage(choice.title),
          kind: CodeActionKind.QuickFix,
          diagnostics: problem && [toLspDiagnostic(context, tree, problem)],
          isPreferred: fix?.safe,
        };
        return offer(subject, action, { uri, choice });
      });
  }

  function listFixAll(subject: Subject, uri: string): CodeAction[] {
    const { tree, snapshot, file } = subject;
    const canFix = languageService
      .doValidation(snapshot, file)
      .some((problem) =>
        findAutomaticFix(problem)?.edits.every((edit) => edit.file === file && canReach(context, tree, edit)),
      );
    const action = { title: 'Fix all that is safe to fix in this file', kind: CodeActionKind.SourceFixAll };
    return canFix ? offer(subject, action, { uri }) : [];
  }

  connection.onCodeAction(
    aboutDocument(context, (subject, params: CodeActionParams) => {
      const { uri } = params.textDocument;
      const wants = (kind: string) =>
        params.context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
      const title = 'Open the project in ALP Playground';
      const open = {
        title,
        kind: CodeActionKind.Source,
        command: { title, command: OPEN_IN_PLAYGROUND, arguments: [uri] },
      };
      return [
        ...(wants(CodeActionKind.QuickFix) ? listQuickFixes(subject, params) : []),
        ...(wants(CodeActionKind.SourceFixAll) ? listFixAll(subject, uri) : []),
        ...(wants(CodeActionKind.Source) ? [open] : []),
      ];
    }),
  );

  connection.onCodeActionResolve(async (action) => {
    const data: FixData | undefined = action.data;
    const subject = data && (await findSubject(context, data.uri));
    return subject ? { ...action, edit: buildEdit(subject, data) } : action;
  });
}
