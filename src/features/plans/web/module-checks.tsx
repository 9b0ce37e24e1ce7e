import { Checkbox, type CheckboxGroupProps, SimpleGrid, Text } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { wholeCatalogue } from './catalogue.ts';

/** The modules that the caller may give, and those already chosen. An id that it cannot see stays in the value. */
export function ModuleChecks(group: Omit<CheckboxGroupProps, 'children'>): ReactElement {
  const { t } = useTranslation('plans');
  const query = api.useQuery('get', '/api/v1/modules', wholeCatalogue);
  const [held] = useState(group.value ?? []);
  return (
    <Checkbox.Group label={t('modules.title')} description={t('modules.always')} {...group}>
      <Loaded query={query}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" my="xs">
            {items.length === 0 && <Text size="sm">{t('modules.empty')}</Text>}
            {items
              .filter(({ id, offered }) => offered || held.includes(id) || group.value?.includes(id))
              .map(({ id, name, description }) => (
                <Checkbox key={id} value={id} label={name} description={description} />
              ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Checkbox.Group>
  );
}
