import { Button, type ButtonProps } from '@mantine/core';
import { IconDownload, IconMail } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { toProblem } from '../../../platform/web/api/problem.ts';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { showSuccess, showToast } from '../../../platform/web/feedback/toast.ts';
import { useMe } from '../../../platform/web/session/use-me.ts';
import type { DeliveryProps } from './delivery.ts';

/** Downloads and e-mails share one hourly limit, which nobody expects until they meet it. */
function useLimitExplanation(): { onError: (error: unknown) => void } {
  const { t } = useTranslation('deliveries');
  return {
    onError: (error) => {
      const { status, title, detail } = toProblem(error);
      if (status !== 429) return;
      claimProblem(error);
      showToast({ tone: 'danger', title: detail ?? title, detail: t('copy.limit') });
    },
  };
}

export function DownloadButton({ kind, delivery, ...button }: DeliveryProps & ButtonProps): ReactElement {
  const { t } = useTranslation('deliveries');
  const download = useDownload();
  const explainLimit = useLimitExplanation();
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={18} aria-hidden />}
      loading={download.isPending}
      onClick={() => download.mutate({ path: `/api/v1/${kind}/${delivery.id}/pdf` }, explainLimit)}
      {...button}
    >
      {t('copy.download')}
    </Button>
  );
}

export function EmailButton({ kind, delivery, ...button }: DeliveryProps & ButtonProps): ReactElement | null {
  const { t } = useTranslation('deliveries');
  const { email } = useMe();
  const sending = api.useMutation('post', `/api/v1/${kind}/{id}/email`, {
    ...useLimitExplanation(),
    onSuccess: () => showSuccess(t('copy.emailed'), email ? t('copy.emailedTo', { email }) : undefined),
  });
  if (!delivery.can.email) return null;
  return (
    <Button
      variant="default"
      leftSection={<IconMail size={18} aria-hidden />}
      loading={sending.isPending}
      onClick={() => sending.mutate({ params: { path: { id: delivery.id } } })}
      {...button}
    >
      {t('copy.email')}
    </Button>
  );
}
