// The grammar that colours `alp` fences, which VS Code injects into Markdown's own.

import grammar from '../../../lib/plugins/grammar';

const { raw } = String;
/** In a list or a quote, a line of the fence starts where Markdown's prefix ends. */
const LINE_START = raw`(?:^|\G)`;
/** `\G` holds only for a line's first rule, and not inside a capture. The bound keeps a long line cheap. */
const AFTER_PREFIX = raw`(?<=^[\t >]{0,32})`;
const IN_FENCE = raw`${LINE_START}(?!\s*(?:\x60{3,}|~{3,})\s*$)`;
const FENCE_SCOPE = { name: 'punctuation.definition.markdown' };

const repository: unknown = JSON.parse(JSON.stringify(grammar.repository), (key, value: unknown) =>
  typeof value === 'string' ? value.replace(/^\^/, key === 'end' ? LINE_START : AFTER_PREFIX) : value,
);

export default {
  name: 'alp-fence',
  scopeName: 'markdown.alp.codeblock',
  injectionSelector: 'L:text.html.markdown - markup.fenced_code - markup.raw - comment',
  patterns: [
    {
      name: 'markup.fenced_code.block.markdown',
      begin: raw`${LINE_START}\s*(\x60{3,}|~{3,})\s*((?i:alp)(?:[\s:{\[][^\x60]*)?)$`,
      beginCaptures: { 1: FENCE_SCOPE, 2: { name: 'fenced_code.block.language.markdown' } },
      end: raw`${LINE_START}\s*(\1[\x60~]*)\s*$`,
      endCaptures: { 1: FENCE_SCOPE },
      // `while` ends whatever ALP has left open, such as multi-line text.
      patterns: [
        {
          begin: IN_FENCE,
          while: IN_FENCE,
          contentName: 'meta.embedded.block.alp',
          patterns: grammar.patterns,
        },
      ],
    },
  ],
  repository,
};
