import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatCpf, formatPhone, formatZip } from '../../../rules/identity.ts';
import type { MemberForm } from '../schemas.ts';

/** The part of the form that only HR's record can change. It goes inside a `DescriptionList`. */
export function RecordFacts({ form }: { form: MemberForm }): ReactElement {
  const { t } = useTranslation('association');
  return (
    <>
      <Description label={t('field.name')}>{form.name}</Description>
      <Description label={t('field.cpf')}>{formatCpf(form.cpf)}</Description>
      <Description label={t('field.company')}>{form.companyName}</Description>
      <Description label={t('field.branch')}>{form.branch}</Description>
      <Description label={t('field.registration')}>{form.registration}</Description>
      <Description label={t('field.position')}>{form.position}</Description>
      <Description label={t('field.admissionDate')}>{form.admissionDate && formatDay(form.admissionDate)}</Description>
      <Description label={t('field.salary')}>
        <Money value={form.salary} />
      </Description>
    </>
  );
}

export function FormView({ form }: { form: MemberForm }): ReactElement {
  const { t } = useTranslation(['association', 'workers']);
  const { maritalStatus, cellPhone, homePhone, zip, accountType, pixKeyType, ...plain } = form.details;
  const address = [
    plain.street,
    plain.streetNumber,
    plain.complement,
    plain.neighborhood,
    plain.city,
    plain.state,
    zip && formatZip(zip),
  ];
  return (
    <DescriptionList>
      <RecordFacts form={form} />
      <Description label={t('field.rg')}>{plain.rg}</Description>
      <Description label={t('field.birthplace')}>{plain.birthplace}</Description>
      <Description label={t('field.maritalStatus')}>
        {maritalStatus && t(`workers:choice.${maritalStatus}`)}
      </Description>
      <Description label={t('field.cellPhone')}>{cellPhone && formatPhone(cellPhone)}</Description>
      <Description label={t('field.homePhone')}>{homePhone && formatPhone(homePhone)}</Description>
      <Description label={t('field.email')} wide>
        {plain.email}
      </Description>
      <Description label={t('field.address')} wide>
        {address.filter(Boolean).join(', ')}
      </Description>
      <Description label={t('field.bankNumber')}>{plain.bankNumber}</Description>
      <Description label={t('field.agency')}>{plain.agency}</Description>
      <Description label={t('field.account')}>{plain.account}</Description>
      <Description label={t('field.accountType')}>{accountType && t(`workers:choice.${accountType}`)}</Description>
      <Description label={t('field.pixKeyType')}>{pixKeyType && t(`workers:choice.${pixKeyType}`)}</Description>
      <Description label={t('field.pixKey')}>{plain.pixKey}</Description>
    </DescriptionList>
  );
}
