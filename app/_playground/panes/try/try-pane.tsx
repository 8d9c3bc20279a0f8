import { useEffect, useId, useState } from 'react';
import { PaneHeader } from '../../../_ui/pane';
import { Tabs } from '../../../_ui/tabs';
import { usePlayground, usePlaygroundStore } from '../../store/context';
import { setInput, useOption } from '../../store/inputs';
import type { PlaygroundData } from '../../store/state';
import { ContextTool } from './context-tool';
import { ContractTool } from './contract-tool';
import { Environment } from './environment';
import { ExpressionTool } from './expression-tool';
import { PolicyTool } from './policy-tool';
import { TimelineTool } from './timeline-tool';
import styles from './try.module.css';

const TOOLS = [
  { id: 'expression', label: 'Expression', Tool: ExpressionTool },
  { id: 'policy', label: 'Policy', Tool: PolicyTool },
  { id: 'contract', label: 'Contract', Tool: ContractTool },
  { id: 'timeline', label: 'Timeline', Tool: TimelineTool },
  { id: 'context', label: 'Context', Tool: ContextTool },
] as const;

type ToolId = (typeof TOOLS)[number]['id'];

const TOOL_IDS = TOOLS.map(({ id }) => id);
const TOOL_INPUT = 'try.tool';

/** The tool for the open file's first policy, contract, timeline, context or memory. */
function toolFor({ files, active }: PlaygroundData): ToolId {
  const type = /^\uFEFF?@(policy|contract|timeline|context|memory)(?![\w-])/m.exec(
    files[active ?? ''] ?? '',
  )?.[1];
  if (type === 'memory') return 'context';
  return TOOLS.find(({ id }) => id === type)?.id ?? 'expression';
}

export function TryPane() {
  const generation = usePlayground((state) => state.generation);
  return (
    <>
      <Tools key={generation} />
      <Environment />
    </>
  );
}

function Tools() {
  const store = usePlaygroundStore();
  // The tool is suggested only once, so that following a rule into another file does not change it.
  const [suggested] = useState(() => toolFor(store.getState()));
  const [picked, setChosen] = useOption(TOOL_INPUT, TOOL_IDS);
  const chosen = picked ?? suggested;
  // Using the suggested tool chooses it, so that a link opens on it whichever file is open by then.
  useEffect(() => {
    const { generation } = store.getState();
    return store.subscribe((state, before) => {
      if (state.generation === generation && state.inputs !== before.inputs && !state.inputs?.[TOOL_INPUT])
        setInput(store, 'inputs', TOOL_INPUT, suggested, false);
    });
  }, [store, suggested]);
  const panelId = useId();
  const { label, Tool } = TOOLS.find(({ id }) => id === chosen) ?? TOOLS[0];
  const tabs = TOOLS.map((tool) => ({ id: tool.id, label: tool.label, controls: panelId }));
  return (
    <>
      <PaneHeader>
        <Tabs
          label="Tool"
          variant="segmented"
          className={styles.tools}
          tabs={tabs}
          selected={chosen}
          onSelect={(id) => setChosen(id)}
        />
      </PaneHeader>
      <div key={chosen} id={panelId} role="tabpanel" aria-label={label} className={styles.tool}>
        <Tool />
      </div>
    </>
  );
}
