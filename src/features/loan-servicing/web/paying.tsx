import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { AccountDetail } from '../schemas.ts';
import { ChargeDetails } from './charge-details.tsx';
import { ChargeForm } from './charge-form.tsx';
import { QuoteFigures } from './quote-figures.tsx';

interface PayingProps {
  account: AccountDetail;
  /** The borrower pays; the association charges. */
  voice: 'own' | 'staff';
}

export function Paying({ account, voice }: PayingProps): ReactElement | null {
  const { t } = useTranslation('loan-servicing');
  const asking = useDialog();
  const viewing = useDialog<string>();
  const { quotes, inPayroll, methods, can } = account;
  const full = quotes.find(({ purpose }) => purpose === 'full');
  const open = account.charges.find((charge) => charge.open);
  // The association may have to confirm a code that was paid after it was replaced.
  const charges = voice === 'staff' ? account.charges : account.charges.filter((charge) => charge.open);
  if (!full && inPayroll === 0 && charges.length === 0) return null;
  const size = voice === 'own' ? 'md' : undefined;
  // Only what is owed after a withdrawal belongs to no payroll.
  const withdrawn = account.schedule.some(({ period }) => !period);
  const held = account.contractEndedOn && !full ? 'paying.inTermination' : 'paying.inPayroll';

  return (
    <Section
      title={t(withdrawn ? 'paying.giveBack' : `paying.${voice}.title`)}
      description={full && !withdrawn && t('paying.hint')}
    >
      {full && <QuoteFigures quote={full} />}
      {inPayroll > 0 && <Notice tone="info">{t(held, { amount: formatMoney(inPayroll) })}</Notice>}
      {full && methods.length === 0 && <Notice tone="warning">{t(`paying.${voice}.noAccount`)}</Notice>}
      {charges.map((charge) => {
        const words = {
          ...{ method: t(`channels.${charge.method}`), amount: formatMoney(charge.amount) },
          day: formatDay(charge.dueOn),
        };
        const closed = account.receipts.some(({ id }) => id === charge.id) ? 'paying.paidCharge' : 'paying.pastCharge';
        const line = t(charge.open ? 'paying.openCharge' : closed, words);
        return (
          <Group key={charge.id} justify="space-between" gap="xs">
            <Text c={charge.open ? undefined : 'dimmed'}>{line}</Text>
            <Button
              size={size}
              variant={charge.open ? 'filled' : 'subtle'}
              aria-label={`${t('paying.view')}: ${line}`}
              onClick={() => viewing.open(charge.id)}
            >
              {t('paying.view')}
            </Button>
          </Group>
        );
      })}
      {can.charge && (
        <Group>
          <Button size={size} variant={open ? 'default' : 'filled'} onClick={() => asking.open()}>
            {t(`paying.${voice}.open`)}
          </Button>
        </Group>
      )}
      <Dialog dialog={asking} title={t(`paying.${voice}.open`)} description={open && t('paying.replaces')}>
        <ChargeForm account={account} onIssued={viewing.open} onCancel={asking.close} />
      </Dialog>
      <Dialog dialog={viewing} title={t('paying.charge')} size="lg">
        {viewing.subject && <ChargeDetails id={viewing.subject} />}
      </Dialog>
    </Section>
  );
}
