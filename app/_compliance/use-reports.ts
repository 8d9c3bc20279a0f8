import { useEffect, useRef, useState } from 'react';
import { checkReportSize, type ParserReport, ReportError, readReport } from '../../lib/compliance';
import { quote } from '../../lib/core';
import { fetchJson, sitePath } from '../_site/site-path';

export interface AddedReport {
  file: string;
  report: ParserReport;
}

export interface Reports {
  /** The reports that the site was built with. Undefined until their download has ended. */
  builtIn: readonly ParserReport[] | undefined;
  added: readonly AddedReport[];
  /** What went wrong with the download, or with the last files that were added. */
  problems: readonly string[];
  add(files: readonly File[]): Promise<void>;
  remove(entry: AddedReport): void;
}

/** Other copies of the site may share the origin. */
const STORAGE_KEY = `alp-playground:reports:${sitePath('/')}`;
const MAX_ADDED_REPORTS = 12;

/** Downloads the site's reports, afresh for each `attempt`, and keeps those that the user adds for as long as the tab lives. */
export function useReports(attempt: number): Reports {
  const [download, setDownload] = useState<{ reports: ParserReport[]; problem?: string }>();
  const [added, setAdded] = useState<readonly AddedReport[]>([]);
  const [problems, setProblems] = useState<readonly string[]>([]);
  // Reading a file takes time, in which another may be added or removed.
  const latest = useRef(added);

  useEffect(() => {
    latest.current = loadAdded();
    setAdded(latest.current);
  }, []);

  useEffect(() => {
    const controller = new AbortController();
    const problem = "The other parsers' reports could not be downloaded.";
    fetchJson<ParserReport[]>('/compliance/reports.json', controller.signal).then(
      (reports) => setDownload({ reports }),
      () => controller.signal.aborted || setDownload({ reports: [], problem }),
    );
    return () => controller.abort();
  }, [attempt]);

  function update(next: readonly AddedReport[], found: readonly string[]): void {
    latest.current = next;
    setAdded(next);
    const warning =
      "This browser's storage is full or blocked, so a reload will lose the reports that you added.";
    setProblems(saveAdded(next) || next.length === 0 ? found : [...found, warning]);
  }

  async function add(files: readonly File[]): Promise<void> {
    const found = new Set<string>();
    for (const file of files) {
      try {
        const entry = await readFile(file);
        checkRoom(entry, latest.current);
        latest.current = [...latest.current, entry];
      } catch (error) {
        found.add(
          error instanceof ReportError ? error.message : `${quote(file.name)} could not be read as a file.`,
        );
      }
    }
    update(latest.current, [...found]);
  }

  return {
    builtIn: download?.reports,
    added,
    problems: download?.problem ? [download.problem, ...problems] : problems,
    add,
    remove: (entry) =>
      update(
        latest.current.filter((other) => other !== entry),
        [],
      ),
  };
}

async function readFile(file: File): Promise<AddedReport> {
  checkReportSize(file.name, file.size);
  return { file: file.name, report: readReport(file.name, new Uint8Array(await file.arrayBuffer())) };
}

function checkRoom({ file, report }: AddedReport, added: readonly AddedReport[]): void {
  const text = JSON.stringify(report);
  if (added.some((other) => JSON.stringify(other.report) === text))
    throw new ReportError(`${quote(file)} is already on the page.`);
  if (added.length >= MAX_ADDED_REPORTS)
    throw new ReportError(`At most ${MAX_ADDED_REPORTS} reports can be added. Remove one to add another.`);
}

function loadAdded(): AddedReport[] {
  try {
    const saved: AddedReport[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
    // Another release of the site may have saved them, so they are read like any other report.
    return saved.map(({ file, report }) => ({
      file,
      report: readReport(file, new TextEncoder().encode(JSON.stringify(report))),
    }));
  } catch {
    return [];
  }
}

function saveAdded(added: readonly AddedReport[]): boolean {
  try {
    // The old list goes first, so that a failure cannot bring back a report that was removed.
    sessionStorage.removeItem(STORAGE_KEY);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(added));
    return true;
  } catch {
    return false;
  }
}
