import { useState } from 'react';
import { Field, OperationDialog } from './operation-dialog';

interface HoldDialogProps {
  name: string;
  onSubmit(reason: string): Promise<{ refused?: string }>;
  onClose(): void;
}

export function HoldDialog({ name, onSubmit, onClose }: HoldDialogProps) {
  const [reason, setReason] = useState('');
  return (
    <OperationDialog
      title={`Put ${name} on hold`}
      action="Put on hold"
      onSubmit={() => onSubmit(reason)}
      onClose={onClose}
    >
      <Field
        label="What does it wait for?"
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </OperationDialog>
  );
}
