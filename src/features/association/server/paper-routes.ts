import { once } from 'node:events';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { type Call, type FileReply, idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { refuse } from '../locales/server.ts';
import { associationPermissions, paperShape, papersQuery } from '../schemas.ts';
import { atAssociation } from './association.ts';
import { matchesMember } from './members.ts';
import { fileOfPaper, type PaperKind, paperKinds } from './papers.ts';
import { associationPapers, memberships } from './tables.ts';

const hasFile = inArray(associationPapers.state, ['signed', 'filed']);
const itsMembership = and(
  eq(memberships.customerId, associationPapers.customerId),
  eq(memberships.id, associationPapers.membershipId),
);

const kindsOpenTo = ({ actor, services }: ActorContext): PaperKind[] =>
  paperKinds.in(services).filter(({ permission }) => !permission || may(actor, permission));

const openToStaff = (context: ActorContext): SQL =>
  ofCustomer(
    context.actor,
    associationPapers,
    anyOf(
      associationPapers.kind,
      kindsOpenTo(context).map(({ kind }) => kind),
    ),
  );

const isOwn = ({ actor }: ActorContext): SQL | undefined =>
  and(eq(memberships.memberCustomerId, actor.customerId), eq(memberships.personId, actor.personId));

async function paperReply(
  call: Call,
  id: string,
  reach: (context: ActorContext) => SQL | undefined,
): Promise<FileReply> {
  const { paper, file } = await call.transaction((context) =>
    atAssociation(context, async (association) => {
      const [row] = await association.db
        .select({ paper: associationPapers, memberCustomerId: memberships.memberCustomerId })
        .from(associationPapers)
        .innerJoin(memberships, itsMembership)
        .where(ofCustomer(association, associationPapers, eq(associationPapers.id, id), hasFile, reach(association)));
      const { paper, memberCustomerId } = found(row);
      await audit(association, {
        action: 'membership.paper-read',
        subjectId: paper.membershipId,
        after: { paperId: id },
      });
      return { paper, file: found(await fileOfPaper(association, paper, memberCustomerId)) };
    }),
  );
  const body = call.services.blobs.stream(file.key);
  try {
    await once(body, 'readable');
  } catch (error) {
    call.services.log.error({ err: error }, "A member's paper could not be read");
    throw refuse('ASSOCIATION_PAPER_LOST');
  }
  return { name: paper.fileName, contentType: paper.contentType, body };
}

export const paperRoutes = [
  route({
    method: 'GET',
    path: '/association/papers',
    summary: "Members' papers and signed contracts, newest first",
    access: associationPermissions.papers,
    query: papersQuery,
    response: pageOf(paperShape),
    async handle(context, { query }) {
      const wanted = and(
        openToStaff(context),
        hasFile,
        equalsIfGiven(associationPapers.kind, query.kind),
        equalsIfGiven(associationPapers.membershipId, query.membershipId),
        matchesMember(query.search),
      );
      const page = await readPage(context, query, [[associationPapers.id, 'desc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, paper: associationPapers, memberName: memberships.name })
          .from(associationPapers)
          .innerJoin(memberships, itsMembership)
          .where(and(wanted, after))
          .$dynamic(),
      );
      const names = new Map(kindsOpenTo(context).map(({ kind, name }) => [kind, name[context.language]]));
      return mapPage(page, ({ paper, memberName }) => ({
        ...paper,
        memberName,
        kindName: found(names.get(paper.kind)),
        createdAt: (paper.signedAt ?? paper.createdAt).toISOString(),
      }));
    },
  }),
  slowRoute({
    method: 'GET',
    path: '/association/papers/:id/file',
    summary: "A member's paper; of a signed one, the sealed copy",
    access: associationPermissions.papers,
    params: idParams,
    response: 'file',
    handle: (call, { params }) => paperReply(call, params.id, openToStaff),
  }),
  slowRoute({
    method: 'GET',
    path: '/me/association-papers/:id/file',
    summary: "One of the caller's papers at the association",
    access: associationPermissions.own,
    params: idParams,
    response: 'file',
    handle: (call, { params }) => paperReply(call, params.id, isOwn),
  }),
];
