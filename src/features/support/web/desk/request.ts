import type { ResponseOf } from '../../../../platform/web/api/types.ts';
import { useArea } from '../../../../platform/web/navigation/use-location.ts';

export type SupportThread = ResponseOf<'get', '/api/v1/support-requests/{id}'>;
export type SupportRequest = Omit<SupportThread, 'messages'>;

interface Side {
  side: 'customer' | 'desk';
  /** Both sides have the same calls, each under its own path. */
  calls: '/api/v1/support-requests' | '/api/v1/support-desk/requests';
  home: string;
}

export function useSide(): Side {
  const area = useArea();
  if (area === 'rh') return { side: 'customer', calls: '/api/v1/support-requests', home: '/rh/suporte' };
  const home = area === 'admin' ? '/admin/suporte' : '/suporte/chamados';
  return { side: 'desk', calls: '/api/v1/support-desk/requests', home };
}
