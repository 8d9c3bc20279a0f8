import { Lightbulb, WandSparkles } from 'lucide-react';
import { plainMessage } from '../../../../lib/core';
import type { FixChoice } from '../../../../lib/language-service';
import { Button } from '../../../_ui/button';
import { Menu } from '../../../_ui/menu';
import { useStoreAndEngine } from '../../engine/provider';
import { useView } from '../../engine/use-view';
import { applyFix, fixAll } from '../../fixes/commands';
import styles from './problems.module.css';

interface FixMenuProps {
  choices: readonly FixChoice[];
  tabIndex: number;
  /** Called before the fix takes the row, and this menu, away. */
  onChosen(): void;
}

export function FixMenu({ choices, tabIndex, onChosen }: FixMenuProps) {
  const playground = useStoreAndEngine();
  const items = choices.map((choice) => ({
    label: plainMessage(choice.title),
    onSelect() {
      onChosen();
      void applyFix(playground, choice, 'problems');
    },
  }));
  return (
    <Menu
      label="Fixes"
      items={items}
      size="small"
      variant="outline"
      icon={Lightbulb}
      title="Choose a fix (Ctrl+. or ⌘.)"
      tabIndex={tabIndex}
    >
      Fix
    </Menu>
  );
}

/** With nothing to fix, the button stays focusable, and explains why when it is pressed. */
export function FixAllButton() {
  const playground = useStoreAndEngine();
  const { value: canFix } = useView('canFixAll', []);
  return (
    <Button
      size="small"
      icon={WandSparkles}
      title="Apply every fix that cannot change what a file means"
      aria-disabled={!canFix}
      className={styles.fixAll}
      onClick={() => fixAll(playground)}
    >
      Fix all
    </Button>
  );
}
