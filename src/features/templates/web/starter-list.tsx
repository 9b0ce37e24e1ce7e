import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { templatePath } from './template.ts';

export function StarterList(): ReactElement {
  const { t } = useTranslation('templates');
  const starters = api.useQuery('get', '/api/v1/template-starters');
  const adding = api.useMutation('post', '/api/v1/template-starters/additions', {
    onSuccess: () => showSuccess(t('starters.added')),
  });
  return (
    <Loaded query={starters}>
      {({ items }) =>
        items.map(({ key, name, templateId }) => (
          <Group key={key} justify="space-between" gap="xs" wrap="nowrap">
            <Text size="sm" fw={540} lang="pt-BR">
              {name}
            </Text>
            {templateId ? (
              <Button
                variant="subtle"
                flex="none"
                component={Link}
                to={templatePath(templateId)}
                aria-label={t('starters.openNamed', { name })}
              >
                {t('starters.open')}
              </Button>
            ) : (
              <Button
                variant="default"
                flex="none"
                aria-label={t('starters.addNamed', { name })}
                loading={adding.isPending && adding.variables.body.key === key}
                onClick={() => adding.mutate({ body: { key } })}
              >
                {t('starters.add')}
              </Button>
            )}
          </Group>
        ))
      }
    </Loaded>
  );
}
