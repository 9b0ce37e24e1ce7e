import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statement } from '../../../formats/evidence/statement.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';

type Details = NonNullable<Statement['details']>;

/** In the order shown. Any other follows them, under the name that it was stored with. */
const fields = [
  'title',
  'pages',
  'signers',
  'ordered',
  'capacity',
  'level',
  'openedAt',
  'readAt',
  'words',
  'language',
  'readToEnd',
  'consentText',
  'consentVersion',
  'consentLanguage',
  'factor',
  'factorContact',
  'factorSentAt',
  'factorConfirmedAt',
  'documentsCovered',
  'factorBinding',
  'signerId',
  'invitationId',
  'formerSigner',
  'newSigner',
  'worker',
  'witnesses',
  'sealedSha256',
  'separate',
] as const;
const choices = [
  'worker',
  'employer',
  'manager',
  'witness',
  'guardian',
  'party',
  'simple',
  'advanced',
  'authenticator',
  'email',
  'sms',
  'password',
  'access-code',
] as const;
const chosenFields = ['capacity', 'level', 'factor'];

/** What only one type of act has, as terms of a description list. */
export function EventDetails({ details }: { details: Details }): ReactNode {
  const { t } = useTranslation('evidence');
  const names = [...new Set([...fields, ...Object.keys(details)])];
  return names.map((name) => {
    const value = details[name];
    if (value === undefined || value === null) return null;
    const known = fields.find((field) => field === name);
    return (
      <Fragment key={name}>
        <dt>{known ? t(`detail.${known}`) : name}</dt>
        <dd>
          <Value name={name} value={value} />
        </dd>
      </Fragment>
    );
  });
}

function Value({ name, value }: { name: string; value: string | number | boolean }): ReactNode {
  const { t } = useTranslation(['evidence', 'common']);
  if (typeof value === 'boolean') return t(value ? 'common:yes' : 'common:no');
  if (typeof value === 'number') return value;
  if (name.endsWith('At') && !Number.isNaN(Date.parse(value))) return <Instant value={value} seconds />;
  const choice = chosenFields.includes(name) && choices.find((known) => known === value);
  if (choice) return t(`value.${choice}`);
  return /^[\da-f-]{36,}$/.test(value) ? <code>{value}</code> : value;
}
