import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { BodyOf } from '../../../platform/web/api/types.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { kitLinks } from '../links.ts';
import type { KitCheck } from '../schemas.ts';

export interface Checked {
  body: BodyOf<'post', '/api/v1/kit-issues'>;
  check: KitCheck;
}

export function CheckResult({ body, check, onBack }: Checked & { onBack: () => void }): ReactElement {
  const { t } = useTranslation(['kits', 'common']);
  const [area, go] = [useArea(), useGo()];
  const issuing = api.useMutation('post', '/api/v1/kit-issues', {
    onSuccess: ({ id }) => go(kitLinks.issue(area, id)),
  });
  const { workers, documents, stopped, repeated, problems } = check;
  return (
    <>
      <StatGrid>
        <StatCard label={t('issue.ready')} value={documents - stopped} />
        <StatCard label={t('issue.wouldStop')} value={stopped} />
      </StatGrid>
      {repeated > 0 && <Notice tone="info">{t('issue.repeated', { count: repeated })}</Notice>}
      {stopped > 0 && (
        <>
          <Notice tone="warning">{t('issue.stopEffect')}</Notice>
          <Rows
            label={t('issue.wouldStop')}
            items={problems.map((problem, at) => ({ ...problem, id: String(at) }))}
            columns={[
              { header: t('field.worker'), cell: ({ workerName }) => workerName },
              { header: t('field.document'), cell: ({ title }) => title, phone: 'wide' },
              { header: t('field.reason'), cell: ({ reason }) => reason, phone: 'wide' },
            ]}
          />
          {stopped > problems.length && <Text size="sm">{t('issue.firstOnly', { shown: problems.length })}</Text>}
        </>
      )}
      <ProblemNotice error={issuing.error} />
      <Group justify="end" gap="xs">
        <Button variant="default" onClick={onBack}>
          {t('common:action.back')}
        </Button>
        <Button loading={issuing.isPending} onClick={() => issuing.mutate({ body })}>
          {t('issue.confirm', { count: workers })}
        </Button>
      </Group>
    </>
  );
}
