import { Toasts } from '../../_ui/toast';
import { usePlayground } from '../store/context';

export function Notices({ variant = 'bar' }: { variant?: 'bar' | 'list' }) {
  const notices = usePlayground((state) => state.notices);
  const dismiss = usePlayground((state) => state.dismiss);
  return <Toasts variant={variant} notices={notices} onDismiss={dismiss} />;
}
