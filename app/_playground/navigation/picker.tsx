import { Box, CornerDownRight, FileText } from 'lucide-react';
import type { Destination } from '../../../lib/language-service';
import { ListPicker, type PickerProps } from '../../_ui/list-picker';
import { usePlaygroundStore } from '../store/context';
import { goTo } from './commands';
import styles from './picker.module.css';

const ICONS = { file: FileText, object: Box, line: CornerDownRight };

/** Picks a place in the files, and goes there. */
export function Picker(props: PickerProps<Destination>) {
  const store = usePlaygroundStore();
  return (
    <ListPicker
      {...props}
      renderItem={renderPlace}
      onChoose={(place) => goTo(store, place)}
      onClose={() => store.getState().setDialog(undefined)}
    />
  );
}

function renderPlace({ kind, label, detail, location }: Destination) {
  const Icon = ICONS[kind];
  return (
    <>
      <Icon aria-hidden />
      <code>{label}</code> <span className={styles.detail}>{detail}</span>{' '}
      <span className={styles.where}>
        <bdi>{kind === 'file' ? location.file : `${location.file}:${location.line}`}</bdi>
      </span>
    </>
  );
}
