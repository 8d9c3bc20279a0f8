import type { ReactNode } from 'react';
import { analyze } from '../../lib/analysis/analyze';
import { type Code, count, isError, type Profile, truncate } from '../../lib/core';
import type { ExampleProblem } from '../../lib/examples';
import { encodeLink, LinkError, readLinkState } from '../../lib/share';
import { renderMarkdown } from '../_site/markdown';
import { CodeBlock } from '../_site/prose';
import { sitePath } from '../_site/site-path';
import { Message } from '../_ui/message';
import { ExampleSupport } from './example-support';
import styles from './live-example.module.css';
import type { Example } from './page';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'alp-playground': { link: string; children: ReactNode };
    }
  }
}

const MAX_CHARACTERS = 1200;
const MAX_PROBLEMS = 5;

/** Shows an example's files and diagnostics as static HTML, until embed.js replaces them with the playground. */
export function LiveExample({ example }: { example: Example }) {
  const { description, objects, excerpt } = example;
  const { files } = excerpt ?? example;
  const { diagnostics } = excerpt ?? analyze(example);
  const paths = Object.keys(files);
  const active = example.active ?? paths.find((path) => path === diagnostics[0]?.file) ?? paths[0] ?? '';
  const link = tryEncodeLink({ ...example, active });
  const others = paths.filter((path) => path !== active);
  const problems = <Problems diagnostics={diagnostics} profile={example.profile} />;
  const file = (path: string) => <File key={path} path={path} text={String(files[path])} />;

  return (
    <div className={styles.example}>
      {description &&
        renderMarkdown(link ? description : `${description} A link cannot hold it, so it is not live.`)}
      {link === undefined ? (
        <div className={styles.still}>{problems}</div>
      ) : (
        <alp-playground link={link}>
          <div className={styles.still}>
            {file(active)}
            {others.length > 0 && (
              <details>
                <summary>{count(others.length, 'more file')}</summary>
                {others.map(file)}
              </details>
            )}
            {problems}
            <a href={sitePath(`/${link}`)}>Open in the playground</a>
          </div>
        </alp-playground>
      )}
      {/* An example that is wrong on purpose is not for copying, and one under the portable profile speaks for itself. */}
      {example.profile !== 'portable' &&
        !diagnostics.some(({ code }) => isError(code as Code, 'default')) && (
          <ExampleSupport example={example} />
        )}
      {objects && (
        <div className={styles.objects}>
          <p>As JSON, with the fields that matter here:</p>
          <CodeBlock text={objects} />
        </div>
      )}
    </div>
  );
}

/** Returns undefined if no link can hold the example, because it has binary files or is too large. */
function tryEncodeLink(example: Example): string | undefined {
  try {
    return encodeLink(readLinkState(example));
  } catch (error) {
    if (error instanceof LinkError && example.description) return undefined;
    throw error;
  }
}

function File({ path, text }: { path: string; text: string }) {
  const shown = truncate(text, MAX_CHARACTERS);
  return (
    <div>
      <div className={styles.path}>{path}</div>
      <CodeBlock text={shown} language={path} />
    </div>
  );
}

function Problems({
  diagnostics,
  profile = 'default',
}: {
  diagnostics: readonly ExampleProblem[];
  profile?: Profile;
}) {
  // The last diagnostic is always shown, because it may say that the list was cut off.
  const shown = diagnostics.filter(
    (_, index) => index < MAX_PROBLEMS - 1 || index === diagnostics.length - 1,
  );
  return (
    <ul className={styles.problems}>
      {shown.length === 0 && <li>No problems{profile !== 'default' && ` under the ${profile} profile`}.</li>}
      {shown.map(({ severity, category, code, file, line, column, message }) => (
        <li key={`${file}:${line}:${column}:${code}`}>
          <strong style={{ color: `var(--${severity})` }}>{severity}</strong> {category}{' '}
          {line > 0 ? `at ${file}:${line}:${column}` : `in the set-up of ${file}`}: <Message text={message} />{' '}
          [{code}]
        </li>
      ))}
      {shown.length < diagnostics.length && <li>{count(diagnostics.length, 'problem')} in all.</li>}
    </ul>
  );
}
