import { api } from '../../../platform/web/api/client.ts';
import type { ItemOf, ResponseOf } from '../../../platform/web/api/types.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';

export type Account = ResponseOf<'get', '/api/v1/customer-accounts/{id}'>;
export type AccountSummary = ItemOf<'/api/v1/customer-accounts'>;

export interface AccountFormProps {
  account: Account;
  onDone: () => void;
}

export const pathOf = ({ id }: { id: string }): { path: { id: string } } => ({ path: { id } });

/** The list of customers in the caller's area. */
export const useAccountsPath = (): string =>
  useArea() === 'admin' ? '/admin/accessgroup' : '/revendedor/grupo-acesso';

export const useIsWithoutEmail = (): boolean => api.useQuery('get', '/api/v1/portal').data?.email === false;
