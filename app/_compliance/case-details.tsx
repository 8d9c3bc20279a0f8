import { type ReactNode, useEffect, useRef } from 'react';
import { type Case, type ErrorDetails, isFileCase, type Result } from '../../lib/compliance';
import { printJson, TextFile } from '../../lib/core';
import { getNotation } from '../../lib/highlight';
import { encodeLink } from '../../lib/share';
import { METRICS } from '../_playground/editor/appearance';
import { describeEncoding, ExactText } from '../_playground/editor/exact-text';
import { Underlay } from '../_playground/editor/light/underlay';
import { sitePath } from '../_site/site-path';
import { classes } from '../_ui/classes';
import { HighlightedText } from '../_ui/highlighted-text';
import { Message } from '../_ui/message';
import styles from './case.module.css';
import { toLinkState } from './case-state';
import { CaseVerdicts, Verdict } from './case-verdicts';
import { type Column, ENGINE_ID, getCell } from './columns';
import type { Requirement } from './requirements';
import { RulingLink, StateLink } from './state-link';
import type { Navigate } from './use-page-state';

interface CaseDetailsProps {
  item: Case;
  /** Our engine's result, once it has one. */
  result: Result | undefined;
  columns: readonly Column[];
  /** The id of the chosen parser, whose result stands beside the expected one. */
  parser: string;
  requirements: readonly Requirement[];
  navigate: Navigate;
}

/** A case's input, what it expects, and what each parser made of it. */
export function CaseDetails({ item, result, columns, parser, requirements, navigate }: CaseDetailsProps) {
  const state = toLinkState(item);
  const files = Object.entries(item.files).map(([path, content]) => new TextFile(path, content));
  const getErrorLine = ({ path }: TextFile) => (path === state.active ? state.selection?.line : undefined);
  const tested = requirements.filter(({ cases }) => cases.includes(item.name));
  const chosen = columns.find(({ id }) => id === parser && id !== ENGINE_ID);
  return (
    <div className={styles.details}>
      <p className={styles.about}>
        <span>
          Specification: {item.spec}.
          {item.ruling && (
            <>
              {' '}
              It does not settle this case, which rests on{' '}
              <RulingLink anchor={item.rulingAnchor}>our ruling</RulingLink>.
            </>
          )}
        </span>
        <a href={sitePath('/') + encodeLink(state)}>Open in the playground</a>
      </p>
      {tested.length > 0 && (
        <ul aria-label="Requirements that it tests" className={styles.requirements}>
          {tested.map(({ id, level, spec, summary }) => (
            <li key={id}>
              Tests a {level} of{' '}
              <StateLink to={{ view: 'requirements', requirement: id }} navigate={navigate}>
                {spec}
              </StateLink>
              : <Message text={summary} />
            </li>
          ))}
        </ul>
      )}
      {files.some(({ isUtf8 }) => !isUtf8) && (
        <p>
          The playground holds only text. It gets this file with U+FFFD for each bad byte, so its result
          differs.
        </p>
      )}
      {files.map((file) => (
        <Source key={file.path} file={file} errorLine={getErrorLine(file)} />
      ))}
      <div className={styles.pair}>
        <Panel title="Expected">
          {item.kind === 'valid' ? printJson(item.expected) : printError(item.expected)}
        </Panel>
        {/* A report holds a parser's verdict and differences, but not its output. */}
        {chosen && (
          <Panel title="Actual" note={chosen.title} isProse>
            <Verdict {...getCell(chosen, item.name)} />
          </Panel>
        )}
        {!chosen && result && (
          <Panel title="Actual" note="Playground">
            {printActual(result)}
          </Panel>
        )}
      </div>
      {result?.outcome.stderr && (
        <p className={styles.printed}>
          {chosen && 'Playground: '}
          <Message text={result.outcome.stderr.trimEnd()} />
        </p>
      )}
      <CaseVerdicts name={item.name} columns={columns.filter((column) => column !== chosen)} />
    </div>
  );
}

function printActual({ case: item, verdict: { error, objects } }: Result): string {
  if (!error) return printJson(objects ?? null);
  // A file case has one file, which its baseline does not name.
  return printError(isFileCase(item) ? { ...error, file: undefined } : error);
}

/** Prints the keys in a fixed order, so that the expected and actual errors line up. */
function printError({ category, file, line, column, code }: ErrorDetails = {}): string {
  return printJson({ category, file, line, column, code });
}

function Source({ file, errorLine }: { file: TextFile; errorLine: number | undefined }) {
  const { path, text, isUtf8 } = file;
  const lines = ExactText.of(text).shown.replace(/\n$/, '').split('\n');
  const unseen = [
    ...describeEncoding(text),
    text.includes('\t') && 'Tabs',
    !isUtf8 && 'Not UTF-8',
    !text && 'Empty',
  ];
  return (
    <Panel title={path} note={unseen.filter(Boolean).join(' · ')} line={errorLine}>
      <span aria-hidden className={styles.numbers}>
        {[...lines.keys()].map((index) => (
          <span key={index} className={index + 1 === errorLine ? styles.errorLine : undefined}>
            {index + 1}
          </span>
        ))}
      </span>
      <div className={styles.sheet}>
        <Underlay lines={lines} diagnostics={[]} marked={undefined} />
        <pre>
          <HighlightedText lines={lines} notation={getNotation(path)} />
        </pre>
      </div>
    </Panel>
  );
}

interface PanelProps {
  title: string;
  note?: string;
  /** The line to scroll to, counted from 1. */
  line?: number;
  /** Whether it holds sentences, which wrap, instead of code. */
  isProse?: boolean;
  children: ReactNode;
}

function Panel({ title, note, line, isProse, children }: PanelProps) {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // `scrollIntoView` would scroll the page too.
    if (line && body.current)
      body.current.scrollTop = line * METRICS.lineHeight - body.current.clientHeight / 2;
  }, [line]);
  const className = isProse ? classes(styles.reported, styles.verdict) : styles.code;
  return (
    <figure className={styles.panel} aria-label={title}>
      <figcaption>
        {title} <small>{note}</small>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard can do only with focus. */}
      <div ref={body} tabIndex={0} className={className} style={{ lineHeight: `${METRICS.lineHeight}px` }}>
        {children}
      </div>
    </figure>
  );
}
