import { z } from 'zod';
import { cpfField, idField, newPasswordField, textField } from '../../platform/shared/fields.ts';
import { pendingSteps } from '../../platform/shared/sign-in-steps.ts';
import { languages } from '../../rules/language.ts';

const typedPassword = z.string().min(1).max(200);

export const signInInput = z.object({
  /** A CPF, an e-mail or a cell phone. */
  login: textField(254),
  password: typedPassword,
});

export const sessionShape = z.object({
  accessToken: z.string(),
  expiresAt: z.iso.datetime(),
  pending: z.array(z.enum(pendingSteps)),
});
export type SessionReply = z.output<typeof sessionShape>;

export const switchCustomerInput = z.object({ customerId: idField });

export const changePasswordInput = z.object({ currentPassword: typedPassword, newPassword: newPasswordField });

export const redemptionInput = z.object({
  cpf: cpfField,
  code: textField(40),
  newPassword: newPasswordField,
  /** The login that the person already has at another customer, to reach both with one password. */
  existingLogin: signInInput.optional(),
});

export const languageInput = z.object({ language: z.enum(languages) });

export const privacyPolicyShape = z.object({
  version: z.string(),
  sections: z.array(z.object({ heading: z.string(), body: z.string() })),
});
export const privacyAcceptanceInput = z.object({ version: textField(40).optional() });

/** How far a person is from being able to sign in. */
export const loginStates = ['none', 'invited', 'active', 'blocked'] as const;
export type LoginState = (typeof loginStates)[number];
