import { SquareFunction } from 'lucide-react';
import { useRef } from 'react';
import { plainMessage } from '../../../../lib/core';
import type { ExpressionAnswer, ExpressionResult } from '../../../../lib/views';
import { classes } from '../../../_ui/classes';
import { useView } from '../../engine/use-view';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePick, useText } from '../../store/inputs';
import { Chooser, TextArea } from './fields';
import { InputError, Jump, Section, ToolEmptyState, useCursor } from './parts';
import styles from './try.module.css';

export function ExpressionTool() {
  const cursor = useCursor();
  const [text, setText] = useText('try.expression');
  const [item, setItem] = usePick('try.item');
  const area = useRef<HTMLTextAreaElement>(null);
  const { value, args, error } = useView('tryExpression', cursor ? [{ cursor, text, item }] : null);
  if (cursor && !args) return <ViewPlaceholder error={error} />;
  if (!value) {
    const example = { name: 'plugin', title: 'Plugin and macro' };
    return (
      <ToolEmptyState icon={SquareFunction} title="No ALP file is open" example={example}>
        An expression reads the block at the cursor. Open an <code>.alp</code> file to try one.
      </ToolEmptyState>
    );
  }

  function insert(name: string): void {
    if (!area.current) return;
    const { selectionStart, selectionEnd } = area.current;
    area.current.setRangeText(name, selectionStart, selectionEnd, 'end');
    area.current.focus();
    setText(area.current.value);
  }

  const { block, items, result, names } = value;
  return (
    <div className={styles.form}>
      <Scope block={block} />
      {items && <Chooser label="Macro item" choice={items} picked={item} onPick={setItem} />}
      <TextArea
        ref={area}
        aria-label="Expression"
        aria-invalid={result?.fault !== undefined}
        placeholder="project.state == 'testing'"
        value={text}
        onText={setText}
      />
      <div role="status" aria-label="Result">
        {result ? (
          <Result result={result} text={args?.[0].text ?? ''} />
        ) : (
          <p className={styles.hint}>
            Write what you would put in <code>{'${ }'}</code> or after <code>!if</code>, or start from a name
            below.
          </p>
        )}
      </div>
      <Section title="Names in scope">
        <ul className={styles.rows}>
          {names.map(({ name, origin, preview, doc }) => (
            <li key={name}>
              <button
                type="button"
                className={styles.name}
                title={doc && plainMessage(doc)}
                onClick={() => insert(name)}
              >
                <code>{name}</code> <code className={styles.preview}>{preview}</code> <small>{origin}</small>
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}

function Scope({ block }: Pick<ExpressionAnswer, 'block'>) {
  if (!block)
    return <p className={styles.hint}>The cursor is in no block, so there are no fields to read.</p>;
  return (
    <p className={styles.line}>
      <span>
        In <code className={styles.marker}>{block.label}</code>
        {block.isRemoved && (
          <>
            , which <code>!if</code> removed
          </>
        )}
      </span>
      <Jump place={block.place} />
    </p>
  );
}

function Result({ result, text }: { result: ExpressionResult; text: string }) {
  if (result.fault) {
    const { start, end, message } = result.fault;
    return (
      <div className={classes(styles.card, styles.error)}>
        <pre>
          {text.slice(0, start)}
          <mark>{text.slice(start, end) || ' '}</mark>
          {text.slice(end)}
        </pre>
        <InputError text={message} />
      </div>
    );
  }
  return (
    <div className={styles.card}>
      <pre>{result.json}</pre>
      <small>
        {result.kind}
        {result.kind !== 'Boolean' && ` · counts as ${result.isTruthy} in a condition`}
      </small>
    </div>
  );
}
