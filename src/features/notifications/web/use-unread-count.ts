import { api } from '../../../platform/web/api/client.ts';

export function useUnreadCount(): number {
  const params = { query: { limit: 1 } };
  return api.useQuery('get', '/api/v1/me/notifications', { params }, { refetchInterval: 60_000 }).data?.unread ?? 0;
}
