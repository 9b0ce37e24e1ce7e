import type { ActorContext } from '../../../platform/server/context.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import type { PersonalData, PersonalFile } from '../../../platform/server/personal-data.ts';
import { text } from '../../../rules/language.ts';
import { fold } from '../../../rules/names.ts';
import { attachmentFiles } from '../../attachments/server/index.ts';
import { readEvidence } from '../../evidence/server/index.ts';
import { type Delivery, type DeliveryKind, deliveryKinds, variantName } from './delivery-kind.ts';
import { downloads, makePdf, printableOf } from './delivery-pdf.ts';
import { attachedTo, itsBatch, visibleTo } from './select-deliveries.ts';
import { deliveries, deliveryBatches } from './tables.ts';
import { subjectOf } from './view-delivery.ts';

/** What the person sees as a worker, though they may be here as HR, who sees hidden documents too. */
function ownDeliveries(
  context: ActorContext,
  kind: DeliveryKind,
): Promise<{ delivery: Delivery; publishedAt: Date | null }[]> {
  const actor = { ...context.actor, scope: { kind: 'own' } as const, permissions: new Set<string>() };
  return context.db
    .select({ delivery: deliveries, publishedAt: deliveryBatches.publishedAt })
    .from(deliveries)
    .innerJoin(deliveryBatches, itsBatch)
    .where(visibleTo({ ...context, actor }, kind))
    .orderBy(deliveries.period, deliveries.id);
}

/** Whoever answered for HR is named, without their CPF, address or device. */
async function evidenceOf(context: ActorContext, delivery: Delivery): Promise<object> {
  const { events, ...chain } = await readEvidence(context, subjectOf(delivery));
  const own = events.map((event) => {
    if (!event.person || event.person.id === delivery.personId) return event;
    const { sequence, type, at, person, role, message, previous, hash } = event;
    return { sequence, type, at, person: { name: person.name }, role, message, previous, hash };
  });
  return { ...chain, events: own };
}

export const ownDocuments: PersonalData = {
  name: 'documents',
  about: text(
    'seus holerites e outros documentos, com as evidências de leitura e confirmação; os PDFs estão na pasta de mesmo nome',
    'your payslips and other documents, with the evidence of reading and confirming; their PDFs are in the folder of the same name',
    'sus recibos y otros documentos, con las evidencias de lectura y confirmación; los PDF están en la carpeta del mismo nombre',
  ),
  async read(context) {
    const { services, language, actor } = context;
    const records: object[] = [];
    const files: PersonalFile[] = [];
    for (const kind of deliveryKinds.in(services)) {
      for (const { delivery, publishedAt } of await ownDeliveries(context, kind)) {
        const { period, variant, version, standing, state, readAt, confirmedAt } = delivery;
        const printable = await printableOf(context, kind, delivery);
        const words = [
          kind.name[language],
          period,
          variantName(kind, variant)?.[language],
          version > 1 && `v${version}`,
        ];
        const stem = fold(words.filter(Boolean).join(' ')).replaceAll(' ', '-');
        // Two contracts, or two sheets of one type, give the same words.
        let name = `${stem}.pdf`;
        for (let copy = 2; files.some((file) => file.name === name); copy += 1) name = `${stem}-${copy}.pdf`;

        files.push({ name, make: async () => (await makePdf(services, kind, printable)).body });
        const attached = kind.takesAttachments && confirmedAt ? await attachedTo(context, delivery.id) : [];
        files.push(...(await attachmentFiles(context, attached)));
        const evidence = await evidenceOf(context, delivery);
        records.push({
          file: name,
          standing,
          state,
          publishedAt,
          readAt,
          confirmedAt,
          content: printable.content,
          evidence,
        });
      }
    }
    if (files.length > 0) await spend(context, downloads, actor.personId);
    return { records, files };
  },
};
