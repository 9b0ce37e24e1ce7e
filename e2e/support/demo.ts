import { aClient } from '../../test/client.ts';

/** The first listed account of a role, which belongs to the demo's first customer. */
export const accountOf = ({ accounts }, role) => accounts.find((account) => account.role === role);

export async function clientOf({ url }, { login, password }) {
  const { accessToken } = await aClient(url).ok('POST', '/sessions', { login, password });
  return aClient(url, { authorization: `Bearer ${accessToken}` });
}
