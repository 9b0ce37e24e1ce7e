import { z } from 'zod';
import { fault, idField, moneyField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { hasCardNumber } from '../../rules/banking/card-number.ts';
import { text } from '../../rules/language.ts';
import { cardStates, cardsAtOnce, cardTextField, programmePermissions } from '../card-programme/schemas.ts';

const finance = { accessCode: 'cards', heldBy: ['FINANCEIRO'] } as const;
const workers = { accessCode: 'cards', heldBy: ['EMPREGADO'] } as const;

export const cardPermissions = {
  view: programmePermissions.viewCards,
  manage: {
    ...finance,
    id: 'cards.manage',
    name: text(
      'Vincular, bloquear e substituir cartões',
      'Link, block and replace cards',
      'Vincular, bloquear y reemplazar tarjetas',
    ),
  },
  load: {
    ...finance,
    id: 'cards.load',
    name: text(
      'Carregar cartões e transferir seus saldos',
      'Load cards and transfer their balances',
      'Cargar tarjetas y transferir sus saldos',
    ),
  },
  own: {
    ...workers,
    id: 'cards.own',
    name: text('Ver os próprios cartões', 'See their own cards', 'Ver sus propias tarjetas'),
    visitors: 'all',
  },
  blockOwn: {
    ...workers,
    id: 'cards.block-own',
    name: text('Bloquear o próprio cartão', 'Block their own card', 'Bloquear su propia tarjeta'),
  },
} satisfies Record<string, Permission>;

export const sheetMegabytes = 5;

export const cardEventKinds = ['shipped', 'linked', 'unlinked', 'blocked', 'unblocked', 'replaced'] as const;
export type CardEventKind = (typeof cardEventKinds)[number];

const lastFourField = z
  .string()
  .trim()
  .min(1, { abort: true })
  .refine((value) => !hasCardNumber(value), { ...fault('card-number'), abort: true })
  .refine((value) => /^\d{4}$/.test(value), fault('invalid-last-four'));

const searchField = textField(100, 0).optional();

export const cardsQuery = pageQuery.extend({
  /** A serial, the last four digits, or a worker's name or registration. */
  search: searchField,
  state: z.enum(cardStates).optional(),
  companyId: idField.optional(),
});
export const candidatesQuery = z.object({ companyId: idField, search: searchField });

const cardFacts = {
  id: z.uuid(),
  serial: z.int(),
  lastFour: z.string().nullable(),
  state: z.enum(cardStates),
  companyName: z.string(),
  /** What was loaded and moved here. Purchases are known only to the issuer. */
  balance: z.int(),
};

export const cardShape = z
  .object({
    ...cardFacts,
    companyId: z.uuid(),
    holderName: z.string().nullable(),
    registration: z.string().nullable(),
    holderLeft: z.boolean(),
    replacedById: z.uuid().nullable(),
    can: z.object({
      link: z.boolean(),
      unlink: z.boolean(),
      block: z.boolean(),
      unblock: z.boolean(),
      replace: z.boolean(),
    }),
  })
  .meta({ id: 'Card' });

export const ownCardShape = z.object({ ...cardFacts, can: z.object({ block: z.boolean() }) });

/** What the operator may read of a card's history. */
export const bareEventShape = z.object({
  id: z.uuid(),
  kind: z.enum(cardEventKinds),
  byHolder: z.boolean(),
  at: z.iso.datetime(),
});
export const cardEventShape = bareEventShape.extend({
  reason: z.string().nullable(),
  authorName: z.string().nullable(),
});

export const candidateShape = z.object({
  /** The contract's. */
  id: z.uuid(),
  name: z.string(),
  registration: z.string().nullable(),
  companyName: z.string(),
});

const linkField = z.object({ cardId: idField, contractId: idField, lastFour: lastFourField });
export type Link = z.output<typeof linkField>;
export const linksInput = z.object({ links: z.array(linkField).min(1).max(cardsAtOnce) });

export const reasonInput = z.object({ reason: cardTextField(200) });
export const replacementInput = reasonInput.extend({ cardId: idField, lastFour: lastFourField });
export type ReplacementInput = z.output<typeof replacementInput>;

export const loadPlanInput = z.object({
  balanceId: idField,
  lines: z
    .array(z.object({ cardId: idField, amount: moneyField.min(1).max(10_000_000_000) }))
    .min(1)
    .max(cardsAtOnce),
});
export type LoadPlan = z.output<typeof loadPlanInput>;

export const loadConfirmation = z.object({
  /** Shown on the workers' statements. */
  description: cardTextField(80),
  /** From the authenticator; each works once. */
  code: textField(40),
});

export const loadInput = loadPlanInput.extend({
  ...loadConfirmation.shape,
  /** Any new UUID. Sent again, it loads nothing more. */
  idempotencyKey: idField,
  /** The review's `sameAs`, to say that loading the same again is meant. */
  repeatsId: idField.nullable().default(null),
});
export type LoadOrder = Omit<z.output<typeof loadInput>, 'code'>;

export const loadReviewShape = z.object({
  total: z.int(),
  fee: z.int(),
  /** The first few reasons for which the load would be refused. */
  problems: z.array(z.string()),
  /** How many of the cards belong to workers who have left. */
  formerWorkers: z.int(),
  /** A recent load of the same amounts on the same cards. */
  sameAs: z.object({ id: z.uuid(), number: z.int(), createdAt: z.iso.datetime() }).nullable(),
});

export const loadShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    companyName: z.string(),
    description: z.string(),
    cardCount: z.int(),
    total: z.int(),
    fee: z.int(),
    authorName: z.string(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'CardLoad' });

const namedCard = { cardId: z.uuid(), serial: z.int(), holderName: z.string().nullable() };
export const loadLineShape = z.object({ ...namedCard, id: z.uuid(), amount: z.int() });

export const sheetFields = z.object({ companyId: idField });
export const loadSheetShape = z.object({ lines: z.array(z.object({ ...namedCard, amount: z.int() })) });
export const linkSheetShape = z.object({
  links: z.array(z.object({ ...namedCard, contractId: z.uuid(), lastFour: z.string() })),
});
