import { Button, Text } from '@mantine/core';
import { IconAlertTriangle, IconChecks, IconCircleCheck, IconEqual, IconHandStop } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Banner, Finding } from '../../imports/web/banner.tsx';
import type { BankReturn } from './banking.ts';

/** What has been applied, what waits and what is wrong. All can be true at once. */
export function ReturnStanding({ source, batchPath }: { source: BankReturn; batchPath: string | null }): ReactElement {
  const { t } = useTranslation('banking');
  const { id, state, counts, problems, problemCount, appliedAt, can } = source;
  const isFaulty = problems.some(({ severity }) => severity === 'error');
  const toBatch = batchPath && (
    <Button component={Link} to={batchPath}>
      {t('returns.toBatch')}
    </Button>
  );

  function apply(): void {
    void confirm({
      title: t('returns.apply'),
      message: isFaulty ? `${t('returns.applyFaulty')} ${t('returns.applyEffect')}` : t('returns.applyEffect'),
      confirmLabel: t('returns.apply'),
      action: () => client.POST('/api/v1/bank-returns/{id}/application', { params: { path: { id } } }),
    });
  }

  return (
    <>
      {counts.published > 0 && (
        <Banner
          icon={IconCircleCheck}
          tone="success"
          title={t('returns.applied', { count: counts.published })}
          action={toBatch}
        >
          {appliedAt && <Instant value={appliedAt} />}
        </Banner>
      )}
      {counts.ready > 0 && (
        <Banner
          icon={IconChecks}
          tone="accent"
          title={t('returns.ready', { count: counts.ready })}
          action={can.apply && <Button onClick={apply}>{t('returns.apply')}</Button>}
        >
          {t('returns.readyDetail')}
        </Banner>
      )}
      {counts.held > 0 && (
        <Banner icon={IconHandStop} tone="warning" title={t('returns.held', { count: counts.held })}>
          {t('returns.heldDetail')}
        </Banner>
      )}
      {state !== 'error' && counts.published + counts.ready + counts.held === 0 && (
        <Banner icon={IconEqual} tone="neutral" title={t('returns.nothing')} action={toBatch}>
          {t('returns.nothingDetail')}
        </Banner>
      )}
      {problemCount > 0 && (
        <Finding
          icon={IconAlertTriangle}
          tone={isFaulty ? 'danger' : 'warning'}
          title={state === 'error' ? t('returns.unread') : t('returns.problems', { count: problemCount })}
          open={isFaulty}
        >
          {problems.map(({ code, where, message }) => (
            <Text key={`${code} ${where} ${message}`} size="sm">
              <strong>{where}</strong>: {message}
            </Text>
          ))}
        </Finding>
      )}
    </>
  );
}
