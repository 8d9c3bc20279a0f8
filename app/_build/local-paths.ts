import type { Case, ParserReport } from '../../lib/compliance';
import { TextFile } from '../../lib/core';

/** The start of a POSIX path, a Windows path or a file URL. */
const ROOT = String.raw`(?<![\w./\\-])(?:file:/+)?(?:[A-Za-z]:[\\/]|/(?!/))`;
/** What comes before a case's name in its path, where folders may have spaces in their names. */
const SUITE_FOLDER = new RegExp(String.raw`${ROOT}(?:[^"':]*?[\\/])?(?=(?:in)?valid[\\/]+\d)`, 'g');
const OTHER_FOLDER = new RegExp(String.raw`${ROOT}[^\s"':()]+[\\/]`, 'g');

/** Takes the folders of the machine that made a report out of its messages. A path that a case's input holds stays. */
export function removeLocalPaths(report: ParserReport, suite: readonly Case[]): ParserReport {
  const inputs = new Map(suite.map(({ name, files }) => [name, files]));
  const cases = report.cases.map((item) => {
    const isInput = (text: string): boolean =>
      Object.entries(inputs.get(item.name) ?? {}).some(([path, content]) =>
        new TextFile(path, content).text.includes(text),
      );
    const clean = (text: string | undefined) =>
      text?.replace(SUITE_FOLDER, '').replace(OTHER_FOLDER, (folder) => (isInput(folder) ? folder : '…/'));
    return {
      ...item,
      message: clean(item.message),
      cause: clean(item.cause),
      said: clean(item.said),
      differences: item.differences?.map((difference) => ({
        ...difference,
        actual: clean(difference.actual),
      })),
    };
  });
  return { ...report, cases };
}
