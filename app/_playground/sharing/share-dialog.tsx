import {
  CodeXml,
  Copy,
  FileArchive,
  FileText,
  FlaskConical,
  FolderTree,
  type LucideIcon,
  Shrink,
} from 'lucide-react';
import { useRef, useState } from 'react';
import { baseName, count } from '../../../lib/core';
import { Button } from '../../_ui/button';
import { Dialog, TextField } from '../../_ui/dialog';
import { downloadZip } from '../files/downloads';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { snapshotTree } from '../store/trees';
import type { DialogControls } from './dialog-request';
import styles from './dialogs.module.css';
import { copyLink, MAX_SAFE_LINK_LENGTH, prepareOutgoing, type SharedLink, shareTree } from './links';
import { Outcome } from './outcome';
import { SharedOutput } from './shared-output';
import { Withheld } from './withheld';

export function ShareDialog({ first, onOpen, onClose }: DialogControls & { first: SharedLink }) {
  const store = usePlaygroundStore();
  const active = usePlayground((state) => state.active);
  const fileCount = usePlayground((state) => Object.keys(state.files).length);
  const [{ link, alone }, setShown] = useState({ link: first, alone: false });
  const field = useRef<HTMLInputElement>(null);
  const { outgoing } = link;
  const sentCount = Object.keys(outgoing?.tree.files ?? {}).length;

  async function copy(onlyOpenFile: boolean, selectsField = true): Promise<void> {
    const tree = snapshotTree(store.getState());
    // The inputs are checked against all the files, since the link below knows nothing of those that are private.
    const inputs = onlyOpenFile && tree.inputs ? (await prepareOutgoing(tree)).tree.inputs : undefined;
    // Alone in `.alp/`, a file would be a project that lacks its `project.alp`.
    const name = active?.endsWith('.alp') ? baseName(active) : active;
    const shared =
      onlyOpenFile && active && name
        ? await copyLink(
            {
              ...tree,
              files: { [name]: tree.files[active] ?? '' },
              active: name,
              inputs,
              included: 'all',
            },
            store.getState().options.parsers,
          )
        : await shareTree(store);
    setShown({ link: shared, alone: onlyOpenFile });
    if (!shared.copied && selectsField) field.current?.focus();
  }

  return (
    <Dialog title="Share" onClose={onClose}>
      {link.url === undefined ? (
        <Outcome tone="error">No link was made. {link.refusal}</Outcome>
      ) : (
        <>
          <div className={styles.line}>
            <TextField
              ref={field}
              readOnly
              aria-label="Link"
              value={link.url}
              onFocus={(event) => event.target.select()}
            />
            <Button variant="outline" icon={Copy} onClick={() => copy(alone)}>
              Copy
            </Button>
          </div>
          <Outcome tone={link.copied ? 'success' : 'info'}>
            {link.copied ? 'Copied a link' : 'The browser did not allow copying. Copy this link'} to{' '}
            {alone && active ? `${baseName(active)} alone` : count(sentCount, 'file')}:{' '}
            {count(link.url.length, 'character')}. The link holds the text; nothing is uploaded.
          </Outcome>
          {link.url.length > MAX_SAFE_LINK_LENGTH && (
            <Outcome tone="warning">
              Chat and mail programs may cut a link of over {count(MAX_SAFE_LINK_LENGTH, 'character')}. Send
              less, or send a zip.
            </Outcome>
          )}
        </>
      )}
      {outgoing && <Withheld outgoing={outgoing} onChange={() => copy(alone, false)} />}
      {outgoing && <SharedOutput outgoing={outgoing} onChange={() => copy(alone, false)} />}

      <div className={styles.choices}>
        {fileCount > 1 && (
          <Choice
            icon={alone ? FolderTree : FileText}
            title={alone ? 'Link to all the files' : 'Link to the open file alone'}
            detail={alone ? count(fileCount, 'file') : (active ?? '')}
            onClick={() => copy(!alone)}
          />
        )}
        <Choice
          icon={Shrink}
          title="Shrink to one problem"
          detail="Keep only the lines that cause it"
          onClick={() => onOpen({ kind: 'shrink' })}
        />
        <Choice
          icon={FileArchive}
          title="Download a zip"
          detail="Drop it on a playground to open it"
          onClick={() =>
            downloadZip(
              store,
              prepareOutgoing(snapshotTree(store.getState())).then(({ tree }) => tree),
            ).then(onClose)
          }
        />
        {fileCount > 0 && (
          <Choice
            icon={CodeXml}
            title="Embed in a page"
            detail="A live example for your docs"
            onClick={() => onOpen({ kind: 'embed' })}
          />
        )}
        <Choice
          icon={FlaskConical}
          title="Download a compliance case"
          detail="These files and their result, for testing any parser"
          onClick={() => onOpen({ kind: 'fixture' })}
        />
      </div>
    </Dialog>
  );
}

interface ChoiceProps {
  icon: LucideIcon;
  title: string;
  detail: string;
  onClick(): void;
}

function Choice({ icon: Icon, title, detail, onClick }: ChoiceProps) {
  return (
    <button type="button" className={styles.choice} onClick={onClick}>
      <Icon aria-hidden />
      <span>
        {title} <small>{detail}</small>
      </span>
    </button>
  );
}
