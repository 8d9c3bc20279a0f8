import {
  type ClientCapabilities,
  CompletionItemKind,
  type CompletionParams,
  InsertTextFormat,
  InsertTextMode,
  type CompletionItem as LspItem,
  type Range,
} from 'vscode-languageserver';
import { detectLineEnd, getOwn, LineIndex } from '../../core';
import { type CompletionItem, expandSnippet, languageService } from '../../language-service';
import { aboutDocument, type Context } from './context';
import { toMarkup } from './markup';
import { fromLspPosition, toLspRange } from './positions';

export const TRIGGER_CHARACTERS = [...'@! >[{.:/"'];
const SUGGEST_NEXT = { command: 'editor.action.triggerSuggest', title: 'Suggest' };

export function serveCompletion(context: Context): void {
  const { connection, client, documents } = context;
  connection.onCompletion(
    aboutDocument(context, ({ snapshot, file, path }, params: CompletionParams) => {
      const at = fromLspPosition(documents, path, params.position);
      const lines = new LineIndex(getOwn(snapshot.files, file) ?? '');
      const before = lines.text.slice(lines.lineSpan(at.line).start, lines.offset(at));
      const isIndenting = params.context?.triggerCharacter === ' ' && before.trim() === '';
      const list = isIndenting ? undefined : languageService.doComplete(snapshot, file, at);
      if (!list) return undefined;
      const range = toLspRange(documents, path, list.range);
      const newLine = detectLineEnd(lines.text) + ' '.repeat(before.search(/[^ ]|$/));
      const items = list.items.map((item, index) => ({
        ...toLspItem(client, item, range, newLine),
        sortText: String(index).padStart(5, '0'),
      }));
      return { items, isIncomplete: list.isIncomplete };
    }),
  );
}

/** A client indents the later lines of a snippet. In plain text they start with `newLine`, which has the indentation. */
function toLspItem(client: ClientCapabilities, item: CompletionItem, range: Range, newLine: string): LspItem {
  const { label, kind, detail, documentation, filterText, insertText } = item;
  const { snippetSupport, documentationFormat } = client.textDocument?.completion?.completionItem ?? {};
  const isSnippet = item.isSnippet && snippetSupport;
  const newText = isSnippet
    ? insertText
    : (item.isSnippet ? expandSnippet(insertText) : insertText).replaceAll('\n', newLine);
  // The command is VS Code's, and other clients complain of it. The parser's name is the same in all its forks.
  const isVsCode = client.general?.markdown?.parser === 'marked';
  return {
    label,
    kind: CompletionItemKind[kind],
    detail,
    documentation: documentation ? toMarkup(documentation, documentationFormat) : undefined,
    filterText,
    textEdit: { range, newText },
    insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: isSnippet ? InsertTextMode.adjustIndentation : InsertTextMode.asIs,
    command: item.suggestsNext && isVsCode ? SUGGEST_NEXT : undefined,
  };
}
