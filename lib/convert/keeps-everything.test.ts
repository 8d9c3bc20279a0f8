import fc from 'fast-check';
import { expect, test } from 'vitest';
import { format } from '../alp/format/format';
import { convert } from '../testing/convert';

// Each `§` of a generated tree becomes a word that occurs nowhere else, so every piece can be looked for in the result.

const awkward = fc.constantFrom(
  ...['a', ' ', '\t', '"', "'", ': ', ' # ', '\\', '${x}', '\\${y}', '-> b', '// c', '/*', '@task', '!if'],
  ...['---', '[x]', '|', 'é😀', '\u00A0', '\u2028', '`'],
);
const words = fc.string({ unit: awkward, maxLength: 4 }).map((text) => `§ ${text} §`);

const paragraph = fc
  .tuple(
    fc.constantFrom(
      ...['%', '%  \n%\t', '    %', '\t%', '# %', '## %', '### %', '## Context\n%', '## Decision\n\n%'],
      ...['## Alternatives\n- %\n- %', '## Trade-offs\n- %\n  - %', '**Priority**: high\n**Owner**: §'],
      ...['- [ ] %', '- [x] %\n  - %\n  - [~] %', '1. [ ] %\n   ```sh\n   \t%\n\n\n   ```', '- [ ] %\n  %'],
      ...['%:\n- [ ] %', '```\n- [ ] %\n# %\n```', '<!--\n%\n-->', '| % | § |\n|---|---|', '> %', '***'],
    ),
    words,
  )
  .map(([shape, text]) => shape.replaceAll('%', () => text));

const KEYS = [
  ...['id', 'title', 'name', 'type', 'status', 'Status', 'priority', 'created', 'date', 'updated', 'tags'],
  ...['phase', 'estimated_time', 'assignee', 'owner', 'complexity', 'feature', 'hold_reason', 'summary'],
  ...['dependencies', 'depends_on', 'blocks', 'references', 'task_id', 'active_task', 'focus', 'impact'],
  ...['alternatives', 'rationale', 'objectives', 'acceptance_criteria', 'verify', 'version', 'allow', '§'],
];
const scalar = fc.oneof(
  words.map((text) => JSON.stringify(text)),
  fc.constantFrom(
    '§',
    'urgent §',
    'done §',
    'hold',
    '2 days (§)',
    '2030-01-02',
    '0.md',
    '1',
    '2.md#§',
    'a/§.ts',
  ),
);
const value = fc.oneof(
  scalar,
  scalar.map((one) => `${one} # §`),
  fc.array(scalar, { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
  scalar.map((one) => `\n  # §\n  §: ${one}`),
  fc.constantFrom('| # §\n  §\n  # §', '\n  - §: §\n  - [§]', '&a §'),
);
const frontMatter = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...KEYS), value), { selector: ([key]) => key, maxLength: 12 })
  // A field without a value holds nothing to keep.
  .map((fields) =>
    fields.map(([key, yaml]) => `${key}: ${key === '§' && yaml === '[]' ? '§' : yaml}\n`).join(''),
  );

const file = fc.record({
  folder: fc.constantFrom(
    ...['tasks/planned/', 'tasks/completed/', 'tasks/', 'features/shop/tasks/active/', 'common/tasks/hold/'],
    ...['decisions/', 'sessions/', 'current_state', 'plan/'],
  ),
  shape: fc.constantFrom(
    ...['---\n%---\n', '---\n%---\n', '---\n%---\n', '# §\n\n---\n%---\n', '## Context\n---\n%---\n'],
    ...['', '---\n%', '---\n%§: [\n---\n'],
  ),
  frontMatter,
  body: fc.array(paragraph, { maxLength: 6 }),
  isWindows: fc.boolean(),
});

const tree = fc.array(file, { minLength: 1, maxLength: 4 }).map((files) => {
  let count = 0;
  const sources = files.map(({ folder, shape, frontMatter, body, isWindows }, index) => {
    const number = (text) => text.replaceAll('§', () => `w${count++}x`);
    const [head, paragraphs] = [number(shape.replace('%', () => frontMatter)), body.map(number)];
    const text = head + paragraphs.join('\n\n');
    const path = folder.endsWith('/') ? `${folder}${index}.md` : `${folder}.md`;
    return [path, { paragraphs, text: isWindows ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text }];
  });
  return new Map(sources);
});

const listTexts = (value) => (typeof value === 'string' ? [value] : Object.values(value).flatMap(listTexts));
const squeeze = (text) => text.replace(/\s+/g, ' ');

test('every piece of a tree is in the result, or is named in the preview, as is every invented value', () => {
  fc.assert(
    fc.property(tree, (sources) => {
      const before = Object.fromEntries(
        Array.from(sources, ([path, { text }]) => [`.context/${path}`, text]),
      );
      const { files, byId, errors, diagnostics, gaps, notes, report } = convert(before);
      expect(errors).toEqual([]);
      expect(Object.values(files).map(format)).toEqual(Object.values(files));
      expect(notes('portability').length > 0).toBe(gaps.length > 0);
      expect(report.at(-1).summary).toMatch(
        diagnostics.length > 0 ? `${diagnostics.length} warning` : 'None',
      );

      const values = listTexts(byId);
      // A value that holds none of the tree's words is a record's own, or else a note gives it.
      const told = notes().join('\n');
      const typed = Array.from(sources, ([path, { text }]) => `${path}\n${text}`).join('\n');
      const invented = Object.values(byId)
        .flatMap(({ id, _type, key, ...fields }) => listTexts(fields))
        .filter((value) => !/w\d+x|^-> /.test(value))
        .flatMap((value) => value.split(/(?<=^\[.\]) /))
        .filter((value) => ![`\`${value}\``, `: ${value}\``, `“${value}”`].some((one) => told.includes(one)))
        // A status is a marker in ALP, and a day gets a time.
        .map((value) => value.replace('[!]', 'hold').replace('T00:00:00Z', ''))
        .filter((value) => !value.split(/\s+|,|^\w+:/).every((word) => `${typed} -`.includes(word)));
      expect(invented).toEqual([]);

      const written = Object.values(files).join('');
      for (const [path, { text, paragraphs }] of sources) {
        const isLeftOut = path.startsWith('plan/') || text.trim() === '';
        expect(notes('left out').some((note) => note.startsWith(`${path}: `))).toBe(isLeftOut);
        if (isLeftOut) continue;
        const own = notes().filter((note) => note.startsWith(`${path}: `));
        const missing = (text.match(/w\d+x/g) ?? []).filter((word) => !`${written} ${own}`.includes(word));
        expect(missing).toEqual([]);

        // A paragraph stays in one piece, with its indentation, unless ALP has a field for it.
        for (const paragraph of paragraphs) {
          const whole = paragraph.replace(/[ \t]+(?=\n|$)/g, '');
          if (values.some((value) => value.includes(whole))) continue;
          expect(whole).toMatch(/^(# .*|- \[ \] .*|## (Context|Decision|Alternatives)\n.*)$/s);
          for (const line of whole.split('\n').filter((one) => !one.startsWith('## ')))
            expect(squeeze(values.join('\n'))).toContain(squeeze(line.replace(/^[#-] /, '')));
        }
      }
    }),
    { seed: 20, numRuns: 100 },
  );
});
