import { PackageOpen } from 'lucide-react';
import { CONTEXT_SCOPES } from '../../../../lib/alp';
import type { ContextEntry, ContextQuery } from '../../../../lib/views';
import { Tabs } from '../../../_ui/tabs';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { CopyButton } from '../../rows/copy-button';
import { keptState } from '../../rows/use-kept-state';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { NoClock } from './clock';
import { Chooser } from './fields';
import { Jump, Section, ToolEmptyState, useCursor } from './parts';
import styles from './try.module.css';

const useInput = keptState<Omit<ContextQuery, 'cursor'>>({});

export function ContextTool() {
  const engine = useEngine();
  const [input, setInput] = useInput();
  const query = { cursor: useCursor(), ...input };
  const { value, args, error } = useView('tryContext', [query]);
  if (!args) return <ViewPlaceholder error={error} />;
  if (!value) {
    const example = { name: 'full', title: 'Every standard file' };
    return (
      <ToolEmptyState icon={PackageOpen} title="No task to hand over" example={example}>
        Write a <code>@task</code> to see which rules, decisions and memory its agent would be given.
      </ToolEmptyState>
    );
  }

  const { tasks, scope, declaredScope, needsClock, sections } = value;
  const scopes = CONTEXT_SCOPES.map((id) => ({ id, label: id === declaredScope ? `${id} (its own)` : id }));
  // Going to a rule or a dependency moves the cursor, which must not change the task.
  const pin = (): void => setInput({ ...input, key: tasks.chosen.key });
  const pick = (key: string): void => setInput({ ...input, key });
  return (
    <div className={styles.form}>
      <Chooser label="Task" choice={tasks} picked={input.key} followsCursor onPick={pick} />
      <div className={styles.line}>
        <Tabs
          label="Scope"
          variant="segmented"
          tabs={scopes}
          selected={input.scope ?? scope}
          onSelect={(id) => setInput({ ...input, scope: id === declaredScope ? undefined : id })}
        />
        <span />
        <CopyButton what="the context" getText={() => engine.ask('contextText', query)} />
      </div>
      {needsClock && <NoClock>memory with a ttl is kept, however old</NoClock>}
      {sections.map(({ title, total, entries }) => (
        <Section key={title} title={title}>
          <ul className={styles.rows} aria-label={title}>
            {[...entries.entries()].map(([place, entry]) => (
              <Entry key={`${place} ${entry.label}`} entry={entry} onJump={pin} />
            ))}
          </ul>
          {total > entries.length && (
            <p className={styles.hint}>
              And {(total - entries.length).toLocaleString('en-US')} more, which Copy includes.
            </p>
          )}
        </Section>
      ))}
    </div>
  );
}

function Entry({ entry: { label, source }, onJump }: { entry: ContextEntry; onJump(): void }) {
  if (!source) return <li className={styles.plain}>{label}</li>;
  return (
    <li className={styles.entry}>
      <details>
        <summary>{label}</summary>
        <pre className={styles.card}>{source.json}</pre>
      </details>
      <Jump place={source.place} onJump={onJump} />
    </li>
  );
}
