// Turns a report of `alp-test-harness --format json` into the small form that fixtures/parsers holds.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadSource } from './bundle.mjs';
import { fail } from './run.mjs';

const USAGE =
  'Usage: npm run ship-report -- REPORT OUTPUT [--name NAME] [--parser-version VERSION] [--note TEXT]';
const TEXT = { type: 'string' };

try {
  const options = { name: TEXT, 'parser-version': TEXT, note: TEXT };
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (positionals.length !== 2) fail(USAGE);
  const [input, output] = positionals;
  const { printReport, readReportsAt } = await loadSource("export * from './app/_build/reports';");
  const [report, ...others] = readReportsAt(input);
  if (others.length > 0) fail(USAGE);
  const parser = {
    name: values.name ?? report.parser.name,
    version: values['parser-version'] ?? report.parser.version,
  };
  writeFileSync(output, printReport({ ...report, parser, note: values.note ?? report.note }));
} catch (error) {
  fail(error.message);
}
