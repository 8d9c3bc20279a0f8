import type { AnalyzeInput } from '../../lib/alp';
import type { Code, Files } from '../../lib/core';
import type { ExampleProblem } from '../../lib/examples';
import type { LinkState } from '../../lib/share';

export interface Page {
  route: string;
  /** Plain text. */
  title: string;
  /** One paragraph of Markdown. */
  summary: string;
  /** Its other names, for the search. */
  aliases?: string[];
  /** The route of the index that lists it. */
  parent?: string;
  parts: Part[];
}

export type Part = Passage | Terms | Example | Support;

/** Markdown with at most one heading, at its start. */
export interface Passage {
  kind: 'passage';
  markdown: string;
}

export interface Terms {
  kind: 'terms';
  terms: Term[];
}

/** A field, a function or the like. All but `id` and `name` is Markdown. */
export interface Term {
  /** Its anchor. */
  id: string;
  name: string;
  /** Its type, and whether it is required. */
  facts?: string;
  doc: string;
  /** What of it the official tools reject or misread. */
  support?: string;
  inner?: Term[];
}

export interface Example extends Omit<LinkState, 'files'> {
  kind: 'example';
  files: AnalyzeInput['files'];
  /** Each distinct `severity code` that the example is expected to produce. */
  problems: string[];
  /** The `portable-` codes that it is expected to produce under that profile, because they are its subject. */
  unportable?: string[];
  /** The objects that the example is expected to produce, as JSON with only the relevant fields. */
  objects?: string;
  /** Text that describes the files when no link can hold them. */
  description?: string;
  /** What the page shows when that is less than `files`, as with set-up. A problem of the hidden lines is on line 0. */
  excerpt?: { files: Files; diagnostics: ExampleProblem[] };
}

/** A table of what the official parser does. */
export interface Support {
  kind: 'support';
  /** The heading of the first column. */
  subject: string;
  rows: SupportRow[];
}

export interface SupportRow extends Prediction {
  /** Text in which backticks mark code. */
  written: string;
}

/** What the rules of the portable profile say of one small file. */
export interface Prediction {
  example: string;
  /** The most severe finding. It is absent when the official parser reads the file as it is meant. */
  gap?: {
    code: Code;
    /** What the official parser does. */
    problem: string;
    /** The title of the fix, or advice, or that there is no portable form. */
    remedy: string;
    /** Whether Fix all leaves the file with no `portable-` finding. */
    isFixable: boolean;
  };
}

export const REFERENCE_ROUTE = '/reference/';
export const TYPES_ROUTE = '/reference/types/';
export const ERRORS_ROUTE = '/reference/errors/';

/** The parts of a page's route after the first, which is `reference` or `manual`. */
export function toSegments(route: string): string[] {
  return route.split('/').slice(2, -1);
}

export function findPage(pages: readonly Page[], segments: readonly string[] = []): Page | undefined {
  return pages.find(({ route }) => toSegments(route).join('/') === segments.join('/'));
}
