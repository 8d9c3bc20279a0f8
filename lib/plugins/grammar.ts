// The entry `alp-playground/grammar`: a TextMate grammar that colours as lib/highlight/alp.ts does.
// The patterns keep to what Oniguruma and JavaScript both read.

interface Rule {
  name?: string;
  contentName?: string;
  include?: string;
  match?: string;
  begin?: string;
  end?: string;
  applyEndPatternLast?: boolean;
  captures?: Record<string, Rule>;
  beginCaptures?: Record<string, Rule>;
  patterns?: Rule[];
}

interface Grammar {
  name: string;
  displayName: string;
  scopeName: string;
  fileTypes: string[];
  patterns: Rule[];
  repository: Record<string, Rule>;
}

const { raw } = String;
// Oniguruma's `\w` takes letters of every script.
const WORD = 'A-Za-z0-9_';
const KEY = raw`(?:[${WORD}$][${WORD}.$/-]*|"[^"]*")(?=:(?:\s|$))`;
const ITEM_KEY = raw`[a-z][a-z0-9_]*(?=:(?:\s|$))`;
const QUOTED = raw`"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?`;
const REFERENCE = raw`(->)[ \t]*([${WORD}:-]*)`;
const COMMENT = raw`(?<!\S)//.*`;
const EXPRESSION = raw`\$\{[^}\n]*\}?`;
const CONSTANT = 'true|false|null';
const NUMBER = raw`[0-9]{4}-[0-9]{2}-[0-9]{2}(?:T[0-9:.]+(?:Z|[+-][0-9:]+)?)?|-?[0-9]+(?:\.[0-9]+)?[smhdw]?`;
const VALUE_END = raw`(?=\s*$|\s+//)`;
const ITEM_END = raw`(?![^\s\[\]{},])`;
/** A list's dash. Its first space is captured apart, so that it can stand in for the dash in an indentation. */
const DASH = '-( )( *)';

const include = (...names: string[]): Rule[] => names.map((name) => ({ include: `#${name}` }));
const scope = (name: string): Rule => ({ name: `${name}.alp` });
const listCaptures = (...rules: Rule[]): Record<string, Rule> =>
  Object.fromEntries(rules.map((rule, index) => [index + 1, rule]));

const COMMENT_SCOPE = scope('comment.line.double-slash');
const KEY_SCOPE = scope('entity.name.tag');
const COLON_SCOPE = scope('punctuation.separator.key-value');
const STRING_SCOPE = { ...scope('string.quoted'), patterns: include('expression', 'escape') };
const REFERENCE_SCOPES = [scope('keyword.operator.arrow'), scope('support.class.reference')];
const LITERAL_SCOPES = [scope('constant.language'), scope('constant.numeric')];

/**
 * A value runs to the end of its line, so that no rule for the start of a value applies inside it. An engine searches
 * for each pattern in turn until one matches where it stands, so the likeliest come first and the end comes last.
 */
const value = (begin: string, ...captures: Rule[]): Rule => ({
  begin,
  beginCaptures: listCaptures(...captures),
  end: '$',
  applyEndPatternLast: true,
  patterns: include('plain', 'plainExpression', 'quotation', 'comment'),
});

const grammar: Grammar = {
  name: 'alp',
  displayName: 'ALP',
  scopeName: 'source.alp',
  fileTypes: ['alp'],
  patterns: include('text', 'head', 'comment', 'value'),
  repository: {
    // Multi-line text is indented two further than the key or dash that owns it.
    text: {
      begin: raw`^(?=(\s*)(?:${DASH}(?:${DASH})?(?:${ITEM_KEY}:|-\s)|${KEY}:|-\s|![${WORD}-]*:?|@[${WORD}-]*(?:\s+[${WORD}-]+)?|---\s|(?=\|))\s*\|${VALUE_END})(.*)`,
      beginCaptures: {
        6: {
          patterns: [...include('head', 'comment'), { match: raw`\|`, ...scope('keyword.operator.text') }],
        },
      },
      end: raw`^(?!\1\2\2\3\4\4\5\s{2}|\s*$)`,
      contentName: 'string.unquoted.block.alp',
      patterns: include('expression'),
    },
    head: {
      patterns: [
        { match: raw`^\s*(---)(?=\s|$)`, captures: listCaptures(scope('punctuation.separator.document')) },
        {
          match: raw`^\s*(@[${WORD}-]*)(?:\s+([${WORD}-]+))?`,
          captures: listCaptures(scope('storage.type'), scope('entity.name.type')),
        },
        {
          match: raw`^\s*(![${WORD}-]*)(:)?`,
          captures: listCaptures(scope('keyword.control.directive'), COLON_SCOPE),
        },
        {
          match: raw`^\s*((?:-(?:\s+|$))+)(?:(${ITEM_KEY})(:))?`,
          captures: listCaptures(scope('punctuation.definition.list.begin'), KEY_SCOPE, COLON_SCOPE),
        },
        { match: raw`^\s*(${KEY})(:)`, captures: listCaptures(KEY_SCOPE, COLON_SCOPE) },
      ],
    },
    value: {
      patterns: [
        value(raw`(\[[ ~x!?-]\])(?=\s|$)`, scope('constant.language.status')),
        value(REFERENCE, ...REFERENCE_SCOPES),
        value(`(${QUOTED})`, STRING_SCOPE),
        // The lookbehind keeps a search from trying every digit of a long number.
        value(raw`(?<![^\s:])(?:(${CONSTANT})|(${NUMBER}))${VALUE_END}`, ...LITERAL_SCOPES),
        { ...value(raw`(?=[\[{])`), patterns: include('item') },
        value(raw`(?=\S)`),
      ],
    },
    // One pattern takes whatever comes next in brackets, since a pattern for keys alone would search the whole line.
    // A capture with patterns of its own costs a copy of the line, so strings and words that need none have their own.
    item: {
      match: [
        `(${COMMENT})`,
        raw`([\[\]{},:])`,
        `(${KEY})`,
        raw`("[^"\\$]*"|'[^'\\$]*')`,
        `(${QUOTED})`,
        REFERENCE,
        `(?:(${CONSTANT})|(${NUMBER}))${ITEM_END}`,
        raw`[ \t]+|[^\s\[\]{},$]+${ITEM_END}`,
        raw`((?:${EXPRESSION}|[^\s\[\]{},])+)`,
      ].join('|'),
      captures: listCaptures(
        COMMENT_SCOPE,
        scope('punctuation.separator.collection'),
        KEY_SCOPE,
        scope('string.quoted'),
        STRING_SCOPE,
        ...REFERENCE_SCOPES,
        ...LITERAL_SCOPES,
        { patterns: include('expression') },
      ),
    },
    plain: { match: raw`(?:[^"'$/\n]|(?<=[A-Za-z])["']|"[^"$]*"|'[^'$]*'|(?!${COMMENT})/|\$(?!\{))+` },
    comment: { match: COMMENT, ...COMMENT_SCOPE },
    // In plain text, balanced quotes hide a `//`, and a quote straight after a letter is an apostrophe.
    quotation: {
      match: `(?<![A-Za-z])("[^"]*"|'[^']*')`,
      captures: listCaptures({ patterns: include('expression') }),
    },
    expression: { match: raw`(?<!\\)${EXPRESSION}`, ...scope('variable.interpolation') },
    // Outside quotes, a comment ends an expression too.
    plainExpression: {
      match: raw`(?<!\\)\$\{(?:(?<![A-Za-z])(?:"[^"}]*"|'[^'}]*')|(?!${COMMENT})[^}\n])*\}?`,
      ...scope('variable.interpolation'),
    },
    escape: { match: raw`\\.`, ...scope('constant.character.escape') },
  },
};

export default grammar;
