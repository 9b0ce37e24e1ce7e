import { eq, getTableColumns } from 'drizzle-orm';
import { z } from 'zod';
import { writeInstructionFile } from '../../../formats/card-load/write.ts';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { refuse } from '../locales/server.ts';
import { cardsAtOnce, issuerFileShape, programmePermissions } from '../schemas.ts';
import { instructionsIn, lockInstructions } from './instructions.ts';
import { cardInstructions, cardIssuerFiles } from './tables.ts';

type IssuerFile = typeof cardIssuerFiles.$inferSelect;

/** Called at a customer, in the transaction of the load. */
export function handOverLoadFile(
  context: Context,
  file: Pick<IssuerFile, 'id' | 'number' | 'companyName' | 'recordCount' | 'content'>,
): Promise<void> {
  return atOperator(context, async ({ db, customerId, now }) => {
    await db.insert(cardIssuerFiles).values({ ...file, customerId, kind: 'load', createdAt: now });
  });
}

export async function fileInstructions(context: ActorContext): Promise<{ id: string }> {
  const { db, customerId, now } = context;
  await lockInstructions(context);
  const lines = await db
    .select()
    .from(cardInstructions)
    .where(instructionsIn(context, 'waiting'))
    .orderBy(cardInstructions.number)
    .limit(cardsAtOnce);
  if (lines.length === 0) throw refuse('NO_INSTRUCTIONS_WAITING');

  const id = newId();
  const earlier = ofCustomer(context, cardIssuerFiles, eq(cardIssuerFiles.kind, 'instructions'));
  const facts = { number: (await db.$count(cardIssuerFiles, earlier)) + 1, recordCount: lines.length };
  const content = writeInstructionFile({ id, number: facts.number, day: dayOf(now), lines });
  await db.insert(cardIssuerFiles).values({ customerId, id, kind: 'instructions', ...facts, content, createdAt: now });
  const ids = lines.map((line) => line.id);
  await db
    .update(cardInstructions)
    .set({ fileId: id })
    .where(ofCustomer(context, cardInstructions, anyOf(cardInstructions.id, ids)));
  await audit(context, { action: 'card-file.made', subjectId: id, after: facts });
  return { id };
}

/** Loads are numbered in each company, so theirs carry the id as well. */
function nameOf({ id, kind, number }: IssuerFile): string {
  const padded = String(number).padStart(6, '0');
  return kind === 'load' ? `carga-${padded}-${id}.txt` : `instrucoes-${padded}.txt`;
}

export const issuerFileRoutes = [
  route({
    method: 'GET',
    path: '/card-programme/files',
    summary: "The issuer's files, of instructions and of every customer's loads, newest first",
    access: programmePermissions.view,
    query: pageQuery,
    response: pageOf(issuerFileShape),
    async handle(context, { query }) {
      const { content: _content, ...columns } = getTableColumns(cardIssuerFiles);
      const page = await readPage(context, query, [[cardIssuerFiles.id, 'desc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, ...columns })
          .from(cardIssuerFiles)
          .where(ofCustomer(context, cardIssuerFiles, after))
          .$dynamic(),
      );
      return mapPage(page, (file) => ({
        ...file,
        createdAt: file.createdAt.toISOString(),
        downloadedAt: file.downloadedAt?.toISOString() ?? null,
        can: { download: may(context.actor, programmePermissions.instruct) },
      }));
    },
  }),
  route({
    method: 'POST',
    path: '/card-programme/files',
    summary: 'Put the instructions that wait in a new file. Each is only ever in one',
    access: programmePermissions.instruct,
    response: z.object({ id: z.uuid() }),
    status: 201,
    handle: (context) => fileInstructions(context),
  }),
  route({
    method: 'POST',
    path: '/card-programme/files/:id/downloads',
    summary: 'A file for the issuer: the same bytes every time. The first download is marked on it',
    access: programmePermissions.instruct,
    params: idParams,
    response: 'file',
    async handle(context, { params: { id } }) {
      const wanted = byId(context, cardIssuerFiles, id);
      const file = found((await context.db.select().from(cardIssuerFiles).where(wanted).for('no key update'))[0]);
      if (!file.downloadedAt) await context.db.update(cardIssuerFiles).set({ downloadedAt: context.now }).where(wanted);
      const { number, recordCount } = file;
      await audit(context, { action: 'card-file.downloaded', subjectId: id, after: { number, recordCount } });
      return { name: nameOf(file), contentType: contentTypes.binary, body: Buffer.from(file.content) };
    },
  }),
];
