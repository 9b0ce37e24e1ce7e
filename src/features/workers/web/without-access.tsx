import { Anchor, Button, Group, Paper, Text, ThemeIcon } from '@mantine/core';
import { IconMail, IconQrcode, IconUserKey } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import type { AccessActions } from './use-access-actions.tsx';
import { workersPath } from './worker.ts';

export const withoutAccessQuery = { login: 'none', status: 'active' } as const;

interface WithoutAccessProps {
  count: number;
  companyId: string | undefined;
  /** Whether the list below already shows them. */
  listed: boolean;
  mails: boolean;
  access: AccessActions;
}

/** The step after an import: getting everybody in at once. */
export function WithoutAccess({ count, companyId, listed, mails, access }: WithoutAccessProps): ReactElement {
  const { t } = useTranslation('workers');
  const everyone = { withoutAccess: true, companyId, count } as const;
  return (
    <Paper withBorder shadow="xs" p="md" className="no-print">
      <Group gap="sm">
        <Group gap="sm" wrap="nowrap" flex="1 1 18rem">
          <ThemeIcon variant="light" color="yellow" size={40} flex="none">
            <IconUserKey size={22} aria-hidden />
          </ThemeIcon>
          <div>
            <Text fw={600} size="sm">
              {t('access.waiting', { count })}
            </Text>
            <Text size="sm" c="dimmed">
              {t('access.waitingHint')}{' '}
              {!listed && (
                <Anchor
                  component={Link}
                  to={withSearch(workersPath, { ...withoutAccessQuery, companyId })}
                  inherit
                  underline="always"
                >
                  {t('access.showWho')}
                </Anchor>
              )}
            </Text>
          </div>
        </Group>
        <Group gap="xs" w={{ base: '100%', sm: 'auto' }}>
          {mails && (
            <Button
              variant="default"
              flex="1 1 auto"
              leftSection={<IconMail size={16} aria-hidden />}
              onClick={() => access.invite(everyone)}
            >
              {t('invite.action')}
            </Button>
          )}
          <Button
            variant="default"
            flex="1 1 auto"
            leftSection={<IconQrcode size={16} aria-hidden />}
            onClick={() => access.issueSlips(everyone)}
          >
            {t('slips.action', { count })}
          </Button>
        </Group>
      </Group>
    </Paper>
  );
}
