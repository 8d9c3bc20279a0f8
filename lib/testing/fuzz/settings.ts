import assert from 'node:assert/strict';
import { analyze } from '../../analysis/analyze';
import { isParseError, PROFILES } from '../../core';
import { SettingsFile } from '../../settings';

const SETTINGS = 'alp-playground.json';
const LEVELS = ['off', 'info', 'warning', 'error'];

/** Adds settings about a tree's own problems, and a comment that allows the first. `variant` is any whole number. */
export function addSettings(files, variant) {
  const { diagnostics } = analyze({ files, profile: 'portable' });
  const rules = diagnostics.map(({ code }, index) => [code, LEVELS[(variant + index) % LEVELS.length]]);
  const settings = { profile: PROFILES[variant % PROFILES.length], rules: Object.fromEntries(rules) };
  const tree = { ...files, [SETTINGS]: JSON.stringify(settings, null, 2) };
  const first = diagnostics.find(({ file }) => file.endsWith('.alp') && file in files);
  if (!first) return tree;
  const lines = files[first.file].split('\n').toSpliced(first.line - 1, 0, `// allow: ${first.code} -- why`);
  return { ...tree, [first.file]: lines.join('\n') };
}

const listPlaces = (diagnostics) =>
  diagnostics.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`);

export function settings(files) {
  const { [SETTINGS]: text, ...rest } = files;
  if (text === undefined && !Object.values(files).some((source) => source.includes('allow:'))) return;
  const [obeyed, ignored] = [false, true].map((ignoreSettings) => analyze({ files, ignoreSettings }));
  assert.deepEqual(obeyed.objects, ignored.objects, 'Settings change the objects.');
  const [kept, all] = [obeyed, ignored].map(({ diagnostics }) =>
    listPlaces(diagnostics.filter(({ code, file }) => isParseError(code) && file !== SETTINGS)),
  );
  assert.deepEqual(kept, all, 'Settings change the syntax errors.');

  const found = new Set(listPlaces(analyze({ files: rest, ignoreSettings: true }).diagnostics));
  const shown = analyze({ files: rest }).diagnostics.filter(({ code }) => code !== 'unused-allow');
  if (!Object.keys(rest).some((path) => path.endsWith(SETTINGS)))
    for (const place of listPlaces(shown)) assert(found.has(place), `A comment adds a problem.\n${place}`);

  if (text === undefined || new SettingsFile(SETTINGS, text).findings.length > 0) return;
  const { rules = {} } = JSON.parse(text.trim());
  // Settings hold only for what lies beside them.
  for (const { file, code, severity } of obeyed.diagnostics)
    if (/^(\.alp\/project\.alp|[^/]+\.alp)$/.test(file))
      assert.equal(severity, rules[code] ?? severity, 'A problem does not follow its rule.');
}
