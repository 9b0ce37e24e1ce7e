import { Stack, Tabs } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';

export interface Panel {
  name: string;
  label: string;
  content: ReactNode;
}

/** Tabs kept in the URL. The first is the default. */
export function Panels({ panels }: { panels: Panel[] }): ReactElement {
  const [params, changeParams] = useSearchParams();
  const current = panels.find(({ name }) => name === params.tab) ?? panels[0];
  return (
    <Tabs
      value={current?.name ?? null}
      onChange={(tab) => changeParams({ tab, search: null, state: null, category: null, period: null })}
      keepMounted={false}
    >
      <Tabs.List mb="lg">
        {panels.map(({ name, label }) => (
          <Tabs.Tab key={name} value={name} py="sm" px="xs">
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {panels.map(({ name, content }) => (
        <Tabs.Panel key={name} value={name}>
          <Stack>{content}</Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
