import { Button, Group, Stack, Text } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import { type BoletoDetail, dueDateInput } from '../schemas.ts';
import { BoletoBadges } from './boleto-badges.tsx';
import { BoletoCodes } from './boleto-codes.tsx';

interface BoletoViewProps {
  boleto: BoletoDetail;
  /** The payer and the operator each have their own routes for these three. */
  pdfPath: string;
  cancel: () => Promise<unknown>;
  changeDueDate?: (body: { dueDate: string }) => Promise<unknown>;
  /** More buttons. */
  children?: ReactNode;
}

function DueDateForm({ boleto, changeDueDate, onDone }: BoletoViewProps & { onDone: () => void }): ReactElement {
  const { t } = useTranslation('boletos');
  const form = useZodForm({
    schema: dueDateInput,
    initialValues: { dueDate: boleto.nextDueDate ?? boleto.dueDate },
    onSubmit: async (body) => {
      await changeDueDate?.(body);
      showSuccess(t('postpone.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput label={t('dueDate')} required autoFocus {...form.getInputProps('dueDate')} />
      <FormActions form={form} submitLabel={t('postpone.open')} onCancel={onDone} />
    </Form>
  );
}

export function BoletoView(props: BoletoViewProps): ReactElement {
  const { boleto, pdfPath, cancel, children } = props;
  const { t } = useTranslation('boletos');
  const download = useDownload();
  const [postponing, setPostponing] = useState(false);

  async function askToCancel(): Promise<void> {
    const title = t('cancel.title', { amount: formatMoney(boleto.amount) });
    if (
      await confirm({
        title,
        message: t('cancel.message'),
        confirmLabel: t('cancel.open'),
        danger: true,
        action: cancel,
      })
    )
      showSuccess(t('cancel.done'));
  }

  if (postponing) return <DueDateForm {...props} onDone={() => setPostponing(false)} />;
  return (
    <Stack>
      <Group justify="space-between">
        <Money value={boleto.amount} size="xl" fw={620} />
        <BoletoBadges {...boleto} />
      </Group>
      {boleto.flag && <Notice tone="warning">{t(`flagged.${boleto.flag}`)}</Notice>}
      {boleto.state === 'denied' && (
        <Notice tone="danger" title={t('denied')}>
          {boleto.bankReasons.join(' ')}
        </Notice>
      )}
      {boleto.nextDueDate && <Notice tone="info">{t('nextDueDate', { day: formatDay(boleto.nextDueDate) })}</Notice>}
      <DescriptionList>
        <Description label={t('payer')} wide>
          {boleto.payerName} · {formatTaxId(boleto.payerTaxId)}
        </Description>
        <Description label={t('beneficiary')} wide>
          {boleto.beneficiaryName}
        </Description>
        <Description label={t('dueDate')}>{formatDay(boleto.dueDate)}</Description>
        {boleto.ourNumber && <Description label={t('ourNumber')}>{boleto.ourNumber}</Description>}
        <Description label={t('reference')} wide>
          {boleto.reference} · {boleto.description}
        </Description>
        {boleto.receipts.map(({ id, credited, amount, method, paidOn, confirmedBy, reason }) => (
          <Description key={id} label={t(credited ? 'receipt.credited' : 'receipt.notCredited')} wide>
            {t('receipt.line', { amount: formatMoney(amount), method: t(`methods.${method}`), day: formatDay(paidOn) })}
            <Text size="sm" c="dimmed">
              {confirmedBy ? t('receipt.byPerson', { name: confirmedBy }) : t('receipt.byBank')}
              {reason && `: ${reason}`}
            </Text>
          </Description>
        ))}
        {boleto.reviewNote && (
          <Description label={t('review.note')} wide>
            {boleto.reviewNote}
          </Description>
        )}
      </DescriptionList>
      <Group gap="xs">
        {children}
        {boleto.can.download && (
          <Button variant="default" loading={download.isPending} onClick={() => download.mutate({ path: pdfPath })}>
            {t('download')}
          </Button>
        )}
        {boleto.can.changeDueDate && (
          <Button variant="default" onClick={() => setPostponing(true)}>
            {t('postpone.open')}
          </Button>
        )}
        {boleto.can.cancel && (
          <Button variant="subtle" color="red" onClick={askToCancel}>
            {t('cancel.open')}
          </Button>
        )}
      </Group>
      <BoletoCodes {...boleto} />
    </Stack>
  );
}
