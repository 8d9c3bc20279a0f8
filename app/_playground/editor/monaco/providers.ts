import { type editor, type IDisposable, languages } from 'monaco-editor/editor';
import type { CompletionList, DocumentSymbol } from '../../../../lib/language-service';
import { sitePath } from '../../../_site/site-path';
import type { Playground } from '../../engine/client';
import { ALP } from './language';
import { fromMonacoPosition, toMonaco } from './ranges';

const SUGGEST_NEXT = { id: 'editor.action.triggerSuggest', title: 'Suggest' };

/** Monaco redraws every fold for each answer. Past this many lines, that would hold up the keys of a burst. */
const MANY_LINES = 5_000;
const FOLDING_PAUSE_MS = 600;

/** Monaco's providers are global, so each playground's providers answer only for the model in its own editor. */
export function registerProviders(view: editor.IStandaloneCodeEditor, playground: Playground): IDisposable[] {
  const { store, engine } = playground;
  const ask = async <Answer>(model: editor.ITextModel, question: (file: string) => Promise<Answer>) => {
    const { active } = store.getState();
    // The page already shows a failure of the worker.
    return model === view.getModel() && active !== undefined
      ? question(active).catch(() => undefined)
      : undefined;
  };
  /** How many lines each model had when its folds were last asked for. */
  const foldedLineCounts = new WeakMap<editor.ITextModel, number>();
  const site = location.origin + sitePath('');

  return [
    languages.registerCompletionItemProvider('*', {
      triggerCharacters: [...'@! >[{.:/"'],
      async provideCompletionItems(model, at, { triggerCharacter }) {
        const getTextBefore = () => model.getLineContent(at.lineNumber).slice(0, at.column - 1);
        const isIndenting = triggerCharacter === ' ' && getTextBefore().trim() === '';
        const list = isIndenting
          ? undefined
          : await ask(model, (file) => engine.ask('doComplete', file, fromMonacoPosition(at)));
        return list && toSuggestions(list);
      },
    }),
    languages.registerHoverProvider('*', {
      async provideHover(model, at) {
        const hover = await ask(model, (file) => engine.ask('doHover', file, fromMonacoPosition(at), site));
        return hover && { contents: [{ value: hover.contents }], range: toMonaco(hover.range) };
      },
    }),
    languages.registerDocumentSymbolProvider([ALP, 'markdown'], {
      provideDocumentSymbols: async (model) =>
        (await ask(model, (file) => engine.ask('findDocumentSymbols', file)))?.map(toSymbol),
    }),
    languages.registerFoldingRangeProvider([ALP, 'markdown'], {
      async provideFoldingRanges(model, _, token) {
        const lineCount = model.getLineCount();
        // The folds that are drawn still fit, as a rule, so new ones can wait for a pause.
        if (lineCount > MANY_LINES && lineCount === foldedLineCounts.get(model))
          await new Promise((resolve) => setTimeout(resolve, FOLDING_PAUSE_MS));
        if (token.isCancellationRequested) return [];
        foldedLineCounts.set(model, lineCount);
        const ranges = await ask(model, (file) => engine.ask('getFoldingRanges', file));
        // Without an answer Monaco folds by indentation, which suits Markdown that is in no Aegis tree.
        if (!ranges?.length && model.getLanguageId() !== ALP) return undefined;
        return ranges?.map(({ startLine, endLine, kind }) => ({
          start: startLine,
          end: endLine,
          kind: kind && languages.FoldingRangeKind.Comment,
        }));
      },
    }),
  ];
}

function toSuggestions({ items, range, isIncomplete }: CompletionList): languages.CompletionList {
  const suggestions = items.map(
    (item, index): languages.CompletionItem => ({
      label: { label: item.label, description: item.detail },
      kind: languages.CompletionItemKind[item.kind],
      documentation: item.documentation ? { value: item.documentation } : undefined,
      filterText: item.filterText,
      sortText: String(index).padStart(5, '0'),
      insertText: item.insertText,
      insertTextRules: item.isSnippet ? languages.CompletionItemInsertTextRule.InsertAsSnippet : undefined,
      command: item.suggestsNext ? SUGGEST_NEXT : undefined,
      range: toMonaco(range),
    }),
  );
  return { suggestions, incomplete: isIncomplete };
}

function toSymbol(symbol: DocumentSymbol): languages.DocumentSymbol {
  const { name, detail, kind, range, selectionRange, children } = symbol;
  return {
    name,
    detail,
    kind: languages.SymbolKind[kind],
    tags: [],
    range: toMonaco(range),
    selectionRange: toMonaco(selectionRange),
    children: children.map(toSymbol),
  };
}
