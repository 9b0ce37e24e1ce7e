import { Button, Group, Stack } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { RequestFacts } from './request-facts.tsx';

export function OwnRequests(): ReactElement {
  const { t } = useTranslation(['member-benefits', 'common']);
  const list = useList('/api/v1/me/member-requests');
  const cancel = (id: string): Promise<boolean> =>
    confirm({
      title: t('request.cancel'),
      message: t('request.cancelMessage'),
      confirmLabel: t('request.cancel'),
      cancelLabel: t('common:action.back'),
      action: () => client.POST('/api/v1/me/member-requests/{id}/cancellation', { params: { path: { id } } }),
    });
  return (
    <ListFrame list={list} empty={{ icon: IconInbox, title: t('request.empty'), description: t('request.ownNext') }}>
      <Stack p="md" style={{ overflowWrap: 'anywhere' }}>
        {list.items.map((request) => (
          <Section key={request.id} title={request.serviceName ?? t('payout.title')}>
            <RequestFacts request={request} />
            {request.can.cancel && (
              <Group>
                <Button size="md" variant="default" onClick={() => cancel(request.id)}>
                  {t('request.cancel')}
                </Button>
              </Group>
            )}
          </Section>
        ))}
      </Stack>
    </ListFrame>
  );
}
