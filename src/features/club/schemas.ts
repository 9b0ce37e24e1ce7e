import { z } from 'zod';
import {
  dayField,
  emailField,
  fault,
  idField,
  mobileField,
  siteField,
  textField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { states } from '../../rules/worker.ts';

export const clubPermissions = {
  manage: {
    id: 'clubs.manage',
    name: text(
      'Gerir clubes, ofertas e vouchers',
      'Manage clubs, offers and vouchers',
      'Gestionar clubes, ofertas y cupones',
    ),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
  use: {
    id: 'clubs.use',
    name: text('Usar o clube de vantagens', 'Use the advantage club', 'Usar el club de ventajas'),
    accessCode: 'club',
    heldBy: ['EMPREGADO'],
  },
} satisfies Record<string, Permission>;

export const offerCategories = [
  'food',
  'health',
  'education',
  'leisure',
  'shopping',
  'travel',
  'services',
  'other',
] as const;
export type OfferCategory = (typeof offerCategories)[number];
export const offerStatuses = ['open', 'scheduled', 'sold-out', 'ended', 'paused'] as const;
export type OfferStatus = (typeof offerStatuses)[number];
/** `expired` is never stored: it is a `valid` voucher past its day. */
export const voucherStates = ['valid', 'used', 'expired', 'cancelled'] as const;
export type VoucherState = (typeof voucherStates)[number];

/** Kept with each consent. Raise it when `consent.terms` in the locales changes in meaning. */
export const consentVersion = 1;

export const clubInput = z.object({
  name: textField(80),
  description: textField(500).nullable().default(null),
  url: siteField.nullable().default(null),
  active: z.boolean().default(true),
  customerIds: z.array(idField).max(1000),
});
export type ClubInput = z.output<typeof clubInput>;

export const offerInput = z
  .object({
    clubId: idField,
    title: textField(120),
    partnerName: textField(120),
    description: textField(1000),
    category: z.enum(offerCategories),
    /** With no city, the offer holds everywhere. */
    city: textField(80).nullable().default(null),
    state: z
      .string()
      .refine((state) => states.includes(state), fault('invalid'))
      .nullable()
      .default(null),
    url: siteField.nullable().default(null),
    /** The partner's own code, shown on a valid voucher. */
    coupon: textField(60).nullable().default(null),
    startsOn: dayField,
    endsOn: dayField.nullable().default(null),
    totalLimit: z.int().min(1).max(1_000_000).nullable().default(null),
    personLimit: z.int().min(1).max(1000).default(1),
    validDays: z.int().min(1).max(365).default(30),
    active: z.boolean().default(true),
  })
  .refine(({ startsOn, endsOn }) => !endsOn || endsOn >= startsOn, { path: ['endsOn'], ...fault('ends-before-start') })
  .refine(({ city, state }) => !city || state, { path: ['state'], ...fault('required') })
  .refine(({ city, state }) => city || !state, { path: ['city'], ...fault('required') });
export type OfferInput = z.output<typeof offerInput>;

export const consentInput = z.object({
  clubId: idField,
  email: emailField,
  cellPhone: mobileField,
  agrees: z.literal(true),
});
export type ConsentInput = z.output<typeof consentInput>;
export const voucherInput = z.object({ offerId: idField });

export const searchQuery = pageQuery.extend({ search: textField().optional() });
export const offersQuery = searchQuery.extend({
  clubId: idField.optional(),
  category: z.enum(offerCategories).optional(),
  /** A `key` of `/me/clubs`. Offers that hold everywhere come too. */
  place: textField().optional(),
});
export type OffersQuery = z.output<typeof offersQuery>;
export const vouchersQuery = searchQuery.extend({ state: z.enum(voucherStates).optional() });

export const createdShape = z.object({ id: z.uuid() });
const clubFields = { id: z.uuid(), name: z.string(), description: z.string().nullable(), url: z.string().nullable() };

export const clubShape = z.object({
  ...clubFields,
  active: z.boolean(),
  customers: z.array(z.object({ id: z.uuid(), name: z.string() })),
  participantCount: z.int(),
  can: z.object({ delete: z.boolean() }),
});

export const ownClubsShape = z.object({
  /** From the caller's record, to start the consent form. */
  contacts: z.object({ email: z.string().nullable(), cellPhone: z.string().nullable() }),
  places: z.array(z.object({ key: z.string(), name: z.string() })),
  clubs: z.array(
    z.object({
      ...clubFields,
      /** False for one that was withdrawn while the caller's consent stands. */
      offered: z.boolean(),
      consent: z
        .object({
          id: z.uuid(),
          email: z.string().nullable(),
          cellPhone: z.string().nullable(),
          givenAt: z.iso.datetime(),
        })
        .nullable(),
    }),
  ),
});

const offerFields = {
  id: z.uuid(),
  clubId: z.uuid(),
  clubName: z.string(),
  title: z.string(),
  partnerName: z.string(),
  description: z.string(),
  category: z.enum(offerCategories),
  city: z.string().nullable(),
  state: z.string().nullable(),
  endsOn: z.string().nullable(),
  personLimit: z.int(),
  validDays: z.int(),
  status: z.enum(offerStatuses),
};

export const offerShape = z.object({
  ...offerFields,
  url: z.string().nullable(),
  coupon: z.string().nullable(),
  startsOn: z.string(),
  totalLimit: z.int().nullable(),
  issuedCount: z.int(),
  active: z.boolean(),
  can: z.object({ delete: z.boolean() }),
});

export const ownOfferShape = z.object({
  ...offerFields,
  remaining: z.int().nullable(),
  /** The caller has a valid voucher, which redeeming again gives back. */
  held: z.boolean(),
  can: z.object({ redeem: z.boolean() }),
});

const voucherFields = {
  id: z.uuid(),
  code: z.string(),
  title: z.string(),
  partnerName: z.string(),
  state: z.enum(voucherStates),
  issuedAt: z.iso.datetime(),
  expiresOn: z.string(),
  can: z.object({ use: z.boolean() }),
};

export const ownVoucherShape = z.object({
  ...voucherFields,
  description: z.string(),
  url: z.string().nullable(),
  coupon: z.string().nullable(),
});
export type OwnVoucher = z.output<typeof ownVoucherShape>;

/** The holder's fields are null once their consent is revoked. */
export const voucherShape = z.object({
  ...voucherFields,
  holderName: z.string().nullable(),
  email: z.string().nullable(),
  cellPhone: z.string().nullable(),
});
