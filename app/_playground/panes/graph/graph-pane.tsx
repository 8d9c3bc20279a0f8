import { SearchX, Waypoints } from 'lucide-react';
import { use } from 'react';
import { flushSync } from 'react-dom';
import { type Entry, type Handle, listDrawnNodes, toHandle } from '../../../../lib/diagrams';
import { Message } from '../../../_ui/message';
import { EmptyState, PaneHeader } from '../../../_ui/pane';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import { EnlargeButton } from '../enlarge-button';
import { Enlarged } from '../enlarged';
import { Canvas } from './canvas';
import { Details } from './details';
import { ExportMenu } from './export-menu';
import styles from './graph-pane.module.css';
import { Filters, Neighbourhood, SubjectPicker, Tally } from './scope-controls';
import { useGraph } from './use-graph';

export function GraphPane() {
  return <TreeGraph key={usePlayground((state) => state.generation)} />;
}

function TreeGraph() {
  const reveal = usePlayground((state) => state.reveal);
  const [isEnlarged, setEnlarged] = use(Enlarged);
  const { query, picture, error, isBehind, framing, isReshaping, ask, reshape } = useGraph();
  if (!picture) return <ViewPlaceholder error={error} />;
  const { drawing, selection, counts } = picture;

  function select(node: Handle | undefined, showsSource = false): void {
    const isHidden = node && !listDrawnNodes(drawing).some(({ key }) => key === node.key);
    const around = isHidden
      ? { ...toHandle(node), depth: query.around ? query.around.depth : 1 }
      : query.around;
    ask({ ...query, around, selected: node && toHandle(node) });
    if (showsSource && node?.place) reveal(node.place, { focus: false });
  }

  function goToSource({ place }: Handle): void {
    if (!place) return;
    // The editor cannot take focus while it is hidden.
    flushSync(() => setEnlarged(false));
    reveal(place);
  }

  const follow = (entry: Entry): void => (entry.isNode ? select(entry, true) : goToSource(entry));
  const centreOn = (node: Handle): void => ask({ ...query, around: { ...toHandle(node), depth: 1 } });
  const actions = (
    <>
      <ExportMenu picture={picture} />
      <EnlargeButton label="Enlarge the graph" />
    </>
  );
  const controls = { picture, query, ask };
  return (
    <div className={styles.pane} data-graph>
      <div className={styles.top}>
        <PaneHeader actions={actions}>
          <SubjectPicker {...controls} />
        </PaneHeader>
        {picture.centre ? <Neighbourhood {...controls} /> : counts.total > 0 && <Filters {...controls} />}
      </div>
      {picture.note && (
        <p className={styles.note}>
          <Message text={picture.note} />
        </p>
      )}
      <div className={styles.body} aria-busy={isBehind}>
        {counts.shown > 0 ? (
          <Canvas
            picture={picture}
            selected={query.selected?.key}
            framing={`${framing} ${isEnlarged}`}
            isFiltering={Boolean(query.text) && !query.around}
            isReshaping={isReshaping}
            onReshape={reshape}
            onSelect={select}
            onOpen={goToSource}
            onCentre={centreOn}
          >
            <Tally {...controls} />
          </Canvas>
        ) : (
          <Nothing isFiltered={counts.total > 0} onClear={() => ask({ subject: query.subject })} />
        )}
        {selection && query.selected && (
          <Details
            selection={selection}
            onFollow={follow}
            onOpen={() => goToSource(selection)}
            onCentre={() => centreOn(selection)}
            onClose={() => select(undefined)}
          />
        )}
      </div>
    </div>
  );
}

function Nothing({ isFiltered, onClear }: { isFiltered: boolean; onClear(): void }) {
  if (isFiltered) {
    const clear = { label: 'Clear the filters', run: onClear };
    return <EmptyState icon={SearchX} title="Nothing matches" action={clear} />;
  }
  return (
    <EmptyState icon={Waypoints} title="Nothing to draw yet">
      Each <code>@task</code> becomes a box, and each entry of <code>depends_on</code> an arrow. A workflow is
      drawn from its <code>steps</code>.
    </EmptyState>
  );
}
