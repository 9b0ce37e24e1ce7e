import { Paper, Stack, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import type { RowsProps } from '../../../platform/web/list/columns.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';

/** One part of a worker's file, under its label. */
export function Shelf<Item extends { id: string }>(rows: RowsProps<Item>): ReactElement {
  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{rows.label}</Title>
      <Paper withBorder shadow="xs" style={{ overflow: 'hidden' }}>
        <Rows {...rows} />
      </Paper>
    </Stack>
  );
}
