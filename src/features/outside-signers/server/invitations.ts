import { and, count, ilike, inArray, isNotNull, ne, not, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { latestPasses, type Pass, waysTo } from '../../guests/server/index.ts';
import { signaturePermissions } from '../../signatures/schemas.ts';
import { followed } from '../../signatures/server/index.ts';
import { type Signer, signatureRequests, signatureSigners } from '../../signatures/server/tables.ts';
import {
  type Invitation,
  type InvitationDetail,
  invitationDetailShape,
  invitationShape,
  invitationsQuery,
  outsideSignerPermissions,
} from '../schemas.ts';
import { contactOf } from './call-outsiders.ts';
import { findOutsider, itsRequest, outsideSigner, placesOf } from './kind.ts';
import { privacyAcceptedAt } from './privacy.ts';

const { id, invitationId, state } = signatureSigners;
const columns = {
  signer: signatureSigners,
  invitationId: sql<string>`${invitationId}`,
  title: signatureRequests.title,
};

interface Place {
  signer: Signer;
  invitationId: string;
  title: string;
}

const outsidersFollowed = (context: ActorContext): SQL =>
  ofCustomer(context, signatureSigners, isNotNull(invitationId), ne(state, 'replaced'), followed(context));

export async function findPlace(context: ActorContext, signerId: string): Promise<Place> {
  const [place] = await context.db
    .select(columns)
    .from(signatureSigners)
    .innerJoin(signatureRequests, itsRequest)
    .where(and(outsidersFollowed(context), byId(context, signatureSigners, signerId)));
  return found(place);
}

/** As `mayManage` has it: never one's own document, and for a manager only what they sent. */
function isManaged(context: ActorContext): SQL {
  const { personId, scope } = context.actor;
  const sentIt = scope.kind === 'team' ? sql`${signatureRequests.requestedById} = ${personId}` : sql`true`;
  return sql`coalesce(${followed(context)} and ${signatureRequests.workerId} <> ${personId} and ${sentIt}, false)`;
}

async function countPlaces(context: Context, place: Place, ...conditions: SQL[]): Promise<number> {
  const [row] = await context.db
    .select({ total: count() })
    .from(signatureSigners)
    .innerJoin(signatureRequests, itsRequest)
    .where(placesOf(context, place.invitationId, ...conditions));
  return row?.total ?? 0;
}

/** One pass opens all of an invitation's documents, so it takes someone who may manage every one of them. */
export async function obstacleTo(context: ActorContext, place: Place): Promise<InvitationDetail['obstacle']> {
  if ((await countPlaces(context, place, not(isManaged(context)))) > 0) return 'out-of-reach';
  return (await findOutsider(context, place.invitationId)) ? null : 'not-called';
}

function present({ now }: Context, { signer, title }: Place, pass: Pass | undefined): Invitation {
  return {
    ...{ id: signer.id, name: signer.name, requestId: signer.requestId, title },
    pass: pass
      ? {
          handedOverBy: pass.handedOverBy,
          issuedAt: pass.issuedAt.toISOString(),
          expiresAt: pass.expiresAt.toISOString(),
          expired: pass.expiresAt <= now,
          openedAt: pass.openedAt?.toISOString() ?? null,
        }
      : null,
  };
}

async function showInvitation(context: ActorContext, signerId: string): Promise<InvitationDetail> {
  const { actor, services } = context;
  const place = await findPlace(context, signerId);
  const { cpf, email, phone } = place.signer;
  const pass = (await latestPasses(context, outsideSigner, [place.invitationId])).get(place.invitationId);
  const channels = waysTo(services, contactOf(place.signer)).map(({ channel }) => channel);
  const obstacle = await obstacleTo(context, place);
  const manages = !obstacle && may(actor, signaturePermissions.manage);
  const waits = sql`${state} = 'pending' and ${signatureRequests.state} = 'pending'`;
  return {
    ...present(context, place, pass),
    ...{ cpf, email, phone, channels, obstacle },
    documents: await countPlaces(context, place, followed(context)),
    pending: await countPlaces(context, place, followed(context), waits),
    privacyAcceptedAt: (await privacyAcceptedAt(context, place.invitationId))?.toISOString() ?? null,
    can: {
      send: manages && channels.length > 0,
      handOver: !obstacle && may(actor, outsideSignerPermissions.handOver),
      revoke: manages && pass !== undefined && pass.expiresAt > context.now,
    },
  };
}

export const invitationRoute = route({
  method: 'GET',
  path: '/signer-invitations/:id',
  summary: "An outside signer's contacts and the state of their link",
  access: signaturePermissions.follow,
  params: idParams,
  response: invitationDetailShape,
  handle: (context, { params }) => showInvitation(context, params.id),
});

export const invitationsRoute = route({
  method: 'GET',
  path: '/signer-invitations',
  summary: 'The outside signers of the documents that the caller follows, once for each batch, newest first',
  access: signaturePermissions.follow,
  query: invitationsQuery,
  response: pageOf(invitationShape),
  async handle(context, { query }) {
    const { db } = context;
    const named = query.search
      ? ilike(signatureSigners.name, `%${query.search.replace(/[\\%_]/g, '\\$&')}%`)
      : undefined;
    const firstPlaces = db
      .selectDistinctOn([invitationId], { id })
      .from(signatureSigners)
      .innerJoin(signatureRequests, itsRequest)
      .where(and(outsidersFollowed(context), named))
      .orderBy(invitationId, id);
    const page = await readPage(context, query, [[id, 'desc']], ({ cursor, after }) =>
      db
        .select({ cursor, ...columns })
        .from(signatureSigners)
        .innerJoin(signatureRequests, itsRequest)
        .where(ofCustomer(context, signatureSigners, inArray(id, firstPlaces), after))
        .$dynamic(),
    );
    const passes = await latestPasses(
      context,
      outsideSigner,
      page.items.map((place) => place.invitationId),
    );
    return mapPage(page, (place) => present(context, place, passes.get(place.invitationId)));
  },
});
