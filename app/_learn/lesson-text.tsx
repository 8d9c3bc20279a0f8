import type { ReactNode } from 'react';
import type { ExampleProblem } from '../../lib/examples';
import { checkFences } from '../_site/check-fences';
import { FencedCode, outlineMarkdown, renderMarkdown } from '../_site/markdown';
import { Message } from '../_ui/message';
import type { Lesson } from './lesson';
import styles from './lesson-text.module.css';

/** Renders a lesson's Markdown. Under an example that is wrong on purpose, it says what the problem is. */
export function renderLessonText({ prose, hint }: Pick<Lesson, 'prose' | 'hint'>): {
  prose: ReactNode;
  hint: ReactNode;
} {
  const inProse = outlineMarkdown(prose).fences;
  const blocks = checkFences([...inProse, ...outlineMarkdown(hint).fences]);
  const render = (source: string, firstFence: number): ReactNode =>
    renderMarkdown(source, {
      renderFence: (fence, index) => (
        <>
          <FencedCode fence={fence} />
          <Problems
            problems={blocks[firstFence + index]?.problems.filter(({ isExpected }) => isExpected) ?? []}
          />
        </>
      ),
    });
  return { prose: render(prose, 0), hint: render(hint, inProse.length) };
}

function Problems({ problems }: { problems: readonly ExampleProblem[] }) {
  return problems.map(({ severity, line, column, code, message }) => (
    <p key={`${line}:${column}:${code}`} className={styles.problem}>
      <strong style={{ color: `var(--${severity})` }}>{severity}</strong>{' '}
      {line > 0 ? `on line ${line}` : 'in the set-up'}: <Message text={message} /> [{code}]
    </p>
  ));
}
