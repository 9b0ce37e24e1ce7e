import { and, between, eq, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { fill } from '../../../rules/language.ts';
import { attachments } from '../../attachments/server/tables.ts';
import type { CompanyLook } from '../../companies/look.ts';
import { lookOf } from '../../companies/server/index.ts';
import type { DeliveryState } from '../../deliveries/schemas.ts';
import {
  contentOf,
  type Delivery,
  type DeliveryKind,
  joined,
  makePdf,
  titleOf,
  visibleTo,
} from '../../deliveries/server/index.ts';
import { deliveries, deliveryAttachments } from '../../deliveries/server/tables.ts';
import { words } from '../locales/server.ts';
import type { GapKind } from '../schemas.ts';
import type { BundleFile, BundleGap, BundleItem, BundleScope, BundleSource } from './bundle-source.ts';

/** The kinds that a taker gets, and what it is called to lack one. */
export const owedToTakers: Record<string, GapKind> = {
  payslip: 'no-payslip',
  benefit: 'no-benefit-receipt',
  mirror: 'no-mirror',
};
export const isShown = and(eq(deliveries.standing, 'current'), eq(deliveries.hidden, false));

const stateNames: Record<DeliveryState, string> = {
  unread: 'Não aberto',
  read: 'Aberto, sem resposta',
  agreed: 'Confirmado',
  disputed: 'Contestado',
  archived: 'Histórico, sem confirmação',
};

function statusOf({ state, standing, hidden }: Delivery): string {
  const notes = [
    standing === 'superseded' && 'substituído',
    standing === 'withdrawn' && 'retirado',
    hidden && 'oculto',
  ];
  return [stateNames[state], ...notes].filter(Boolean).join('; ');
}

function wanted(
  context: ActorContext,
  kind: DeliveryKind,
  { contracts, from, to, takerId }: BundleScope,
): SQL | undefined {
  const length = kind.yearly ? 4 : 7;
  const ids = contracts.map(({ id }) => id);
  const inPeriod = between(deliveries.period, from.slice(0, length), to.slice(0, length));
  return visibleTo(context, kind, anyOf(deliveries.contractId, ids), inPeriod, takerId ? isShown : undefined);
}

/** Of someone who spent no day at the taker, it gets only what was issued under it. */
function concerning({ contracts, takerId }: BundleScope): (row: Pick<Delivery, 'contractId' | 'takerId'>) => boolean {
  const present = new Set(contracts.flatMap(({ id, spans }) => (spans.length > 0 ? id : [])));
  return (row) => present.has(row.contractId) || row.takerId === takerId;
}

async function attachmentsOf(context: ActorContext, ids: string[]): Promise<(id: string) => BundleFile[]> {
  const rows = await context.db
    .select({ deliveryId: deliveryAttachments.deliveryId, file: files })
    .from(deliveryAttachments)
    .innerJoin(attachments, ofCustomer(context, attachments, eq(attachments.id, deliveryAttachments.attachmentId)))
    .innerJoin(files, ofCustomer(context, files, eq(files.id, attachments.fileId)))
    .where(ofCustomer(context, deliveryAttachments, anyOf(deliveryAttachments.deliveryId, ids)))
    .orderBy(deliveryAttachments.id);
  const byDelivery = groupsByKey(rows, (row) => row.deliveryId);
  return (id) => byDelivery.get(id)?.map(({ file }) => ({ name: `anexo ${file.name}`, stored: file })) ?? [];
}

const seesEvidence = ({ actor }: ActorContext, { permissions }: DeliveryKind): boolean =>
  may(actor, permissions.confirm) || may(actor, permissions.edit);

async function itemsOf(context: ActorContext, kind: DeliveryKind, scope: BundleScope): Promise<BundleItem[]> {
  const { services } = context;
  const found = await joined(
    context.db.select({ delivery: deliveries, pagesKey: files.key }).from(deliveries).$dynamic(),
  )
    .leftJoin(files, ofCustomer(context, files, eq(files.id, deliveries.pagesFileId)))
    .where(wanted(context, kind, scope))
    .orderBy(deliveries.period, deliveries.originalId, deliveries.version);
  const concerns = concerning(scope);
  const rows = found.filter(({ delivery }) => concerns(delivery));
  const withEvidence = seesEvidence(context, kind);
  const ids = withEvidence && scope.audience !== 'taker' ? rows.map(({ delivery }) => delivery.id) : [];
  const attachedTo = await attachmentsOf(context, ids);
  const looks = new Map<string, CompanyLook>();
  for (const id of new Set(rows.map(({ delivery }) => delivery.companyId))) looks.set(id, await lookOf(context, id));

  return rows.map(({ delivery, pagesKey }) => {
    const { id, contractId, companyId, period, version, state, sha256 } = delivery;
    // The file that it came in holds colleagues too. Only `makePdf` takes pages from it.
    const make = async (): Promise<Buffer> =>
      (await makePdf(services, kind, { content: contentOf(kind, delivery), pagesKey, look: looks.get(companyId) }))
        .body;
    const implies = state === 'unread' || state === 'archived' ? undefined : state;
    return {
      contractId,
      title: `${titleOf(kind, delivery)['pt-BR']}${version > 1 ? ` · versão\u00a0${version}` : ''}`,
      day: period,
      status: statusOf(delivery),
      files: [
        { name: `${kind.name['pt-BR']}.pdf`, make },
        { name: 'conteudo.json', text: delivery.content, sha256 },
        ...attachedTo(id),
      ],
      subjects: withEvidence ? [{ id, sha256, implies }] : [],
    };
  });
}

async function gapsOf(context: ActorContext, kind: DeliveryKind, scope: BundleScope): Promise<BundleGap[]> {
  const { contractId, takerId, state, period, variant } = deliveries;
  const found = await joined(
    context.db.select({ contractId, takerId, state, period, variant }).from(deliveries).$dynamic(),
  )
    .where(wanted(context, kind, scope))
    .orderBy(deliveries.id);
  const byContract = groupsByKey(found.filter(concerning(scope)), (row) => row.contractId);
  const lack = owedToTakers[kind.id];
  return scope.contracts.flatMap(({ id, spans }): BundleGap[] => {
    const theirs = byContract.get(id);
    if (!theirs) return lack && spans.length > 0 ? [{ contractId: id, kind: lack }] : [];
    return theirs
      .filter((row) => row.state !== 'agreed')
      .map((row) => ({
        contractId: id,
        kind: row.state === 'disputed' ? 'disputed' : 'unconfirmed',
        title: titleOf(kind, row),
      }));
  });
}

/** Payslips, benefit receipts, income reports or mirrors: every version that the caller may see. */
export function deliverySource(kind: DeliveryKind): BundleSource {
  const { view, follow, own, confirm, edit } = kind.permissions;
  return {
    section: kind.name,
    permissions: [view, follow, own, confirm, edit],
    notForTakers: !(kind.id in owedToTakers),
    allows: ({ actor }, audience) => may(actor, view) && may(actor, audience === 'worker' ? own : follow),
    leavesOut: (context) => (seesEvidence(context, kind) ? null : fill(words.confirmationsOf, { kind: kind.name })),
    items: (context, scope) => itemsOf(context, kind, scope),
    gaps: (context, scope) => gapsOf(context, kind, scope),
  };
}
