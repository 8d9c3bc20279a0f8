import { createAnalyzer } from '../analysis/analyze';
import { applyEdits } from '../core/text/edits';
import { LineIndex } from '../core/text/line-index';
import { languageService } from '../language-service';
import { expandSnippet } from '../language-service/alp/snippets';

export const SITE = 'https://example.test/base';

export const buildTestSnapshot = (files, settings = {}) => ({
  files,
  settings,
  analysis: createAnalyzer().analyze({ files, ...settings }),
});

/** A tree, or the text of a lone file, in which `‸` marks the cursor. */
export function marked(input, settings) {
  const files = typeof input === 'string' ? { 'a.alp': input } : { ...input };
  const file = Object.keys(files).find((path) => files[path].includes('‸'));
  const offset = files[file].indexOf('‸');
  files[file] = files[file].replace('‸', '');
  const position = new LineIndex(files[file]).position(offset);
  const snapshot = buildTestSnapshot(files, settings);
  return {
    files,
    file,
    position,
    snapshot,
    ask: (name, ...more) => languageService[name](snapshot, file, position, ...more),
    apply: (edits) => {
      const edited = applyEdits(files, edits);
      return typeof input === 'string' ? edited[file] : edited;
    },
  };
}

export const suggestions = (input, settings) =>
  marked(input, settings)
    .ask('doComplete')
    ?.items.map(({ label }) => label) ?? [];

/** The text after a suggestion is accepted, with each stop of a snippet at its default. */
export function accepted(input, label) {
  const { files, file, ask, apply } = marked(input);
  const { items, range } = ask('doComplete');
  const { insertText, isSnippet } = items.find((item) => item.label === label);
  const text = isSnippet ? expandSnippet(insertText) : insertText;
  const { start } = new LineIndex(files[file]).lineSpan(range.line);
  const [indent] = /^ */.exec(files[file].slice(start));
  const edited = apply([{ kind: 'replace', file, ...range, text: text.replaceAll('\n', `\n${indent}`) }]);
  return typeof input === 'string' ? edited : edited[file];
}

/** The tree after a rename, or the reason for its refusal under `refusal`. */
export function renamed(input, newName) {
  const { ask, apply } = marked(input);
  const answer = ask('doRename', newName);
  return answer.refusal === undefined ? apply(answer.edits) : answer;
}

export const places = ({ items }) =>
  items.map(({ location: { file, line, column } }) => `${file.replace(/^\.alp\//, '')} ${line}:${column}`);

/** Adds a byte order mark and CRLF line ends, as a Windows editor does. */
export const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

/** A workspace with a shared agent, one member named by its entry, and one found by a glob. */
export const workspace = (files = {}) => ({
  '.alp/workspace.alp':
    '@workspace all\n  name: All\n  projects:\n    - path: api\n      id: backend\n    - glob: "apps/*"\n',
  '.alp/agents.alp': '@agent shared\n  workspace_access: [backend, web]\n',
  'api/.alp/project.alp': '@project api\n',
  'api/.alp/features/a.alp': '@task serve\n  name: Serve\n',
  'apps/web/.alp/project.alp': '@project web\n',
  'apps/web/.alp/features/a.alp': '@task draw\n  owner: -> shared\n  depends_on: [-> backend::serve]\n',
  ...files,
});

export const PLUGIN = `@type type-epic
  type_name: epic
  description: A *large* story
  properties:
    - { name: size, type: "Enum[small, large]", required: true }
    - { name: lead, type: Ref }
  allowed_nested: [task]
`;
