import { Tabs } from '@mantine/core';
import { type ReactElement, Suspense } from 'react';
import { Loading } from '../feedback/loaded.tsx';
import { useSearchParams } from './use-location.ts';

interface Tab {
  value: string;
  label: string;
  panel: ReactElement;
}

/** Tabs whose choice is kept in the URL as `aba`. A false one is left out, and a lone one needs no bar. */
export function AddressTabs({ tabs: given }: { tabs: [Tab, ...(Tab | false)[]] }): ReactElement {
  const [params, changeParams] = useSearchParams();
  const [first] = given;
  const tabs = given.filter((tab) => tab !== false);
  const current = tabs.find(({ value }) => value === params.aba) ?? first;
  if (tabs.length === 1) return first.panel;

  // One tab's search and filters mean nothing to the next.
  function change(value: string | null): void {
    const cleared = Object.fromEntries(Object.keys(params).map((name) => [name, null]));
    if (value !== current.value) changeParams({ ...cleared, aba: value === first.value ? null : value });
  }

  return (
    <Tabs value={current.value} onChange={change}>
      <Tabs.List mb="lg">
        {tabs.map(({ value, label }) => (
          <Tabs.Tab key={value} value={value} py="sm" px={{ base: 'xs', sm: 'md' }}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ value, panel }) => (
        <Tabs.Panel key={value} value={value}>
          {value === current.value && <Suspense fallback={<Loading />}>{panel}</Suspense>}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
