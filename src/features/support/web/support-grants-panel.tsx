import { Button, Group, Stack, Text } from '@mantine/core';
import { IconKey, IconLifebuoy } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Secret } from '../../../platform/web/display/secret.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { GrantBadge } from './grant-badge.tsx';
import { type MadeToken, SupportGrantForm } from './support-grant-form.tsx';

type SupportGrant = ItemOf<'/api/v1/support-grants'>;

export function SupportGrantsPanel(): ReactElement {
  const { t } = useTranslation('support');
  const list = useList('/api/v1/support-grants');
  const making = useDialog();
  const made = useDialog<MadeToken>();

  async function revoke({ id, usedBy }: SupportGrant): Promise<void> {
    const revoked = await confirm({
      title: t('revoke.title'),
      message: usedBy ? t('revoke.inUse', { name: usedBy }) : t('revoke.unused'),
      confirmLabel: t('revoke.confirm'),
      danger: true,
      action: () => client.POST('/api/v1/support-grants/{id}/revocation', { params: { path: { id } } }),
    });
    if (revoked) showSuccess(t('revoke.done'));
  }

  return (
    <Stack gap="lg">
      <Group justify="space-between" gap="sm">
        <Text size="sm" c="dimmed" flex="1 1 20rem" maw={680}>
          {t('grants.description')}
        </Text>
        <Button leftSection={<IconKey size={16} aria-hidden />} onClick={() => making.open()}>
          {t('grants.create')}
        </Button>
      </Group>
      <DataTable
        label={t('grants.label')}
        list={list}
        columns={[
          {
            header: t('grants.reason'),
            cell: ({ reason }) => <span style={{ overflowWrap: 'anywhere' }}>{reason}</span>,
          },
          {
            header: t('grants.state'),
            cell: ({ state }) => <GrantBadge state={state} />,
            nowrap: true,
          },
          { header: t('grants.expiresAt'), cell: ({ expiresAt }) => <Instant value={expiresAt} /> },
          {
            header: t('grants.grantedBy'),
            cell: ({ grantedBy, createdAt }) => (
              <>
                {grantedBy}
                <Text fz={13} lh={1.3} c="dimmed">
                  <Instant value={createdAt} />
                </Text>
              </>
            ),
          },
          { header: t('grants.usedBy'), cell: ({ usedBy }) => usedBy },
        ]}
        rowActions={(grant) =>
          grant.can.revoke && (
            <Button variant="subtle" color="red" size="xs" onClick={() => revoke(grant)}>
              {t('revoke.action')}
            </Button>
          )
        }
        empty={{ icon: IconLifebuoy, title: t('grants.empty'), description: t('grants.emptyNext') }}
      />
      <Dialog dialog={making} title={t('grants.create')} size="lg">
        <SupportGrantForm onMade={made.open} onCancel={making.close} />
      </Dialog>
      <Dialog dialog={made} title={t('grants.ready')}>
        {made.subject && (
          <>
            <Text size="sm">
              {t('grants.howTo')} <Instant value={made.subject.expiresAt} />.
            </Text>
            <Secret label={t('token')} value={made.subject.token} />
          </>
        )}
      </Dialog>
    </Stack>
  );
}
