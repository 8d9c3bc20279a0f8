import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { marked } from 'marked';
import { fixtureTrees } from '../corpus';
import { compareVerdicts, makePortable } from './compare';
import { samplePortabilityFiles } from './samples';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parser: { type: 'string' },
    count: { type: 'string', default: '20000' },
    seed: { type: 'string', default: '1' },
    verbose: { type: 'boolean' },
  },
});
if (!values.parser) {
  console.error(
    'Usage: npm run portability -- --parser MODULE [--count N] [--seed N] [--verbose] [FOLDER...]',
  );
  process.exit(2);
}
const { AlpParser } = await import(pathToFileURL(resolve(values.parser)).href);
const parser = new AlpParser();

/** Each `.alp` file under a folder, and each code block of its Markdown files that is, or looks like, ALP. */
function readTexts(folder) {
  return readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path}`)
    .filter((path) => /\.(alp|md)$/.test(path) && !path.includes('/node_modules/') && statSync(path).isFile())
    .flatMap((path) => {
      const text = readFileSync(path, 'utf8');
      const blocks = [];
      if (path.endsWith('.alp')) return text;
      marked.walkTokens(marked.lexer(text), ({ type, lang, text }) => {
        if (type === 'code' && (lang ? /^alp\b/.test(lang) : /^[@!][a-z]/m.test(text)))
          blocks.push(`${text}\n`);
      });
      return blocks;
    });
}

const alone = (texts) => Array.from(new Set(texts), (text) => ({ 'a.alp': text }));
const generated = alone(samplePortabilityFiles(Number(values.seed), Number(values.count)));
const corpora = [
  ...positionals.map((folder) => [folder, alone(readTexts(folder))]),
  ['fixtures', fixtureTrees().map(([, files]) => files)],
  ['generated', generated],
  [
    'generated, after Fix all',
    generated.map(makePortable).filter((files, index) => files['a.alp'] !== generated[index]['a.alp']),
  ],
];

const rows = {};
for (const [name, trees] of corpora) {
  const results = trees.flatMap((files) => compareVerdicts(files, (text) => parser.parseAndValidate(text)));
  const wrong = results.filter(({ predicted, actual }) => predicted !== actual);
  const total = (verdict) => results.filter(({ actual }) => actual === verdict).length;
  const missed = wrong.filter(({ actual }) => actual === 'rejects').length;
  rows[name] = {
    files: results.length,
    accepted: total('accepts'),
    misread: total('misreads'),
    rejected: total('rejects'),
    'same verdict': results.length - wrong.length,
    'missed rejections': missed,
    'missed misreadings': wrong.filter(
      ({ predicted, actual }) => predicted === 'accepts' && actual === 'misreads',
    ).length,
  };
  if (missed > 0 || wrong.length > results.length / 100) process.exitCode = 1;
  for (const { text, predicted, actual, detail } of values.verbose ? wrong : [])
    console.log(`${name}: predicted "${predicted}", found "${actual}": ${detail}\n${text}\n`);
}
console.table(rows);
