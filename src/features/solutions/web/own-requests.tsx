import { Button, Divider, Group } from '@mantine/core';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import type { SolutionId } from '../catalogue.ts';
import { RequestDetails } from './request-details.tsx';

export function OwnRequests({ solution }: { solution: SolutionId }): ReactElement | null {
  const { t } = useTranslation('solutions');
  const { data } = api.useQuery('get', '/api/v1/solution-requests', { params: { query: { solution, limit: 5 } } });

  async function withdraw(id: string): Promise<void> {
    const withdrawn = await confirm({
      title: t('withdraw.title'),
      message: t('withdraw.effect'),
      confirmLabel: t('withdraw.action'),
      action: () => client.POST('/api/v1/solution-requests/{id}/withdrawal', { params: { path: { id } } }),
    });
    if (withdrawn) showSuccess(t('withdraw.done'));
  }

  if (!data?.items.length) return null;
  return (
    <Section title={t('latestRequests')}>
      {data.items.map((request, at) => (
        <Fragment key={request.id}>
          {at > 0 && <Divider />}
          <RequestDetails request={request} />
          {request.can.withdraw && (
            <Group>
              <Button variant="default" onClick={() => withdraw(request.id)}>
                {t('withdraw.action')}
              </Button>
            </Group>
          )}
        </Fragment>
      ))}
    </Section>
  );
}
