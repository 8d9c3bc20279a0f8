import {
  LSPErrorCodes,
  type ReferenceParams,
  type RenameParams,
  ResponseError,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import type { Position } from '../../core';
import { languageService } from '../../language-service';
import { aboutDocument, type Context, type Subject } from './context';
import { toWorkspaceEdit } from './edits';
import { toMarkup } from './markup';
import { fromLspPosition, toLspLocation, toLspRange } from './positions';

/** Serves the requests about the name under the cursor: hover, definition, references and rename. */
export function serveNavigation(context: Context): void {
  const { connection, client, documents, workspace } = context;
  const atCursor = <Params extends TextDocumentPositionParams, Result>(
    answer: (subject: Subject, at: Position, params: Params) => Result | undefined,
  ) =>
    aboutDocument(context, (subject, params: Params) =>
      answer(subject, fromLspPosition(documents, subject.path, params.position), params),
    );

  connection.onHover(
    atCursor(({ snapshot, file, path }, at) => {
      const hover = languageService.doHover(snapshot, file, at, workspace.settings.site);
      const formats = client.textDocument?.hover?.contentFormat;
      return (
        hover && {
          contents: toMarkup(hover.contents, formats),
          range: toLspRange(documents, path, hover.range),
        }
      );
    }),
  );

  connection.onDefinition(
    atCursor(({ tree, snapshot, file }, at) =>
      languageService
        .findDefinition(snapshot, file, at)
        .items.map(({ location }) => toLspLocation(documents, tree, location)),
    ),
  );

  connection.onReferences(
    atCursor(({ tree, snapshot, file }, at, params: ReferenceParams) =>
      languageService
        .findReferences(snapshot, file, at, undefined, params.context?.includeDeclaration === false)
        .items.map(({ location }) => toLspLocation(documents, tree, location)),
    ),
  );

  connection.onDocumentHighlight(
    atCursor(({ snapshot, file, path }, at) =>
      languageService
        .findDocumentHighlights(snapshot, file, at)
        .map((range) => ({ range: toLspRange(documents, path, range) })),
    ),
  );

  connection.onPrepareRename(
    atCursor(({ snapshot, file, path }, at) => {
      const found = languageService.prepareRename(snapshot, file, at);
      if (found.refusal !== undefined) throw new ResponseError(LSPErrorCodes.RequestFailed, found.refusal);
      return { range: toLspRange(documents, path, found.range), placeholder: found.placeholder };
    }),
  );

  connection.onRenameRequest(
    atCursor(({ tree, snapshot, file }, at, { newName }: RenameParams) => {
      const found = languageService.doRename(snapshot, file, at, newName);
      if (found.refusal !== undefined) throw new ResponseError(LSPErrorCodes.RequestFailed, found.refusal);
      return toWorkspaceEdit(context, tree, found.edits);
    }),
  );
}
