import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { keptFromEmployer } from '../../plans/server/index.ts';
import { acts, sourceNames, words } from '../locales/server.ts';
import { priceIndexPermissions } from '../schemas.ts';
import { fetchValuesRoute } from './fetch-values.ts';
import { importValuesRoute } from './import-values.ts';
import { listIndexesRoute, listValuesRoute } from './read-values.ts';
import { removeValueRoute, typeValueRoute } from './save-values.ts';
import { priceIndexValues } from './tables.ts';

export const priceIndexesFeature: Feature = {
  name: 'price-indexes',
  permissions: Object.values(priceIndexPermissions),
  acts,
  routes: [listIndexesRoute, listValuesRoute, typeValueRoute, removeValueRoute, importValuesRoute, fetchValuesRoute],
  offers: [
    auditSubjects.offer({
      kind: 'price-index',
      permission: priceIndexPermissions.view,
      fields: {
        index: { name: words.index },
        source: { name: words.source, as: sourceNames },
        values: { name: words.values },
      },
    }),
    ...keptFromEmployer([priceIndexValues], ['price-index']),
  ],
};
