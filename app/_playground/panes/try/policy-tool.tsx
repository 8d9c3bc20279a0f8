import { Shield } from 'lucide-react';
import type { PolicyDecision } from '../../../../lib/alp';
import { Message } from '../../../_ui/message';
import { Tabs } from '../../../_ui/tabs';
import { useView } from '../../engine/use-view';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePlayground } from '../../store/context';
import { useOption, usePick, useText } from '../../store/inputs';
import { NoClock } from './clock';
import { Chooser, Input } from './fields';
import { GOVERNANCE, Jump, Section, ToneIcon, ToolEmptyState, Verdict } from './parts';
import styles from './try.module.css';

const KINDS = [
  { id: 'path', label: 'Touch a path' },
  { id: 'command', label: 'Run a command' },
] as const;

const VERDICTS = {
  allowed: { tone: 'success', title: 'Allowed' },
  'needs-approval': { tone: 'info', title: 'Needs approval' },
  warned: { tone: 'warning', title: 'Allowed with a warning' },
  denied: { tone: 'error', title: 'Denied' },
} as const;

export function PolicyTool() {
  const file = usePlayground((state) => state.active);
  const [project, setProject] = usePick('try.project');
  const [agent, setAgent] = usePick('try.agent');
  const [kind = 'path', setKind] = useOption<(typeof KINDS)[number]['id']>('try.action', ['command']);
  const [text, setText] = useText(`try.${kind}`);
  const { value, args, error } = useView('tryPolicy', [{ file, project, agent, kind, text }]);
  if (!args) return <ViewPlaceholder error={error} />;
  if (!value) {
    return (
      <ToolEmptyState icon={Shield} title="No policy to ask" example={GOVERNANCE}>
        Write a <code>@policy</code> with a list such as <code>deny_paths</code> or{' '}
        <code>allow_commands</code>, then ask what an agent may do.
      </ToolEmptyState>
    );
  }

  const { projects, agents, policies, needsClock, decision } = value;
  // A workspace's policy is in another project's file, and going there must not change the question.
  const pin = (): void => setProject(projects.options.length > 1 ? projects.chosen.key : undefined);
  const pickKind = (id: typeof kind): void => setKind(id === 'path' ? undefined : id);
  return (
    <div className={styles.form}>
      {projects.options.length > 1 && (
        <Chooser label="Project" choice={projects} picked={project} followsCursor onPick={setProject} />
      )}
      <Chooser label="Agent" choice={agents} picked={agent} onPick={setAgent} />
      <div className={styles.line}>
        <Tabs label="Action" variant="segmented" tabs={KINDS} selected={kind} onSelect={pickKind} />
      </div>
      <Input
        aria-label={kind === 'path' ? 'Path' : 'Command'}
        placeholder={kind === 'path' ? 'src/keys/live.pem' : 'npm test && git push'}
        value={text}
        onText={setText}
      />
      <div role="status" aria-label="Verdict">
        {decision ? (
          <Decision decision={decision} onJump={pin} />
        ) : (
          <p className={styles.hint}>
            {kind === 'path'
              ? 'Type a path from the top of the project.'
              : 'Type a command. It is only read, never run.'}
          </p>
        )}
      </div>
      {needsClock && <NoClock>the windows in allow_during are not checked</NoClock>}
      {!decision && policies.length > 0 && (
        <Section title="Policies that govern this agent">
          {policies.map(({ index, label, place }) => (
            <p key={index} className={styles.line}>
              <code>{label}</code> <Jump place={place} onJump={pin} />
            </p>
          ))}
        </Section>
      )}
      {decision && decision.rulings.length > 1 && (
        <Section title="Other policies">
          {decision.rulings.slice(1).map(({ policy, verdict, reason, place }) => (
            <p key={policy.index} className={styles.line}>
              <ToneIcon tone={VERDICTS[verdict].tone} label={VERDICTS[verdict].title} />
              <span>
                <Message text={reason} />
              </span>
              <Jump place={place} onJump={pin} />
            </p>
          ))}
        </Section>
      )}
    </div>
  );
}

function Decision({ decision, onJump }: { decision: PolicyDecision; onJump(): void }) {
  const { verdict, reason, needsApproval, rulings } = decision;
  const { tone, title } = VERDICTS[verdict];
  const heading = verdict === 'warned' && needsApproval ? `${title}, and needs approval` : title;
  return (
    <Verdict tone={tone} title={heading} reason={reason}>
      {rulings[0] && <Jump place={rulings[0].place} onJump={onJump} />}
    </Verdict>
  );
}
