import { and, inArray } from 'drizzle-orm';
import { byId } from '../../../platform/server/database/conditions.ts';
import type { GuestKind } from '../../guests/server/index.ts';
import { admissionLinks } from '../links.ts';
import { underWay } from './states.ts';
import { admissions } from './tables.ts';

export const hires: GuestKind = {
  id: 'admission',
  accessCode: 'online-admission',
  screen: admissionLinks.hire,
  async isOpen(context, id) {
    const open = and(byId(context, admissions, id), inArray(admissions.state, [...underWay, 'approved']));
    return (await context.db.$count(admissions, open)) > 0;
  },
};
