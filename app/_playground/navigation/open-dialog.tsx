import { Box, CornerDownRight, FileText } from 'lucide-react';
import { useState } from 'react';
import { bestMatches } from '../../../lib/core';
import type { Destination, Destinations } from '../../../lib/language-service';
import { ListPicker, type PickerProps } from '../../_ui/list-picker';
import { useEngine } from '../engine/provider';
import { useView } from '../engine/use-view';
import { PathDialog } from '../files/path-dialog';
import { usePlaygroundStore } from '../store/context';
import type { NavigationDialog } from '../store/state';
import { finishRename, goTo } from './commands';
import styles from './picker.module.css';

export function OpenDialog({ dialog }: { dialog: NavigationDialog }) {
  const store = usePlaygroundStore();
  const engine = useEngine();
  if (dialog.kind === 'search') return <SearchDialog />;
  if (dialog.kind === 'places') return <PlacesDialog title={dialog.title} places={dialog.places} />;
  return (
    <PathDialog
      title={`Rename ${dialog.id} everywhere`}
      label="New id"
      action="Rename"
      initial={dialog.id}
      onSubmit={(typed) => finishRename({ store, engine }, dialog, typed.trim())}
      onClose={() => store.getState().dialog === dialog && store.getState().setDialog(undefined)}
    />
  );
}

function SearchDialog() {
  const [query, setQuery] = useState('');
  const { value, args, error } = useView('findWorkspaceSymbols', [query]);
  return (
    <Picker
      title="Search files and objects"
      hint="A path, an id or a name; @task for one type"
      query={query}
      found={value}
      isCurrent={args?.[0] === query}
      failure={error?.message}
      onQuery={setQuery}
    />
  );
}

function PlacesDialog({ title, places }: { title: string; places: Destinations }) {
  const [query, setQuery] = useState('');
  const items = bestMatches(query.trim(), places.items, ({ label, location }) => [label, location.file]);
  const unlisted = places.total - places.items.length;
  return (
    <Picker
      title={title}
      hint="Filter by text or file"
      query={query}
      found={{ items, total: items.length + unlisted }}
      isCurrent
      onQuery={setQuery}
    />
  );
}

const ICONS = { file: FileText, object: Box, line: CornerDownRight };

/** Picks a place in the files, and goes there. */
function Picker(props: PickerProps<Destination>) {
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
