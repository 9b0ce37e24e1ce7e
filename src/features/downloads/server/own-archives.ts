import { eq, gt, inArray, or, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, type Route, route, slowRoute } from '../../../platform/server/http/route.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { requireRecentPassword } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type ArchiveSummary, archiveShape } from '../schemas.ts';
import type { Archive, ArchiveKind, ArchiveOrder } from './archive-kind.ts';
import { stillMay } from './archive-rights.ts';
import { buildingJob } from './build-archive.ts';
import { discardFile } from './discard-archive.ts';
import { slug } from './file-names.ts';
import { archives } from './tables.ts';

/** An archive is its asker's alone. */
function own(context: ActorContext, kind: ArchiveKind, condition?: SQL): SQL {
  return ofCustomer(
    context,
    archives,
    eq(archives.personId, context.actor.personId),
    eq(archives.kind, kind.id),
    condition,
  );
}

function present({ now, language }: Context, archive: Archive): ArchiveSummary {
  const { expiresAt } = archive;
  return {
    ...archive,
    title: archive.title[language],
    state: expiresAt && expiresAt <= now ? 'expired' : archive.state,
    createdAt: archive.createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
  };
}

async function findArchive(context: ActorContext, kind: ArchiveKind, id: string): Promise<Archive> {
  const [archive] = await context.db
    .select()
    .from(archives)
    .where(own(context, kind, eq(archives.id, id)));
  return found(archive);
}

export async function requestArchive<Request extends object>(
  context: ActorContext,
  kind: ArchiveKind<Request>,
  { permissions = [], ...order }: ArchiveOrder<Request>,
): Promise<ArchiveSummary> {
  const { db, actor, now, customerId, language } = context;
  const { personId, role, scope } = actor;
  if (!role || scope.kind === 'team') throw refuseRequest('FORBIDDEN');
  if (kind.needsPassword) await requireRecentPassword(context);
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`archives ${personId}`}, 0))`);
  const kept = or(inArray(archives.state, ['waiting', 'building']), gt(archives.expiresAt, now));
  if ((await db.$count(archives, own(context, kind, kept))) >= kind.most)
    throw refuse('TOO_MANY_ARCHIVES', { most: kind.most });

  const rights = {
    role,
    permissions: [kind.permission, ...permissions].filter((one) => may(actor, one)).map(({ id }) => id),
    companyIds: scope.kind === 'companies' ? scope.companyIds : null,
  };
  const [inserted] = await db
    .insert(archives)
    .values({ ...order, ...rights, customerId, personId, language, kind: kind.id, state: 'waiting', createdAt: now })
    .returning();
  const archive = found(inserted);
  await enqueue(context, buildingJob(kind), { archiveId: archive.id });
  return present(context, archive);
}

/** Checks and records that the file is leaving. */
async function release(context: ActorContext, kind: ArchiveKind, id: string): Promise<Archive> {
  const archive = await findArchive(context, kind, id);
  const { state } = present(context, archive);
  if (state !== 'ready') throw refuse(state === 'expired' ? 'ARCHIVE_EXPIRED' : 'ARCHIVE_NOT_READY');
  if (!(await stillMay(context, kind, archive))) throw refuse('RIGHTS_CHANGED');
  if (kind.needsPassword) await requireRecentPassword(context);
  await audit(context, { action: `${kind.id}.downloaded`, subjectId: id });
  return archive;
}

/** Everything but asking for one, which is the kind's own route. */
export function archiveRoutes(kind: ArchiveKind): Route[] {
  const { path, permission: access } = kind;
  return [
    route({
      method: 'GET',
      path: `/${path}`,
      summary: "The caller's own, newest first",
      access,
      query: pageQuery,
      response: pageOf(archiveShape),
      async handle(context, { query }) {
        const page = await readPage(context, query, [[archives.id, 'desc']], ({ cursor, after }) =>
          context.db
            .select({ cursor, archive: archives })
            .from(archives)
            .where(own(context, kind, after))
            .$dynamic(),
        );
        return mapPage(page, ({ archive }) => present(context, archive));
      },
    }),
    route({
      method: 'GET',
      path: `/${path}/:id`,
      summary: 'Its state and progress',
      access,
      params: idParams,
      response: archiveShape,
      handle: async (context, { params }) => present(context, await findArchive(context, kind, params.id)),
    }),
    slowRoute({
      method: 'GET',
      path: `/${path}/:id/file`,
      summary: 'The file, until it expires, for a caller who still holds the rights that it was asked for with',
      access,
      params: idParams,
      response: 'file',
      async handle(call, { params }) {
        const { title, format, size, blobKey } = await call.transaction((context) => release(context, kind, params.id));
        const body = call.services.blobs.stream(found(blobKey));
        call.reply.header('content-length', size);
        return { name: `${slug(title[call.language])}.${format}`, contentType: contentTypes[format], body };
      },
    }),
    route({
      method: 'DELETE',
      path: `/${path}/:id`,
      summary: 'Cancel it, or remove its file before it expires',
      access,
      params: idParams,
      async handle(context, { params }) {
        const [archive] = await context.db
          .delete(archives)
          .where(own(context, kind, eq(archives.id, params.id)))
          .returning();
        await discardFile(context, found(archive));
      },
    }),
  ];
}
