import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import { words } from '../locales/server.ts';
import { bundlePermissions } from '../schemas.ts';

const volumeMegabytes = { name: words.volumeSize };
const ofPerson = {
  title: words.bundle,
  permission: bundlePermissions.create,
  fields: { from: { name: words.from, as: 'day' }, to: { name: words.to, as: 'day' }, volumeMegabytes },
} satisfies Omit<AuditSubject, 'kind'>;

export const bundleSubjects: AuditSubject[] = [
  { kind: 'evidence-bundle', ...ofPerson },
  { kind: 'own-evidence-bundle', ...ofPerson },
  {
    kind: 'taker-pack',
    title: words.takerPack,
    permission: bundlePermissions.takerPack,
    fields: {
      taker: { name: words.taker },
      period: { name: words.period, as: 'month' },
      workers: { name: words.workers },
      volumeMegabytes,
    },
  },
];
