import { Button } from '../../_ui/button';
import { usePlayground, usePlaygroundStore } from '../store/context';
import { buildEmptyProjectItem } from './empty-project';

export function EmptyProjectButton() {
  const { label, onSelect } = buildEmptyProjectItem(usePlaygroundStore());
  if (usePlayground((state) => state.options.readOnly)) return null;
  return (
    <Button variant="outline" onClick={onSelect}>
      {label}
    </Button>
  );
}
