import { z } from 'zod';
import { emailField, phoneField, taxIdField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { idsField, namedShape } from '../plans/schemas.ts';

export const resellerPermissions = {
  view: {
    id: 'resellers.view',
    name: text('Ver os revendedores', 'See resellers', 'Ver los revendedores'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
  manage: {
    id: 'resellers.manage',
    name: text('Cadastrar e editar revendedores', 'Add and edit resellers', 'Registrar y editar revendedores'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

export const resellerInput = z.object({
  name: textField(),
  taxId: taxIdField,
  email: emailField.nullable().default(null),
  phone: phoneField.nullable().default(null),
  /** Hundredths of a percent: 1250 is 12.5%. */
  commissionBasisPoints: z.int().min(0).max(10_000),
  moduleIds: idsField.default([]),
  planIds: idsField.default([]),
  /** People who hold the reseller's role. */
  personIds: idsField.default([]),
  active: z.boolean().default(true),
});
export type ResellerInput = z.output<typeof resellerInput>;

export const resellersQuery = pageQuery.extend({ search: textField().optional(), active: z.stringbool().optional() });

export const resellerShape = z
  .object({
    ...namedShape.shape,
    taxId: z.string(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    commissionBasisPoints: z.int(),
    active: z.boolean(),
    modules: z.array(namedShape),
    plans: z.array(namedShape),
    people: z.array(namedShape),
    can: z.object({ edit: z.boolean() }),
  })
  .meta({ id: 'Reseller' });

export const resellerPersonShape = namedShape.extend({ resellerId: z.uuid().nullable() });
