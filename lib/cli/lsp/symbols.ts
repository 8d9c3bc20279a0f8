import { type DocumentSymbol as LspSymbol, type SymbolInformation, SymbolKind } from 'vscode-languageserver';
import { type DocumentSymbol, languageService } from '../../language-service';
import { aboutDocument, type Context } from './context';
import { toLspLocation, toLspRange } from './positions';

/** Serves the outline of a file, its folds, and the search for objects and records. */
export function serveSymbols(context: Context): void {
  const { connection, client, documents, workspace } = context;

  connection.onDocumentSymbol(
    aboutDocument(context, ({ snapshot, file, path }) => {
      const convert = (symbol: DocumentSymbol): LspSymbol => ({
        name: symbol.name,
        detail: symbol.detail,
        kind: SymbolKind[symbol.kind],
        range: toLspRange(documents, path, symbol.range),
        selectionRange: toLspRange(documents, path, symbol.selectionRange),
        children: symbol.children.map(convert),
      });
      const symbols = languageService.findDocumentSymbols(snapshot, file).map(convert);
      const nests = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
      return nests ? symbols : flatten(symbols, documents.toUri(path));
    }),
  );

  connection.onFoldingRanges(
    aboutDocument(context, ({ snapshot, file }) =>
      languageService
        .getFoldingRanges(snapshot, file)
        .map(({ startLine, endLine, kind }) => ({ startLine: startLine - 1, endLine: endLine - 1, kind })),
    ),
  );

  connection.onWorkspaceSymbol(async ({ query }) => {
    const trees = await workspace.read();
    return trees.all.flatMap((tree) =>
      languageService
        .findWorkspaceSymbols(tree.snapshot, query)
        .items.filter(
          ({ kind, location }) =>
            kind !== 'file' && trees.findOwner(tree.target.show(location.file)) === tree,
        )
        .map(({ label, detail, location }) => ({
          name: label,
          containerName: detail,
          kind: SymbolKind.Class,
          location: toLspLocation(documents, tree, location),
        })),
    );
  });
}

function flatten(symbols: readonly LspSymbol[], uri: string, containerName?: string): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flatten(children, uri, name),
  ]);
}
