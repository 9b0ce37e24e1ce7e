import { expect, test } from 'vitest';
import { z } from 'zod';
import { cpfField, emailField, newPasswordField, phoneField, textField } from '../../shared/fields.ts';
import { checkValues } from './check-values.ts';
import { withConfirmation } from './with-confirmation.ts';

const person = z.object({
  cpf: cpfField,
  email: emailField.nullable(),
  phone: phoneField.optional(),
  jobs: z.array(z.object({ title: textField() })).default([]),
});

test('a blank field is null where the schema takes null, and is left out where it does not', () => {
  expect(checkValues(person, { cpf: '123.456.789-09', email: '', phone: '' }, 'en-US')).toEqual({
    valid: true,
    data: { cpf: '12345678909', email: null, jobs: [] },
  });
});

test('a missing value is told from a wrong one, by its path', () => {
  expect(checkValues(person, { cpf: '123', email: '', phone: '', jobs: [{ title: '' }] }, 'en-US')).toEqual({
    valid: false,
    faults: { cpf: 'Invalid CPF. Check the digits.', 'jobs.0.title': 'Fill in this field.' },
  });
});

const passwordForm = withConfirmation(z.object({ cpf: cpfField, password: newPasswordField }), 'password');

test('a confirmation that differs is reported beside the other faults', () => {
  expect(checkValues(passwordForm, { cpf: '', password: 'Abcd1234', passwordConfirmation: 'Abcd' }, 'en-US')).toEqual({
    valid: false,
    faults: { cpf: 'Fill in this field.', passwordConfirmation: 'The passwords do not match.' },
  });
});

test('the confirmation is not sent', () => {
  const values = { cpf: '12345678909', password: 'Abcd1234', passwordConfirmation: 'Abcd1234' };
  expect(checkValues(passwordForm, values, 'en-US')).toEqual({
    valid: true,
    data: { cpf: '12345678909', password: 'Abcd1234' },
  });
});
