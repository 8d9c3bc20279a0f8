import { Handshake } from 'lucide-react';
import { Fragment } from 'react';
import type { Requirement } from '../../../../lib/alp';
import { Message } from '../../../_ui/message';
import { useView } from '../../engine/use-view';
import { ViewPlaceholder } from '../../rows/view-placeholder';
import { usePick, useText } from '../../store/inputs';
import { Chooser, Field, Input, TextArea } from './fields';
import { GOVERNANCE, InputError, Jump, Section, ToneIcon, ToolEmptyState, useCursor, Verdict } from './parts';
import styles from './try.module.css';

const OUTCOMES = {
  pass: { tone: 'success', title: 'Passes' },
  deny: { tone: 'error', title: 'Denied' },
  warn: { tone: 'warning', title: 'A violation, let through with a warning' },
  log: { tone: 'warning', title: 'A violation, let through and logged' },
} as const;

export function ContractTool() {
  const cursor = useCursor();
  const [key, setKey] = usePick('try.contract');
  const [operation, setOperation] = useText('try.operation');
  const [facts, setFacts] = useText('try.facts');
  const { value, args, error } = useView('tryContract', [{ cursor, key, operation, facts }]);
  if (!args) return <ViewPlaceholder error={error} />;
  if (!value) {
    return (
      <ToolEmptyState icon={Handshake} title="No contract to check against" example={GOVERNANCE}>
        Write a <code>@contract</code> with <code>from</code>, <code>to</code> and the operations that it{' '}
        <code>allows</code> or <code>denies</code>.
      </ToolEmptyState>
    );
  }

  const { contracts, contract, terms, hasRequirements, factsError, decision } = value;
  return (
    <div className={styles.form}>
      <Chooser label="Contract" choice={contracts} picked={key} followsCursor onPick={setKey}>
        <Jump place={contract.place} />
      </Chooser>
      <Field label="Operation">
        {(id) => <Input id={id} placeholder="ledger.read.totals" value={operation} onText={setOperation} />}
      </Field>
      {hasRequirements && (
        <Field label="Facts">
          {(id) => (
            <TextArea
              id={id}
              aria-invalid={factsError !== undefined}
              placeholder='{ "auth": { "token": "valid" } }'
              value={facts}
              onText={setFacts}
            />
          )}
        </Field>
      )}
      <div role="status" aria-label="Verdict">
        {factsError && <InputError text={factsError} />}
        {decision && (
          <Verdict {...OUTCOMES[decision.outcome]} reason={decision.reason}>
            <Jump place={decision.place} />
          </Verdict>
        )}
        {!decision && !factsError && (
          <p className={styles.hint}>
            Type the name of an operation
            {hasRequirements && ', and as JSON the facts that the requirements read'}.
          </p>
        )}
      </div>
      {decision && hasRequirements && <Requirements requirements={decision.requirements} />}
      <Section title="Terms">
        <dl className={styles.terms}>
          {terms.map(({ field, entries }) => (
            <Fragment key={field}>
              <dt>{field}</dt>
              <dd>{entries.join('\n')}</dd>
            </Fragment>
          ))}
        </dl>
      </Section>
    </div>
  );
}

function Requirements({ requirements }: { requirements: readonly Requirement[] }) {
  return (
    <Section title="Requirements">
      {requirements.map(({ text, holds, fault, place }) => (
        <p key={`${place.line}:${place.column}`} className={styles.line}>
          <ToneIcon tone={holds ? 'success' : 'error'} label={holds ? 'Holds' : 'Does not hold'} />
          <span>
            <code>{text}</code>
            {fault && (
              <small>
                <Message text={fault} />
              </small>
            )}
          </span>
          <Jump place={place} />
        </p>
      ))}
    </Section>
  );
}
