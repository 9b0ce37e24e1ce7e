import { Button, Text, Title } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { termsFields } from '../schemas.ts';
import { Changes } from './changes.tsx';
import { Facts } from './facts.tsx';
import type { Contract } from './worker.ts';
import classes from './workers.module.css';

const paymentFields = [
  'paymentMethod',
  'paymentDay',
  'bankName',
  'bankNumber',
  'agency',
  'account',
  'accountType',
  'pixKeyType',
  'pixKey',
] as const;

export function ContractCard({ contract, onEdit }: { contract: Contract; onEdit: () => void }): ReactElement {
  const { t } = useTranslation('workers');
  const badge = (
    <StatusBadge tone={contract.ended ? 'neutral' : 'success'}>
      {t(contract.ended ? 'contract.ended' : 'contract.inForce')}
    </StatusBadge>
  );
  return (
    <Section
      title={contract.companyName}
      actions={
        <>
          {badge}
          {contract.can.edit && (
            <Button variant="default" size="xs" leftSection={<IconPencil size={15} aria-hidden />} onClick={onEdit}>
              {t('contract.edit')}
            </Button>
          )}
        </>
      }
    >
      <DescriptionList>
        <Facts of={contract} fields={['position', 'registration', 'salary', 'admissionDate']} />
        <Facts of={contract} fields={['terminationDate', 'leaveType']} filled />
        <Description label={t('field.manager')}>{contract.managerName}</Description>
        <Facts of={contract} fields={['allocation']} />
        <Facts
          of={contract}
          fields={['branch', 'taker', 'cbo', 'level', 'workload', 'hiringRegime', 'legalRegime']}
          filled
        />
      </DescriptionList>
      <Title order={3} className={classes.subheading}>
        {t('section.payment')}
      </Title>
      {paymentFields.some((field) => contract[field] !== null) ? (
        <DescriptionList>
          <Facts of={contract} fields={paymentFields} filled />
        </DescriptionList>
      ) : (
        <Text size="sm" c="dimmed">
          {t('contract.noPayment')}
        </Text>
      )}
      {contract.terms.length > 1 && <TermsHistory terms={contract.terms} />}
    </Section>
  );
}

function TermsHistory({ terms }: Pick<Contract, 'terms'>): ReactElement {
  const { t } = useTranslation('workers');
  const today = dayOf(new Date());
  const steps = terms.slice(0, -1).map((row, at) => ({
    day: row.validFrom,
    changes: termsFields
      .keyof()
      .options.map((field) => ({ field, before: terms[at + 1]?.[field] ?? null, after: row[field] }))
      .filter(({ before, after }) => before !== after),
  }));
  return (
    <>
      <Title order={3} className={classes.subheading}>
        {t('contract.history')}
      </Title>
      <ol className={classes.history}>
        {steps.map(({ day, changes }) => (
          <li key={day}>
            <Text size="sm" fw={580} className="tabular">
              {formatDay(day)} {day > today && <StatusBadge tone="info">{t('contract.scheduled')}</StatusBadge>}
            </Text>
            <Changes changes={changes} />
          </li>
        ))}
      </ol>
    </>
  );
}
