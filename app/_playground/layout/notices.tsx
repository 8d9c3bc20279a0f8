import { Toasts } from '../../_ui/toast';
import { usePlayground } from '../store/context';

export function Notices({ role }: { role?: 'group' }) {
  const notices = usePlayground((state) => state.notices);
  const dismiss = usePlayground((state) => state.dismiss);
  return <Toasts role={role} notices={notices} onDismiss={dismiss} />;
}
