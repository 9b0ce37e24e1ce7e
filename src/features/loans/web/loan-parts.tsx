import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatAmount } from '../../../rules/money.ts';
import { History } from '../../payments/web/history.tsx';
import type { LoanDetails } from '../schemas.ts';
import classes from './loans.module.css';

export function Instalments({ loan: { schedule, withdrawnOn } }: { loan: LoanDetails }): ReactElement | null {
  const { t } = useTranslation('loans');
  const rows = withdrawnOn ? schedule.filter(({ period, paid }) => !period || paid > 0) : schedule;
  if (rows.length === 0) return null;
  return (
    <Section title={t('schedule.title')} description={t(withdrawnOn ? 'schedule.inReais' : 'schedule.fromPayroll')}>
      <table className={classes.schedule} aria-label={t('schedule.title')}>
        <thead>
          <tr>
            <th scope="col">{t('schedule.dueOn')}</th>
            <th scope="col">{t('schedule.amount')}</th>
            <th scope="col">{t('schedule.paid')}</th>
            <th scope="col">{t('schedule.open')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                {row.period && `${row.number} · `}
                {formatDay(row.dueOn)}
              </th>
              <td>{formatAmount(row.amount)}</td>
              <td>{formatAmount(row.paid)}</td>
              <td>{row.settledOn ? t('schedule.settled') : formatAmount(row.open)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

/** `papersPath` is the call under which the reader downloads a paper. */
export function Purpose({
  loan: { purpose, papers },
  papersPath,
}: {
  loan: LoanDetails;
  papersPath: string | null;
}): ReactElement {
  const { t } = useTranslation('loans');
  const download = useDownload();
  if (!purpose) return <Section title={t('purpose.title')} description={t('purpose.withheld')} />;
  return (
    <Section title={t('purpose.title')} description={t('purpose.private')}>
      <DescriptionList>
        <Description label={t(`reason.${purpose.reason}`)} wide>
          {purpose.purpose}
        </Description>
      </DescriptionList>
      {papersPath && papers.length > 0 && (
        <Group gap="xs">
          {papers.map(({ id, name }) => (
            <Button
              key={id}
              variant="default"
              maw="100%"
              leftSection={<IconDownload size={16} aria-hidden />}
              onClick={() => download.mutate({ path: `${papersPath}/${id}/file` })}
            >
              {name}
            </Button>
          ))}
        </Group>
      )}
    </Section>
  );
}

export function LoanHistory({ loan }: { loan: LoanDetails }): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  return <History events={loan.history.map((event) => ({ ...event, title: t(`event.${event.kind}`) }))} />;
}
