import type { AnalyzeInput } from '../../lib/alp';
import type { LinkState } from '../../lib/share';

export interface Page {
  route: string;
  /** Plain text. */
  title: string;
  /** One paragraph of Markdown. */
  summary: string;
  /** The route of the index that lists it. */
  parent?: string;
  parts: Part[];
}

export type Part = Passage | Terms | Example;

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
  inner?: Term[];
}

export interface Example extends Omit<LinkState, 'files'> {
  kind: 'example';
  files: AnalyzeInput['files'];
  /** Each distinct `severity code` that the example is expected to produce. */
  problems: string[];
  /** The objects that the example is expected to produce, as JSON with only the relevant fields. */
  objects?: string;
  /** Text that describes the files when no link can hold them. */
  description?: string;
}

export const REFERENCE_ROUTE = '/reference/';
export const TYPES_ROUTE = '/reference/types/';
export const ERRORS_ROUTE = '/reference/errors/';
