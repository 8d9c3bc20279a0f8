import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { checkReportSize, type ParserReport, readReport, readSuite, unpackSuite } from '../../lib/compliance';
import { removeLocalPaths } from './local-paths';
import { packSuite } from './suite';

const SHIPPED = join('fixtures', 'parsers');

/** The reports that the site shows: the shipped ones, then the files and folders that `ALP_REPORTS` lists. */
export function readSiteReports(setting = process.env.ALP_REPORTS ?? ''): ParserReport[] {
  const given = setting
    .split(delimiter)
    .filter(Boolean)
    .flatMap((path) => {
      try {
        return readReportsAt(path);
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        throw new Error(`ALP_REPORTS names ${path}, which cannot be used. ${reason}`);
      }
    });
  return [...readReportsAt(SHIPPED), ...given];
}

/** Reads a report's file, or the `.json` files of a folder in the order of their names, without their local paths. */
export function readReportsAt(path: string): ParserReport[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file or folder.');
  const files = stats.isDirectory() ? listJsonFiles(path) : [path];
  if (files.length === 0) throw new Error('The folder has no .json file.');
  const reports = files.map((file) => {
    checkReportSize(basename(file), statSync(file).size);
    return readReport(basename(file), readFileSync(file));
  });
  const cases = readSuite(unpackSuite(packSuite()));
  return reports.map((report) => removeLocalPaths(report, cases));
}

/** Prints a case a line, so that a new measurement makes a readable diff. */
export function printReport({ cases, ...head }: ParserReport): string {
  const fields = Object.entries(head).flatMap(([key, value]) =>
    value === undefined ? [] : `"${key}": ${JSON.stringify(value)},\n`,
  );
  return `{\n${fields.join('')}"cases": [\n${cases.map((item) => JSON.stringify(item)).join(',\n')}\n]\n}\n`;
}

function listJsonFiles(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  return names.sort().map((name) => join(folder, name));
}
