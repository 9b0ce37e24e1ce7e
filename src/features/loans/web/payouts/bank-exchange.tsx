import { Button, Group, List } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../../platform/web/api/files.ts';
import { useUpload } from '../../../../platform/web/api/upload.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../../platform/web/feedback/problem-notice.tsx';
import { FileDropzone } from '../../../../platform/web/inputs/file-dropzone.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { type Payout, type PayoutReturn, payoutLimits } from '../../schemas.ts';

export function BankExchange({ payout: { id, remittances, paymentDate, payments } }: { payout: Payout }): ReactElement {
  const { t } = useTranslation('loans');
  const download = useDownload();
  const upload = useUpload<PayoutReturn>();
  const lines = upload.data?.lines;
  const isUnanswered = payments.every(({ state }) => state === 'awaiting-confirmation' || state === 'cancelled');
  return (
    <Section
      title={t('payouts.files')}
      description={isUnanswered ? t('payouts.filesHow', { day: formatDay(paymentDate) }) : t('payouts.filesAnswered')}
    >
      <Group gap="xs">
        {remittances.map((file) => (
          <Button
            key={file.id}
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => download.mutate({ path: `/api/v1/loan-payouts/${id}/remittances/${file.id}` })}
          >
            {file.name}
          </Button>
        ))}
      </Group>
      <FileDropzone
        label={t('payouts.drop')}
        extensions={['.ret', '.txt', '.crt', '.dat', '.cnab', '.rem']}
        maxFiles={1}
        maxMegabytes={payoutLimits.returnMegabytes}
        disabled={upload.isPending}
        onChange={(files) =>
          files.length > 0 && upload.mutate({ path: '/api/v1/loan-payout-returns', files, fields: {} })
        }
      />
      <ProblemNotice error={upload.error} />
      {lines && (
        <Notice
          tone={lines.some(({ outcome }) => outcome === 'held') ? 'warning' : 'info'}
          title={t('payouts.returnRead')}
        >
          <List size="sm">
            {lines.map(({ reference, outcome, message }, position) => (
              <List.Item key={position}>{outcome === 'applied' ? message : `${reference}: ${message}`}</List.Item>
            ))}
          </List>
        </Notice>
      )}
    </Section>
  );
}
