import { languages } from 'monaco-editor/editor';
import { highlightLine } from '../../../../lib/service/highlight';
import { isAlpFile, OPENS_LEVEL } from '../appearance';

export const ALP = 'alp';

export function languageOf(path: string): string {
  return isAlpFile(path) ? ALP : 'plaintext';
}

class LineState implements languages.IState {
  readonly textIndent: number;

  constructor(textIndent: number) {
    this.textIndent = textIndent;
  }

  clone(): LineState {
    return this;
  }

  equals(other: languages.IState): boolean {
    return other instanceof LineState && other.textIndent === this.textIndent;
  }
}

export function registerAlp(): void {
  languages.register({ id: ALP });
  languages.setTokensProvider(ALP, {
    getInitialState: () => new LineState(0),
    tokenize(line, state) {
      const { tokens, textIndent } = highlightLine(line, state instanceof LineState ? state.textIndent : 0);
      return {
        tokens: tokens.map(({ start, kind }) => ({ startIndex: start, scopes: `${kind}.${ALP}` })),
        endState: new LineState(textIndent),
      };
    },
  });
  languages.setLanguageConfiguration(ALP, {
    comments: { lineComment: '//' },
    wordPattern: /[\p{L}\p{N}_][\p{L}\p{N}_-]*/gu,
    brackets: [
      ['[', ']'],
      ['{', '}'],
    ],
    colorizedBracketPairs: [],
    autoClosingPairs: [
      { open: '[', close: ']' },
      { open: '{', close: '}' },
      { open: '"', close: '"', notIn: ['string', 'comment'] },
    ],
    folding: { offSide: true },
    onEnterRules: [{ beforeText: OPENS_LEVEL, action: { indentAction: languages.IndentAction.Indent } }],
  });
}
