import { eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { aboutReports } from '../locales/server.ts';
import { reportRuns, savedReports } from './tables.ts';

/** Without filters or files, which are about other people. */
export const ownReports: PersonalData = {
  name: 'reports',
  about: aboutReports,
  async read(context) {
    const { db, actor, language } = context;
    const saved = await db
      .select({ name: savedReports.name, schedule: savedReports.schedule, createdAt: savedReports.createdAt })
      .from(savedReports)
      .where(ofCustomer(context, savedReports, eq(savedReports.personId, actor.personId)))
      .orderBy(savedReports.id);
    const runs = await db
      .select({ name: reportRuns.name, format: reportRuns.format, createdAt: reportRuns.createdAt })
      .from(reportRuns)
      .where(ofCustomer(context, reportRuns, eq(reportRuns.personId, actor.personId)))
      .orderBy(reportRuns.id);
    return { records: { saved, generated: runs.map((run) => ({ ...run, name: run.name[language] })) } };
  },
};
