import { useMediaQuery } from '@mantine/hooks';

/** Whether the screen is narrower than Mantine's `sm` breakpoint. */
export function usePhone(): boolean {
  return useMediaQuery('screen and (max-width: 47.99em)', false, { getInitialValueInEffect: false });
}
