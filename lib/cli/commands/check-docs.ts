import type { Command } from 'commander';
import { analyze } from '../../analysis/analyze';
import {
  count,
  detectBinaryFile,
  printJson,
  TextFile,
  toDiagnostics,
  wrongEncodingFinding,
} from '../../core';
import { checkExamples, findFences } from '../../examples';
import type { Problem } from '../diagnostic-report';
import { readPages } from '../disk/pages';
import { EXIT_USAGE, fail, note } from '../main';
import { addEngineOptions, type EngineOptions, readProfile } from '../options';
import { addReportOptions, ProblemReport, type ReportOptions } from '../problem-report';

interface CheckDocsOptions extends EngineOptions, ReportOptions {
  untagged?: boolean;
  complete?: boolean;
}

export function addCheckDocs(program: Command): void {
  addReportOptions(addEngineOptions(program.command('check-docs')))
    .description('report the problems of the ALP examples in Markdown, MDX and reStructuredText')
    .argument('[paths...]', 'files, folders, or - for standard input', ['.'])
    .option('--untagged', 'also check the fences with no language that look like ALP')
    .option('--complete', 'check every example as a whole file, with nothing hidden')
    .action(checkDocs);
}

async function checkDocs(paths: string[], options: CheckDocsOptions): Promise<void> {
  const report = new ProblemReport(options);
  const totals = { examples: 0, files: 0, unreadable: 0 };
  for await (const page of readPages(paths)) {
    if ('failure' in page) {
      note(`error: ${page.path} could not be read: ${page.failure}.`);
      totals.unreadable++;
      fail(EXIT_USAGE);
      continue;
    }
    const { problems, examples } = checkPage(new TextFile(page.path, page.bytes), options);
    totals.examples += examples;
    totals.files++;
    report.add(problems, { files: { [page.path]: page.bytes }, show: (file) => file });
  }

  if (options.format === 'json')
    process.stdout.write(printJson({ diagnostics: report.shown, examples: totals.examples }));
  report.finish(`${count(totals.examples, 'example')} in ${count(totals.files, 'file')}`, totals.unreadable);
}

function checkPage(file: TextFile, options: CheckDocsOptions): { problems: Problem[]; examples: number } {
  const { untagged, complete, env, now } = options;
  const { blocks, locate } = findFences(file.path, file.text);
  const checked = checkExamples(blocks, {
    ...{ untagged, locate, defaults: { profile: readProfile(options), now, complete } },
    analyze: (input) => analyze({ ...input, env }),
  }).filter((block) => block !== undefined);

  // UTF-16 hides the fences. Another encoding matters only on a page that has examples.
  const encoding =
    detectBinaryFile(file.text) ?? (!file.isUtf8 && checked.length > 0 && wrongEncodingFinding(file.text));
  const problems = [
    ...toDiagnostics(file.path, encoding ? [encoding] : [], 'default', () => file.lines),
    ...checked.flatMap((block) => block.problems.filter(({ isExpected }) => !isExpected)),
  ];
  return { problems, examples: checked.length };
}
