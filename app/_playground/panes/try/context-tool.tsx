import { PackageOpen } from 'lucide-react';
import { CONTEXT_SCOPES } from '../../../../lib/alp';
import type { ContextEntry } from '../../../../lib/views';
import { Tabs } from '../../../_ui/tabs';
import { useEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { CopyButton } from '../../rows/copy-button';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { useOption, usePick } from '../../store/inputs';
import { NoClock } from './clock';
import { Chooser } from './fields';
import { Jump, Section, ToolEmptyState, useCursor } from './parts';
import styles from './try.module.css';

export function ContextTool() {
  const engine = useEngine();
  const [key, setKey] = usePick('try.task');
  const [pickedScope, setScope] = useOption('try.scope', CONTEXT_SCOPES);
  const query = { cursor: useCursor(), key, scope: pickedScope };
  const { value, args, error, isBehind } = useView('tryContext', [query]);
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
  const pin = (): void => setKey(tasks.chosen.key);
  return (
    <div className={styles.form} aria-busy={isBehind}>
      <Chooser label="Task" choice={tasks} picked={key} followsCursor onPick={setKey} />
      <div className={styles.line}>
        <Tabs
          label="Scope"
          variant="segmented"
          tabs={scopes}
          selected={pickedScope ?? scope}
          onSelect={(id) => setScope(id === declaredScope ? undefined : id)}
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
