import type { Mutability } from '../../../lib/alp';
import { isFolder } from '../../../lib/files';
import type { FileFacts } from '../../../lib/views';
import { IconButton } from '../../_ui/button';
import { Message } from '../../_ui/message';
import { useView } from '../engine/use-view';
import { ENTRY_COMMANDS, type FileCommand, shownName } from './file-commands';
import styles from './files.module.css';

const MUTABILITY: Record<Mutability, string> = {
  'agent-modified': 'agent-modified',
  'rarely-changed': 'rarely changed',
  'append-only': 'append-only',
};

/** What the tree's current entry is for, and what can be done with it. */
export function EntryDetails({ path, onCommand }: { path: string; onCommand?(command: FileCommand): void }) {
  const facts = useView('fileFacts', isFolder(path) ? null : [path]).value;
  return (
    <section aria-label="About the chosen entry" className={styles.details}>
      <div className={styles.detailsTitle}>
        <strong className={styles.name} title={path}>
          {shownName(path)}
        </strong>
        {onCommand &&
          ENTRY_COMMANDS.map(({ command, label, icon, shortcut }) => (
            <IconButton
              key={command}
              size="small"
              icon={icon}
              label={label}
              title={`${label} (${shortcut})`}
              onClick={() => onCommand(command)}
            />
          ))}
      </div>
      {facts && <Facts {...facts} />}
    </section>
  );
}

function Facts({ info, loaded }: FileFacts) {
  if (!info) return null;
  const mutability = info.mutability.map((kind) => MUTABILITY[kind]).join(', ');
  return (
    <>
      <p>
        <Message text={info.role} />
      </p>
      <dl>
        <dt>Load order</dt>
        <dd>{info.loadOrder === null ? 'none' : `${info.loadOrder} of ${loaded}`}</dd>
        <dt>Mutability</dt>
        <dd>{mutability || 'not specified'}</dd>
      </dl>
    </>
  );
}
