import type { Caller } from '../../../platform/server/context.ts';
import { type Limit, spend } from '../../../platform/server/limits/limits.ts';
import { networkOf } from '../../../platform/server/limits/network.ts';
import { refuse } from '../locales/server.ts';

export const codeChecks: Limit = { name: 'code-checks', times: 60, minutes: 15 };
export const fileChecks: Limit = { name: 'file-checks', times: 30, minutes: 15 };

/** In a transaction of its own, so that a check that fails still counts. */
export function spendCheck({ services, origin }: Caller, limit: Limit): Promise<void> {
  const refusing = { ...limit, refuse: () => refuse('TOO_MANY_VERIFICATIONS') };
  return services.database.transaction((db) => spend({ db, services }, refusing, networkOf(origin.ip)));
}
