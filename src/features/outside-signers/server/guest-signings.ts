import { and, eq, lt, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import type { Route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Guest, type GuestCall, slowGuestRoute, waysTo } from '../../guests/server/index.ts';
import { writeToOutsider } from '../../notifications/server/index.ts';
import {
  type Factor,
  type Signatory,
  type SigningCall,
  signingCodeNotice,
  signingRoutes,
} from '../../signatures/server/index.ts';
import { type Signer, signatureSigners } from '../../signatures/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { findOutsider, outsideSigner } from './kind.ts';
import { owesPrivacy } from './privacy.ts';

const wasHandedOver = ({ credential }: Guest): boolean => credential.kind === 'handed-over-pass';

/** Whoever handed a pass over could reach the documents of that moment, and maybe no later one. Ids grow with time. */
function rowsOf(guest: Guest): SQL {
  const earlier = wasHandedOver(guest) ? lt(signatureSigners.id, guest.passId) : undefined;
  return and(eq(signatureSigners.invitationId, guest.subjectId), earlier) ?? sql`false`;
}

/** Only a code that reaches their own contact shows that nobody else is holding the pass. */
function factorsOf({ services }: Context, guest: Guest, { email, phone }: Signer): Factor[] {
  const codes = waysTo(services, { email, cellPhone: phone }).map(
    ({ channel, address }): Factor => ({ kind: channel, level: 'advanced', address }),
  );
  if (codes.length > 0 && !wasHandedOver(guest)) return codes;
  return [...codes, { kind: 'access-code', level: 'simple', address: null }];
}

function signatoryOf(guest: Guest, signer: Signer): Signatory {
  const { name, cpf } = signer;
  return {
    rows: rowsOf(guest),
    key: guest.subjectId,
    author: async () => ({ person: { id: null, name, cpf }, role: null, credential: guest.credential }),
    factors: async (context) => factorsOf(context, guest, signer),
    sendCode: (context, to, values) =>
      writeToOutsider(context, signingCodeNotice, { name, language: context.language, ...to, values }, 'code'),
    isRight: async (factor, secret) => factor === 'access-code' && guest.hasAccessCode(secret),
  };
}

async function signingCallOf(call: GuestCall): Promise<SigningCall> {
  const signer = await call.transaction(async (context) => {
    if (await owesPrivacy(context)) throw refuse('PRIVACY_PENDING');
    return found(await findOutsider(context, call.guest.subjectId));
  });
  return { ...call, signatory: signatoryOf(call.guest, signer) };
}

export const guestSigningRoutes: Route[] = signingRoutes.map((one) =>
  slowGuestRoute(outsideSigner, {
    ...one,
    path: `/guest/${one.path.slice(1)}`,
    handle: async (call, input) => one.handle(await signingCallOf(call), input),
  }),
);
