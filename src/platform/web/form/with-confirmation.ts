import { z } from 'zod';
import { fault } from '../../shared/fields.ts';

/** Adds a `passwordConfirmation` that must equal `field`. It is checked in the form and never sent. */
export function withConfirmation<Schema extends z.ZodType>(schema: Schema, field: string): z.ZodType<z.output<Schema>> {
  return z.record(z.string(), z.unknown()).transform((values, context) => {
    const { passwordConfirmation, ...rest } = values;
    const result = schema.safeParse(rest, { reportInput: true });
    // A finished issue is also a valid raw one, which zod's types do not say.
    context.issues.push(...((result.error?.issues ?? []) as z.core.$ZodRawIssue[]));
    if (!passwordConfirmation || passwordConfirmation !== values[field]) {
      const differs = passwordConfirmation ? fault('passwords-differ') : {};
      context.issues.push({ code: 'custom', path: ['passwordConfirmation'], input: passwordConfirmation, ...differs });
    }
    return result.success ? result.data : z.NEVER;
  });
}
