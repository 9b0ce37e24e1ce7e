import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { findCompany } from '../../companies/server/index.ts';
import { layouts } from '../catalogue.ts';
import {
  type Indicator,
  type IndicatorsQuery,
  indicatorRowShape,
  indicatorsQuery,
  indicatorsShape,
  rowsParams,
  rowsQuery,
} from '../schemas.ts';
import type { Definition, Source } from './source.ts';
import { type Span, spanOf } from './span.ts';

const maySee = ({ actor }: ActorContext, { needs }: Definition): boolean =>
  needs.every((permission) => may(actor, permission));

/** Refuses a company that the actor does not reach, and audits a sensitive reading. */
async function admitReading(context: ActorContext, { companyId }: Span, read: readonly Definition[]): Promise<void> {
  if (companyId) await findCompany(context, companyId);
  if (read.some(({ id }) => layouts[id].isSensitive))
    await audit(context, { action: 'indicator.viewed', companyId: companyId ?? null });
}

async function readIndicators(
  context: ActorContext,
  sources: readonly Source[],
  query: IndicatorsQuery,
): Promise<Indicator[]> {
  const span = spanOf(context.now, query);
  const only = query.only?.split(',');
  const wanted = sources
    .flatMap(({ indicators }) => indicators)
    .filter((indicator) => maySee(context, indicator) && (only?.includes(indicator.id) ?? true));
  await admitReading(context, span, wanted);

  const read: Indicator[] = [];
  for (const source of sources)
    if (source.indicators.some((indicator) => wanted.includes(indicator)))
      read.push(...(await source.read(context, span, wanted)));
  return read;
}

export function indicatorRoutes(path: string, access: Permission, sources: readonly Source[]): Route[] {
  return [
    route({
      method: 'GET',
      path,
      summary: 'Each indicator that the caller may see, month by month and overall',
      access,
      query: indicatorsQuery,
      response: indicatorsShape,
      handle: async (context, { query }) => ({ items: await readIndicators(context, sources, query) }),
    }),
    route({
      method: 'GET',
      path: `${path}/:indicator/rows`,
      summary: "The records behind one month's figure; for diversity and pay gap, only groups",
      access,
      params: rowsParams,
      query: rowsQuery,
      response: pageOf(indicatorRowShape),
      async handle(context, { params, query }) {
        const indicator = found(
          sources.flatMap(({ indicators }) => indicators).find(({ id }) => id === params.indicator),
        );
        if (!maySee(context, indicator)) throw refuseRequest('FORBIDDEN');
        const span = spanOf(context.now, { months: 1, until: query.period, companyId: query.companyId });
        await admitReading(context, span, [indicator]);
        return indicator.rows(context, span, query);
      },
    }),
  ];
}
