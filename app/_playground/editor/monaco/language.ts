import { languages } from 'monaco-editor/editor';
import { HIGHLIGHTERS, type Notation } from '../../../../lib/highlight';
import { OPENS_LEVEL } from '../appearance';
import { stopBackgroundTokens } from './lazy-tokens';

export const ALP = 'alp';

class LineState implements languages.IState {
  readonly value: string;

  constructor(value: string) {
    this.value = value;
  }

  clone(): LineState {
    return this;
  }

  equals(other: languages.IState): boolean {
    return other instanceof LineState && other.value === this.value;
  }
}

const BY_LEVELS: languages.LanguageConfiguration = {
  folding: { offSide: true },
  onEnterRules: [
    { beforeText: OPENS_LEVEL, action: { indentAction: languages.IndentAction.Indent } },
    // Monaco would spread the brackets of a status marker or a checkbox over three lines.
    { beforeText: /^ *(?:status: \[ ?|- \[ )$/, action: { indentAction: languages.IndentAction.None } },
  ],
};

/** Each notation is registered under its own name, and Monaco has `plaintext` already. */
export function registerLanguages(): void {
  register(ALP, { ...BY_LEVELS, comments: { lineComment: '//' } });
  register('yaml', { ...BY_LEVELS, comments: { lineComment: '#' } });
  register('markdown', { comments: { blockComment: ['<!--', '-->'] } });
}

function register(id: Notation, own: languages.LanguageConfiguration): void {
  languages.register({ id });
  languages.setTokensProvider(id, {
    getInitialState: () => new LineState(''),
    tokenize(line, before) {
      const { tokens, state } = HIGHLIGHTERS[id](line, before instanceof LineState ? before.value : '');
      return {
        // The theme has one set of colours, under the name of ALP.
        tokens: tokens.map(({ start, kind }) => ({ startIndex: start, scopes: `${kind}.${ALP}` })),
        endState: new LineState(state),
      };
    },
  });
  stopBackgroundTokens(id);
  languages.setLanguageConfiguration(id, {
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
    ...own,
  });
}
