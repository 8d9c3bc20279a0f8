import { createAnalyzer } from '../analysis/analyze';
import { toProtocolOutput } from '../compliance';
import { Hunt, SAMPLE_PATH } from '../hunt';

const NOW = '2030-01-01T00:00:00Z';

const mapValues = (change) => {
  const visit = (value) => {
    if (Array.isArray(value)) return change(value.map(visit));
    if (value === null || typeof value !== 'object') return change(value);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)]));
  };
  return { objects: (objects) => objects.map(visit) };
};
const mapTexts = (change) => mapValues((value) => (typeof value === 'string' ? change(value) : value));
const failOn = (pattern, outcome) => ({
  outcome: (text) => (pattern.test(text) ? { exitCode: 1, stdout: '', stderr: '', ...outcome } : undefined),
});

/** Faults to plant in our own engine. Each changes the `text` that it reads, its `objects`, or its whole `outcome`. */
export const BUGS = {
  'drops the last list item': mapValues((value) =>
    Array.isArray(value) && value.length > 1 ? value.slice(0, -1) : value,
  ),
  'reads true as text': mapValues((value) => (value === true ? 'true' : value)),
  'cuts text at //': mapTexts((text) => text.split('//')[0]),
  'cuts text at #': mapTexts((text) => text.split('#')[0]),
  'rejects CRLF': failOn(/\r\n/, { stderr: 'SyntaxError: unexpected character' }),
  'rejects a byte order mark': failOn(/^\uFEFF/, { stderr: 'SyntaxError: unexpected character' }),
  'accepts tabs': { text: (text) => text.replace(/^\t/gm, '  ') },
  'throws on one type': failOn(/^ *@memory\b/m, {
    stderr: "TypeError: Cannot read properties of undefined (reading 'key')",
  }),
  'loses non-ASCII': mapTexts((text) => text.replace(/[^\0-\x7F]/g, '')),
  'trims multi-line text': mapTexts((text) => text.replace(/ *\n\s*/g, '\n')),
  'truncates long values': mapTexts((text) => text.slice(0, 255)),
  'sorts the objects': {
    objects: (objects) => objects.toSorted((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id))),
  },
  'hangs on an inline list': failOn(/: \[.*,.*\]$/m, {
    exitCode: null,
    ended: { by: 'timeout', detail: '2 s' },
  }),
};

/** Our engine against a copy of it that has the bugs. */
export function createPlantedComparer(bugs) {
  const analyzer = createAnalyzer();
  let last = {};
  const analyze = (files) => {
    if (last.text !== files[SAMPLE_PATH])
      last = { text: files[SAMPLE_PATH], analysis: analyzer.analyze({ files, now: NOW }) };
    return last.analysis;
  };
  const parse = async (files) => {
    const outcome = bugs.map((bug) => bug.outcome?.(files[SAMPLE_PATH])).find(Boolean);
    if (outcome) return outcome;
    const text = bugs.reduce((read, bug) => bug.text?.(read) ?? read, files[SAMPLE_PATH]);
    const { diagnostics, objects } = analyze({ [SAMPLE_PATH]: text });
    const changed = bugs.reduce((read, bug) => bug.objects?.(read) ?? read, objects);
    return toProtocolOutput({ diagnostics, objects: changed }, (file) => file);
  };
  return { analyze, parse };
}

export async function huntBugs(bugs, seed, count) {
  const hunt = new Hunt(createPlantedComparer(bugs), seed);
  await hunt.run(count);
  return hunt;
}
