import createFetchClient from 'openapi-fetch';
import createQueryHooks from 'openapi-react-query';
import type { paths } from './schema.gen.ts';
import { send } from './transport.ts';

/** Plain calls, for use outside a component. A failure is thrown. */
export const client = createFetchClient<paths>({ fetch: send });

/** `api.useQuery('get', path, …)` and `api.useMutation('post', path)`. */
export const api = createQueryHooks(client);

/** The body of a call that always has one: `await bodyOf(client.POST(…))`. */
export async function bodyOf<Data>(call: Promise<{ data?: Data }>): Promise<NonNullable<Data>> {
  const { data } = await call;
  if (data === undefined || data === null) throw new Error('The server answered without a body');
  return data;
}
