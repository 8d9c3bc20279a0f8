import { Toasts } from '../../_ui/toast';
import { usePlayground } from '../store/context';

export function Notices() {
  const notices = usePlayground((state) => state.notices);
  const dismiss = usePlayground((state) => state.dismiss);
  return <Toasts notices={notices} onDismiss={dismiss} />;
}
