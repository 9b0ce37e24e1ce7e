import { z } from 'zod';
import { cpfField, emailField, newPasswordField, textField } from '../../platform/shared/fields.ts';
import { areaOfRole, roles } from '../../platform/shared/roles.ts';
import { pendingSteps } from '../../platform/shared/sign-in-steps.ts';
import { languages } from '../../rules/language.ts';

const customerShape = z.object({ id: z.uuid(), name: z.string() });

export const meShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    cpf: z.string(),
    email: z.string().nullable(),
    cellPhone: z.string().nullable(),
    language: z.enum(languages),
    customer: customerShape,
    /** Every customer that this session may switch to, the current one included. */
    customers: z.array(customerShape),
    profiles: z.array(
      z.object({ role: z.enum(roles), area: z.enum(Object.values(areaOfRole)), permissions: z.array(z.string()) }),
    ),
    pending: z.array(z.enum(pendingSteps)),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: 'Me' });

export const setupInput = z.object({
  token: textField(200),
  customerName: textField(),
  name: textField(),
  cpf: cpfField,
  email: emailField.nullable().default(null),
  password: newPasswordField,
});

export const portalShape = z.object({ demo: z.boolean(), email: z.boolean(), setUp: z.boolean() });

export const demoShape = z.object({
  accounts: z.array(
    z.object({
      role: z.enum(roles),
      customer: z.string(),
      name: z.string(),
      /** The one company that the account is limited to, if it is. */
      company: z.string().nullable(),
      login: z.string(),
      password: z.string(),
      totpSecret: z.string().nullable(),
    }),
  ),
});

export const outboxShape = z.object({
  items: z.array(
    z.object({
      channel: z.enum(['email']),
      at: z.iso.datetime(),
      to: z.string(),
      subject: z.string(),
      text: z.string(),
      attachments: z.array(z.string()),
    }),
  ),
  next: z.null(),
});
