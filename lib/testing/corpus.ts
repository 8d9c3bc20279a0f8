import { readdirSync, readFileSync, statSync } from 'node:fs';
import { DIAGNOSTIC_EXAMPLES } from './diagnostic-examples';
import { readFolder } from './disk';

const under = (folder) => readdirSync(folder).map((entry) => `${folder}/${entry}`);
const isFolder = (path) => statSync(path).isDirectory();

/** Every committed tree, and every lone file as a tree, as `[name, files]`. */
export function fixtureTrees() {
  return [
    ...under('fixtures/compliance/valid'),
    ...under('fixtures/compliance/invalid'),
    ...under('fixtures/examples'),
    ...under(DIAGNOSTIC_EXAMPLES).filter(isFolder).flatMap(under),
  ]
    .filter((path) => isFolder(path) || path.endsWith('.alp'))
    .map((path) => [path, isFolder(path) ? readFolder(path) : { 'a.alp': readFileSync(path, 'utf8') }]);
}

export const mapTexts = (files, change) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, path.endsWith('.alp') ? change(text) : text]),
  );

export const withCrlf = (files) => mapTexts(files, (text) => text.replace(/\r?\n/g, '\r\n'));
