import { z } from 'zod';
import { fault, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { parseLink } from '../../rules/link.ts';
import { partnerSolutions, solutionIds } from './catalogue.ts';

export const solutionPermissions = {
  view: {
    id: 'solutions.view',
    name: text('Ver o catálogo de soluções', 'See the catalogue of solutions', 'Ver el catálogo de soluciones'),
    accessCode: 'access-group',
    heldBy: ['RH'],
  },
  ask: {
    id: 'solution-requests.create',
    name: text('Pedir soluções', 'Ask for solutions', 'Pedir soluciones'),
    accessCode: 'access-group',
    heldBy: ['RH'],
  },
  answer: {
    id: 'solution-requests.answer',
    name: text('Responder a pedidos de soluções', 'Answer requests for solutions', 'Responder a pedidos de soluciones'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'REVENDEDOR'],
  },
  editOffers: {
    id: 'solution-offers.edit',
    name: text('Editar as ofertas de parceiros', "Edit partners' offers", 'Editar las ofertas de socios'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

const siteField = textField(500)
  .refine((value) => parseLink(value)?.startsWith('http') ?? false, fault('invalid-link'))
  .overwrite((value) => parseLink(value) ?? value);

export const offerParams = z.object({ solution: z.enum(partnerSolutions) });

export const offerInput = z.object({
  title: textField(80),
  partnerName: textField(120),
  summary: textField(160),
  description: textField(4000),
  priceNote: textField(200).nullable().default(null),
  url: siteField.nullable().default(null),
  published: z.boolean(),
});

const offerShape = z
  .object({
    title: z.string(),
    partnerName: z.string(),
    summary: z.string(),
    description: z.string(),
    priceNote: z.string().nullable(),
    url: z.string().nullable(),
    published: z.boolean(),
  })
  .meta({ id: 'SolutionOffer' });

export const offerPlaceShape = z.object({
  id: z.enum(partnerSolutions),
  name: z.string(),
  /** Null until an administrator has written it. */
  offer: offerShape.nullable(),
});

export const solutionShape = z
  .object({
    id: z.enum(solutionIds),
    name: z.string(),
    /** `unavailable` is a partner's service with no published offer. */
    standing: z.enum(['included', 'available', 'requested', 'unavailable']),
    offer: offerShape.nullable(),
    can: z.object({ request: z.boolean() }),
  })
  .meta({ id: 'Solution' });

export const solutionRequestStates = ['open', 'answered', 'withdrawn'] as const;
export type SolutionRequestState = (typeof solutionRequestStates)[number];

export const solutionRequestInput = z.object({
  solution: z.enum(solutionIds),
  /** A phone or an e-mail, as typed. */
  contact: textField(200, 5),
  message: textField(2000).nullable().default(null),
});

export const solutionAnswerInput = z.object({ answer: textField(2000) });

export const solutionRequestsQuery = pageQuery.extend({
  state: z.enum(solutionRequestStates).optional(),
  solution: z.enum(solutionIds).optional(),
});

export const solutionRequestShape = z
  .object({
    id: z.uuid(),
    solution: z.enum(solutionIds),
    solutionName: z.string(),
    state: z.enum(solutionRequestStates),
    requesterName: z.string(),
    contact: z.string(),
    message: z.string().nullable(),
    createdAt: z.iso.datetime(),
    answer: z.string().nullable(),
    answeredBy: z.string().nullable(),
    answeredAt: z.iso.datetime().nullable(),
    can: z.object({ withdraw: z.boolean(), answer: z.boolean() }),
  })
  .meta({ id: 'SolutionRequest' });

export const deskRequestShape = z.object({
  ...solutionRequestShape.shape,
  customerName: z.string(),
  accountId: z.uuid().nullable(),
  resellerName: z.string().nullable(),
});
