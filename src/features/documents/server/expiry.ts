import { type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { ExpiryStanding } from '../schemas.ts';
import { documentTypes, workerDocuments } from './tables.ts';

const { id, contractId, typeId, expiresOn, state, supersededById } = workerDocuments;
const other = alias(workerDocuments, 'other');

/** A paper filed late renews nothing: the other must last longer, or be newer and last as long. */
function isRenewed(context: Context): SQL {
  const sameKind = sql`${other.contractId} = ${contractId} and ${other.typeId} = ${typeId}`;
  const stands = sql`${other.state} not in ('cancelled', 'refused') and ${other.supersededById} is null`;
  const outlasts = sql`(${other.expiresOn} > ${expiresOn} or (${other.id} > ${id} and coalesce(${other.expiresOn} = ${expiresOn}, true)))`;
  return sql`exists (select from ${workerDocuments} as other where ${ofCustomer(context, other, sameKind, stands, outlasts)})`;
}

/** Its expiry date still matters to somebody. */
export function isTracked(context: Context): SQL {
  const employed = ofCustomer(context, contracts, sql`${contracts.id} = ${contractId}`, notEnded(dayOf(context.now)));
  return sql`(${expiresOn} is not null and ${supersededById} is null and ${state} not in ('cancelled', 'refused')
    and exists (select from ${contracts} where ${employed}) and not ${isRenewed(context)})`;
}

export function warningDay(context: Context): SQL<string> {
  const itsType = ofCustomer(context, documentTypes, sql`${documentTypes.id} = ${typeId}`);
  return sql`(${expiresOn} - (select ${documentTypes.warningDays} from ${documentTypes} where ${itsType}))`;
}

export const isDue = (context: Context): SQL =>
  sql`(${warningDay(context)} <= ${dayOf(context.now)} and ${isTracked(context)})`;

/** A document is valid through its expiry date. */
export function expiryStanding(context: Context): SQL<ExpiryStanding | null> {
  const today = dayOf(context.now);
  return sql`(case
    when ${expiresOn} is null then null
    when not ${isTracked(context)} then 'renewed'
    when ${expiresOn} < ${today} then 'expired'
    when ${warningDay(context)} <= ${today} then 'expiring'
    else 'valid' end)`;
}
