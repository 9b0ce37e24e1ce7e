import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { customerHeirs, mergeRules } from '../../customers/server/index.ts';
import { notices } from '../../notifications/server/index.ts';
import { keptFromEmployer } from '../../plans/server/index.ts';
import { absorbedNotice, acts, mergedNotice, words } from '../locales/server.ts';
import { mergePermission } from '../schemas.ts';
import { findHeir, mergeRoute, previewRoute } from './merge.ts';
import { rules } from './rules.ts';
import { customerMerges } from './tables.ts';

const inTheTrail: Omit<AuditSubject, 'kind'> = {
  title: words.merger,
  fields: {
    source: { name: words.source },
    target: { name: words.target },
    reason: { name: words.reason },
    records: { name: words.records },
  },
};

export const customerMergesFeature: Feature = {
  name: 'customer-merges',
  permissions: [mergePermission],
  acts,
  routes: [previewRoute, mergeRoute],
  offers: [
    ...rules.map((rule) => mergeRules.offer(rule)),
    customerHeirs.offer(findHeir),
    notices.offer(mergedNotice),
    notices.offer(absorbedNotice),
    auditSubjects.offer({ ...inTheTrail, kind: 'customer-merge', permission: mergePermission }),
    auditSubjects.offer({ ...inTheTrail, kind: 'merger' }),
    ...keptFromEmployer([customerMerges], ['customer-merge']),
  ],
};
